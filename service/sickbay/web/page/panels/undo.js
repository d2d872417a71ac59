// Undo and Redo.

/** @import { Game, Step } from "../game/game.js" */
import { afterRedo, afterUndo } from "../game/history.js";
import { changeGame, game, isPlayerLooking, procedureName, show } from "../play/session.js";
import { byId } from "../ui/dom.js";
import { isZ } from "../ui/keys.js";
import { announce } from "../ui/notices.js";

export function startUndo() {
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  addEventListener("keydown", (event) => {
    const isElsewhere =
      event.target instanceof Element && event.target.closest("[type=text], [type=search], textarea, dialog");
    if (isElsewhere || !(event.ctrlKey || event.metaKey) || !isZ(event)) return;
    event.preventDefault();
    if (event.shiftKey) redo();
    else undo();
  });
}

/** The last of the steps that Redo brings back. */
const nextStep = () => (game.undone.length > 0 ? afterRedo(game).steps.at(-1) : undefined);

const undo = () => move(game.steps.at(-1), afterUndo, "Undone.");
const redo = () => move(nextStep(), afterRedo, "Redone.");

/**
 * Undo or redo a step, and show the procedure under which its change can be seen.
 * @param {Step | undefined} step
 * @param {(game: Game) => Game} change
 * @param {string} news
 */
function move(step, change, news) {
  if (!step || isPlayerLooking()) return;
  changeGame(change);
  const affected = step.procedure ?? Object.keys(step.changes?.inputs ?? {})[0];
  if (affected && affected !== procedureName) show(affected);
  announce(`${news} ${step.title}`);
}

export function drawUndo() {
  // Undo, Redo and Games could each show a player the referee's screen.
  byId("game-buttons").hidden = isPlayerLooking();
  // These buttons are only marked as disabled, because one that really is loses the keyboard's focus.
  for (const [id, step] of Object.entries({ undo: game.steps.at(-1), redo: nextStep() })) {
    byId(id).setAttribute("aria-disabled", String(!step));
    byId(id).title = step?.title ?? "";
  }
  byId("redo").hidden = game.undone.length === 0 && document.activeElement !== byId("redo");
}
