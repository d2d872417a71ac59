// Writing and reading a saved game. It is opened whole or not at all.

/** @import { Game, State, Step } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { allSteps, FORMAT, isRoll, statesOf, VERSION } from "./game.js";
import { isAlike, isObject } from "./patch.js";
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
 * The text of a game's file. It counts its steps, since the loss of some would leave no other trace.
 * @param {Game} game
 */
export const fileOf = (game) => JSON.stringify({ ...game, stepCount: allSteps(game).length });

/**
 * Return the game in some text, in today's version, or throw `Unreadable`.
 * @param {string} content
 * @param {string} name What to call a game that has no name of its own.
 * @returns {Game}
 */
export function readGame(content, name) {
  const { stepCount, ...saved } = parse(content) ?? {};
  if (saved.format !== FORMAT) throw new Unreadable("It is not a saved game.");
  if (saved.version > VERSION) throw new Unreadable("It was saved by a newer Sickbay.");
  const opened = saved.version === 1 ? fromVersion1(saved, name) : saved;
  gameShape(opened, "");
  if (stepCount !== undefined && stepCount !== allSteps(opened).length) {
    throw new Unreadable("It is a damaged game: a step is missing, or has been added.");
  }
  checkKeys(opened.start.people, opened.start.enrolled, "/start");
  checkSteps(opened.start, allSteps(opened), "/steps", false);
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
 * @param {boolean} wasRolled Whether anything was rolled before these steps.
 */
function checkSteps(start, steps, path, wasRolled) {
  let hasRolled = wasRolled;
  const states = statesOf(start, steps);
  for (const [place, step] of steps.entries()) {
    const { changes = {}, procedure, request, abandons, setAside } = step;
    const at = `${path}/${place}`;
    const [before, after] = states.slice(place, place + 2);
    stateShape(after, `${at}/changes`);
    checkRemovals(changes, before, `${at}/changes`);
    checkKeys(changes.people ?? {}, after.enrolled, `${at}/changes`);
    if (procedure && !request && !abandons) throw damaged(`${at}/request`, "missing");
    const isInPlace = followsOn(step, before) && enrolsInTurn(before, after) && (hasRolled || !step.retracts);
    if (!isInPlace) throw new Unreadable(`It is a damaged game: a step is missing before ${at.slice(1)}.`);
    if (setAside) checkSteps(before, setAside, `${at}/setAside`, hasRolled);
    hasRolled ||= isRoll(step);
  }
}

/**
 * Whether a roll takes up its procedure where the last one left it. A version 1 game begins in the middle.
 * @param {Step} step
 * @param {State} before
 */
function followsOn({ procedure, request, earlier }, { underway }) {
  /** @param {Values} values */
  const progress = ({ first_day, played }) => [first_day ?? 1, played ?? []];
  if (!procedure || !request || earlier) return true;
  return isAlike(progress(request), progress(underway?.procedure === procedure ? underway.next : {}));
}

/**
 * Whether everyone who was given a key between two states is on the roster of the second.
 * @param {State} before
 * @param {State} after
 */
const enrolsInTurn = (before, after) =>
  after.enrolled <= before.enrolled ||
  Object.keys(after.people).filter((key) => !(key in before.people)).length === after.enrolled - before.enrolled;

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
