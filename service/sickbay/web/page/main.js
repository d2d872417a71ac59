// Starts the page. Each panel draws itself from the game, whenever the game changes.
//
// The folders are layers. Each imports only from those above it in this list, and .ci/js/biome.json checks that.
//   shared/      what the Foundry module uses too
//   game/        a game as data: its history, log, imports and saved forms, with no need of a browser
//   ui/          buttons, charts and notices, which know nothing of the open game
//   play/        the open game, its storage, and calls to the service
//   widgets/     fields, faults and reports, tied to the open game
//   procedures/  each procedure's form, request, result and odds
//   panels/      the parts of the page

import { drawAsking, startAsking } from "./panels/asking.js";
import { drawControls, startControls } from "./panels/controls.js";
import { startFooter } from "./panels/footer.js";
import { drawGames, startGames } from "./panels/games.js";
import { startImports } from "./panels/imports.js";
import { drawLog, startLog } from "./panels/log.js";
import { drawOdds } from "./panels/odds.js";
import { drawResult } from "./panels/result.js";
import { drawRoster, startRoster } from "./panels/roster.js";
import { startSelection } from "./panels/selection.js";
import { drawUndo, startUndo } from "./panels/undo.js";
import { onChange } from "./play/session.js";
import { completeSummaries } from "./play/summaries.js";
import { ignoreRepeats, openForPrinting, startShortcuts } from "./ui/dom.js";
import { markFaults } from "./widgets/faults.js";

onChange(() => {
  drawGames();
  drawUndo();
  drawRoster();
  drawControls();
  drawAsking();
  drawResult();
  drawOdds();
  drawLog();
  markFaults();
  completeSummaries();
});

addEventListener("beforeprint", openForPrinting);
ignoreRepeats();
startShortcuts();
startUndo();
startRoster();
startSelection();
startImports();
startControls();
startAsking();
startLog();
startFooter();
startGames(); // This opens a game, and so draws the page.
