// The list of games, their files, and which game this tab has open.

/** @import { Game } from "../game/game.js" */
/** @import { Stored } from "../play/storage.js" */
import { counted } from "../game/formats.js";
import { episodesOf, latestState, newGame } from "../game/game.js";
import { fileOf, readGame } from "../game/saved.js";
import { Unreadable } from "../game/shape.js";
import {
  changeGame,
  game,
  gameKey,
  isPlayerLooking,
  isUnsaved,
  mayLeave,
  open,
  openAsNew,
  procedureName,
  save,
  syncWithStorage,
} from "../play/session.js";
import { deleteStored, lastOpenKey, moveOldGame, newKey, readStored, storedGames } from "../play/storage.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, dialogById, el, fill, inputById, note, redraw, spread } from "../ui/dom.js";
import { downloadJson, onFilesChosen } from "../ui/files.js";
import { announce, clearWarning, warn } from "../ui/notices.js";

const dialog = dialogById("games");
const nameField = inputById("game-name");

export function startGames() {
  byId("show-games").onclick = () => {
    dialog.showModal();
    drawGames();
  };
  nameField.oninput = () =>
    changeGame(({ copyOf, ...latest }) => ({ ...latest, name: nameField.value.trim() || "Unnamed game" }));
  byId("save").onclick = () => downloadJson(game.name, fileOf({ ...game, procedure: procedureName }));
  onFilesChosen("load", "game-file", async ([file]) => loadGame(file.name, await file.text()));
  byId("new-game").onclick = () => startNew(newGame("New game"));
  byId("new-empty-game").onclick = () => startNew(newGame("New game", []));
  addEventListener("storage", syncWithStorage);
  addEventListener("pageshow", syncWithStorage);
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  addEventListener("hashchange", () => (mayLeave() ? resume() : drawGames()));
  moveOldGame();
  resume();
}

/** @param {Game} added */
function startNew(added) {
  if (openAsNew(added)) nameField.select();
}

/** Open the game that the address names, or else the one last open, or else the last played, or else the sample. */
function resume() {
  const address = new URLSearchParams(location.hash.slice(1));
  const stored = storedGames();
  const readable = stored.filter((each) => each.game);
  const wanted = readable.find(({ key }) => key === address.get("game"));
  const found = wanted ?? readable.find(({ key }) => key === lastOpenKey()) ?? readable[0];
  const procedure = address.get("procedure") ?? "";
  const shown = found === wanted && Object.hasOwn(PROCEDURES, procedure) ? procedure : undefined;
  open(found?.game ?? newGame("My game"), found?.key ?? newKey(), shown);
  const fault = stored.find((each) => each.fault)?.fault;
  if (fault) warn("file", `A game in this browser cannot be opened. ${fault} It is kept as it is, under Games.`);
}

/** @param {string} name Of the file. @param {string} content */
export function loadGame(name, content) {
  dialog.close();
  try {
    const loaded = readGame(content, name.replace(/\.json$/i, ""));
    if (!openAsNew(loaded)) return;
    clearWarning("file");
    announce(`Loaded “${game.name}”. Your other games are under Games.`);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    warn("file", `${name} was not loaded. ${error.message}`);
  }
}

export function drawGames() {
  // The address must not tell a player that the ship has misjumped.
  const address = `#${new URLSearchParams({ game: gameKey, procedure: isPlayerLooking() ? "" : procedureName })}`;
  if (location.hash !== address) history.replaceState(null, "", address);
  document.title = `${game.name} · Sickbay`;
  fill(byId("tagline"), game.saved ? game.name : "Medical console for Traveller");
  drawNotes();
  if (!dialog.open) return;
  if (document.activeElement !== nameField) nameField.value = game.name;
  const others = storedGames().filter(({ key }) => key !== gameKey);
  redraw(byId("other-games"), others.length > 0 ? el("ul", {}, others.map(gameItem)) : note("None yet."));
}

/** Tell the referee what has changed for an older game, until they dismiss it. */
function drawNotes() {
  if (!game.notes?.length || isPlayerLooking()) return clearWarning("notes");
  warn("notes", game.notes.join(" "), "Understood", () => changeGame(({ notes, ...latest }) => latest));
}

/** @param {Stored} stored */
function gameItem({ key, content, game: other, fault }) {
  const name = other?.name ?? "Unreadable game";
  const play = () => {
    const latest = readStored(key).game ?? other;
    if (!latest || !mayLeave()) return;
    dialog.close();
    open(latest, key);
    announce(`Opened “${name}”.`);
  };
  const remove = () => {
    if (!confirm(`Delete “${name}” from this browser? This cannot be undone.`)) return;
    deleteStored(key);
    if (isUnsaved) save();
    drawGames();
  };
  const about = el("div", {}, el("b", {}, name), note(other ? describe(other) : fault));
  const usual = other
    ? button("Open", play, { "aria-label": `Open ${name}` })
    : button("Save as it is", () => downloadJson(name, content));
  return el("li", {}, spread(about, buttons(usual, button("Delete", remove, { "aria-label": `Delete ${name}` }))));
}

/** @param {Game} other */
function describe(other) {
  const { saved } = other;
  const { people } = latestState(other);
  const rolls = episodesOf(other).flatMap((episode) => episode.rolls);
  const size = `${counted(Object.keys(people).length, "person", "people")}, ${counted(rolls.length, "roll")}`;
  return saved ? `${size}, ${new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}` : size;
}
