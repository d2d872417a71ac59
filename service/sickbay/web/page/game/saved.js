// Reading a saved game. It is opened whole or not at all.

/** @import { Game, State, Step } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { allSteps, FORMAT, statesOf, VERSION } from "./game.js";
import { isObject } from "./patch.js";
import { damaged, gameShape, stateShape, Unreadable } from "./shape.js";
import { fromVersion1 } from "./version1.js";
import { fromVersion2 } from "./version2.js";
import { fromVersion3 } from "./version3.js";

/**
 * Whether some text is meant to be a saved game, even a damaged one.
 * @param {string} content
 */
export const isSavedGame = (content) => content.includes(`"${FORMAT}"`);

/**
 * Return the game in some text, in today's version, or throw `Unreadable`.
 * @param {string} content
 * @param {string} name What to call a game that has no name of its own.
 * @returns {Game}
 */
export function readGame(content, name) {
  const saved = parse(content);
  if (saved?.format !== FORMAT) throw new Unreadable("It is not a saved game.");
  if (saved.version > VERSION) throw new Unreadable("It was saved by a newer Sickbay.");
  const opened = saved.version === 1 ? fromVersion1(saved, name) : saved;
  gameShape(opened, "");
  checkKeys(opened.start.people, opened.start.enrolled, "/start");
  checkSteps(opened.start, allSteps(opened), "/steps");
  const third = opened.version === 2 ? fromVersion2(opened) : opened;
  const fourth = third.version === 3 ? fromVersion3(third) : third;
  return { ...fourth, version: VERSION }; // Version 5 only added to version 4.
}

/** @param {string} content */
function parse(content) {
  try {
    return JSON.parse(content);
  } catch {
    throw new Unreadable("It is cut short, or is not a saved game.");
  }
}

/**
 * Check the state that each step leads to.
 * @param {State} start
 * @param {Step[]} steps
 * @param {string} path
 */
function checkSteps(start, steps, path) {
  const states = statesOf(start, steps);
  for (const [place, { changes = {}, procedure, request, abandons, setAside }] of steps.entries()) {
    const at = `${path}/${place}`;
    stateShape(states[place + 1], `${at}/changes`);
    checkRemovals(changes, states[place], `${at}/changes`);
    checkKeys(changes.people ?? {}, states[place + 1].enrolled, `${at}/changes`);
    if (procedure && !request && !abandons) throw damaged(`${at}/request`, "missing");
    if (setAside) checkSteps(states[place], setAside, `${at}/setAside`);
  }
}

/**
 * Check that a patch removes only what was there. A null under a misspelt key changes nothing, so checking the state
 * after it would not find the damage.
 * @param {Values} changes
 * @param {Values | undefined} before
 * @param {string} path
 */
function checkRemovals(changes, before, path) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null && before?.[key] === undefined) throw damaged(`${path}/${key}`, "unknown");
    if (isObject(value)) checkRemovals(value, before?.[key], `${path}/${key}`);
  }
}

/**
 * Check that every person's key is one that has been given out. A change under a misspelt key would otherwise make a
 * second person.
 * @param {Values} people
 * @param {number} enrolled
 * @param {string} path
 */
function checkKeys(people, enrolled, path) {
  const stray = Object.keys(people).find((key) => !/^p\d+$/.test(key) || Number(key.slice(1)) > enrolled);
  if (stray !== undefined) throw damaged(`${path}/people/${stray}`, "unknown");
}
