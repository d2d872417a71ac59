// The games in this browser's storage, each under a key of its own. Version 1 kept one, under the bare prefix.

/** @import { Game } from "../game/game.js" */
import { FORMAT } from "../game/game.js";
import { readGame } from "../game/saved.js";
import { Unreadable } from "../game/shape.js";

/** @typedef {{key: string, content: string, game?: Game, fault?: string}} Stored */

const LAST_OPEN_KEY = "sickbay-last-open";

export const newKey = () => `${FORMAT}-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

/**
 * What a function returns, or undefined if it throws, as the browser's storage does when it is full or turned off.
 * @template T
 * @param {() => T} use
 */
export function orUndefined(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const contentAt = (key) => orUndefined(() => localStorage.getItem(key)) ?? undefined;

/**
 * Store a game, and say how much of it there was room for. Summaries are the first to go, since the service can
 * write them again.
 * @param {string} key
 * @param {Game} game
 */
export function store(key, game) {
  if (write(key, JSON.stringify(game))) return "all";
  const withoutSummaries = JSON.stringify(game, (name, value) => (name === "summary" ? undefined : value));
  return write(key, withoutSummaries) ? "no summaries" : "nothing";
}

/** @param {string} key @param {string} content */
function write(key, content) {
  orUndefined(() => localStorage.setItem(key, content));
  return contentAt(key) === content;
}

/** @param {string} key */
export const markAsOpen = (key) => write(LAST_OPEN_KEY, key);

export const lastOpenKey = () => contentAt(LAST_OPEN_KEY);

/** @param {string} key */
export const deleteStored = (key) => orUndefined(() => localStorage.removeItem(key));

/**
 * @param {string} key
 * @returns {Stored}
 */
export function readStored(key) {
  const content = contentAt(key) ?? "";
  try {
    return { key, content, game: readGame(content, "My game") };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { key, content, fault: error.message };
  }
}

/** Move a game from version 1's key, which an old page in another tab may still write to. With no room, it stays. */
export function moveOldGame() {
  const { game } = readStored(FORMAT);
  if (game && store(newKey(), { ...game, saved: Date.now() }) !== "nothing") deleteStored(FORMAT);
}

/** Every game, the last played first. */
export function storedGames() {
  const keys = orUndefined(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(FORMAT))
    .map(readStored)
    .sort((one, other) => (other.game?.saved ?? 0) - (one.game?.saved ?? 0));
}
