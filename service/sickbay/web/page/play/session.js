// The game that this tab is playing. Every change to it goes through here, is stored at once, and is then drawn.

/** @import { Game, State, Step } from "../game/game.js" */
import { asCopy, latestState, newGame } from "../game/game.js";
import { withStep } from "../game/history.js";
import { isAlike } from "../game/patch.js";
import { announce, clearWarning, warn } from "../ui/notices.js";
import { contentAt, markAsOpen, newKey, readStored, store, storedGames } from "./storage.js";

const STORAGE_WARNINGS = {
  "no summaries": "This browser has room for the game, but not for the words of its log.",
  nothing: "This browser cannot keep the game: its storage is full or turned off.",
};

export let game = newGame("My game");
export let state = game.start;
/** Where the browser stores the game. */
export let gameKey = newKey();
/** The procedure on show. Two tabs of one game may show different ones. */
export let procedureName = game.procedure;
/** Whether this tab holds play that the browser's storage does not. */
export let isUnsaved = false;

/**
 * What the storage held when this tab last read or wrote it.
 * @type {string | undefined}
 */
let lastStored;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function redrawAll() {
  state = latestState(game);
  for (const listener of listeners) listener();
}

/** A player may be at the keyboard from when dice are asked for until the referee takes over. */
export const isPlayerLooking = () => Boolean(state.asking);

/** @param {string} procedure */
export function show(procedure) {
  procedureName = procedure;
  redrawAll();
}

/**
 * @param {Game} opened
 * @param {string} key
 * @param {string} procedure
 */
export function open(opened, key, procedure = opened.procedure) {
  game = opened;
  gameKey = key;
  lastStored = contentAt(key);
  isUnsaved = false;
  markAsOpen(key);
  clearWarning("storage");
  show(procedure);
}

/**
 * Open a game beside the others, under a name that none of them has. Return whether it was opened.
 * @param {Game} added
 */
export function openAsNew(added) {
  if (!mayLeave()) return false;
  const taken = new Set(storedGames().map((each) => each.game?.name));
  let name = added.name;
  for (let copy = 2; taken.has(name); copy++) name = `${added.name.replace(/ \(\d+\)$/, "")} (${copy})`;
  open({ ...added, name }, newKey());
  save();
  return true;
}

/** Ask before leaving a game that is not stored. */
export function mayLeave() {
  if (isUnsaved && lastStored !== undefined) save();
  return !isUnsaved || confirm(`“${game.name}” is not kept in this browser. Leave it, and lose what is not in a file?`);
}

/** @param {Game} changed */
export function save(changed = game) {
  game = { ...changed, procedure: procedureName, saved: Date.now() };
  markAsOpen(gameKey);
  storeAndRedraw();
}

export function storeAndRedraw() {
  const kept = store(gameKey, game);
  isUnsaved = kept === "nothing";
  if (!isUnsaved) lastStored = contentAt(gameKey);
  if (kept === "all") clearWarning("storage");
  else
    warn("storage", `${STORAGE_WARNINGS[kept]} Under Games, save this one to a file, or delete others to make room.`);
  redrawAll();
}

/** Take in what another tab has done to this game. */
export function syncWithStorage() {
  const content = contentAt(gameKey);
  if (content === lastStored) return;
  lastStored = content;
  if (content === undefined) {
    isUnsaved = true;
    return warn("storage", "This game has been deleted in another tab, and is now only here.", "Keep it", save);
  }
  const theirs = readStored(gameKey).game;
  if (!theirs || isUnsaved) {
    gameKey = newKey();
    save(asCopy(game, "a copy"));
    return warn("tabs", `Another tab has taken this game another way. This tab goes on as it was, in “${game.name}”.`);
  }
  const seen = state;
  game = isAlike(theirs.start, game.start) ? withSharedSteps(theirs) : theirs;
  redrawAll();
  if (state !== seen) announce("Another tab has changed this game. Undo and Redo work here too.");
}

/**
 * Use this tab's own objects for the steps that both have, so that their cached answers still count.
 * @param {Game} theirs
 */
function withSharedSteps(theirs) {
  const firstNew = theirs.steps.findIndex((step, place) => !isAlike(step, game.steps[place]));
  const shared = firstNew === -1 ? theirs.steps.length : firstNew;
  return { ...theirs, start: game.start, steps: [...game.steps.slice(0, shared), ...theirs.steps.slice(shared)] };
}

/**
 * Change the game as it stands in storage, so as never to write over what another tab has done.
 * @param {(latest: Game) => Game} changed
 */
export function changeGame(changed) {
  syncWithStorage();
  save(changed(game));
}

/**
 * Add a step, as `withStep` does.
 * @param {Step} step
 * @param {(draft: State) => void} edit
 * @param {Step} [replaced]
 */
export const record = (step, edit, replaced) => changeGame((latest) => withStep(latest, step, edit, replaced));
