// A game is a starting state and a list of steps. Every later state is worked out from them, so undoing a step is
// dropping it.
//
// In this code a step is always one entry in that list: a roll, an edit or a choice. What the API and the buttons call
// a step of a voyage is here a roll, and the rolls of one misjump or voyage are an episode.

/** @import { Schemas } from "../shared/http.js" */
/** @import { Values } from "./patch.js" */
/** @import { Person } from "./people.js" */
import { patched } from "./patch.js";

/**
 * @typedef {object} State
 * @property {Record<string, Person>} people The roster, in order, by keys that never change.
 * @property {number} enrolled How many keys have been given out.
 * @property {Values} [doctor] Who attends revivals. Its `id` is a key of `people`, or "other" beside their scores.
 * @property {Record<string, Values>} inputs What is in each procedure's fields.
 * @property {Values} rulings
 * @property {{procedure: string, next: Values}} [underway] A misjump or voyage that has more rolls to come.
 * @property {{procedure: string, inputs: string[]}} [finished] A procedure whose form still shows what it last rolled,
 * for Roll again. Those inputs were for that occasion only, and are cleared when play moves on.
 * @property {Reviving} [reviving] A revival by name, whose attendant and odds the referee is looking at.
 * @property {Asking} [asking] A roll that waits for the players' own dice, and then for the referee to take over.
 *
 * @typedef {object} Reviving
 * @property {string} procedure The voyage if one is underway, and otherwise low passage.
 * @property {string[]} keys The sleepers.
 * @property {Values} [doctor] As the ship's doctor, for this revival only.
 * @property {Values} [medic] Its difficulty or DM.
 * @property {boolean} [isAgain] It replaces an earlier roll, and so needs new dice.
 *
 * @typedef {object} Asking
 * @property {string} procedure
 * @property {Values} fields What the roll adds to its procedure's request, with the seed and the dice so far.
 * @property {Record<string, string>} typed The dice as they were typed, by roll id.
 * @property {Record<string, number>} sent The round in which each of them was accepted, for the Back button.
 * @property {Record<string, string>} [labels] Whose roll each of those is, and what it is for.
 * @property {Record<string, unknown[][]>} [takenBack] The dice that were accepted and then taken back, oldest first.
 * @property {boolean} [isCancelled] Cancel was pressed, and the referee has yet to take over.
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {Values} [changes] A patch to the state.
 * @property {string} [procedure] What was rolled, or abandoned.
 * @property {Values} [request] The request that was rolled, without the roster, which the state before it has.
 * @property {number} [days] How many days the roll played.
 * @property {Summary | null} [summary] What the log says of the roll. An older game's are fetched when it is opened.
 * It is null if today's rules give another result, and then the log tells only what the game recorded.
 * @property {Facts} [facts] What else the service said of it. These too are fetched for an older game.
 * @property {boolean} [retracts] The step takes back the last roll, for the step after it to roll again.
 * @property {boolean} [abandons] The step takes back all the rolls of what was underway.
 * @property {Step[]} [setAside] Rolls that had been undone, and could still have been redone, when this step was made.
 * @property {string[]} [imported] The keys of the people whom an import added or updated.
 * @property {Values} [earlier] The first days of a misjump from a version 1 game, which kept no requests for them.
 *
 * @typedef {object} Facts
 * @property {Record<string, string>} labels What reports called those whose records the roll changed, by their keys.
 * @property {Schemas["Jump"]} [jump] How well the ship jumped, if it emerged in this roll of a voyage.
 * @property {string[]} [injured] Who woke injured in a voyage. If they healed within the roll, no record shows it.
 * @property {string[]} [sick] Likewise, who was sick at any time in a misjump.
 *
 * @typedef {"referee" | "player"} Audience
 * @typedef {{subject: string, outcome: string, lines: string[]}} Block
 * @typedef {{heading: Block, blocks: Block[]}} Passage
 * @typedef {Passage | string} Words Versions 3 and 4 saved plain text, which is shown as it is.
 * @typedef {Record<Audience, Words> & {whole?: Whole | null}} Summary
 * @typedef {Record<Audience, string> & {headline: Block}} Whole Version 4 saved with the last roll of a misjump or
 * voyage its words for all of it.
 *
 * @typedef {object} Game
 * @property {string} format
 * @property {number} version
 * @property {string} name
 * @property {string} [copyOf] The name of the game that it began as a copy of, until it is given one of its own.
 * @property {number} saved When it was last changed, in milliseconds.
 * @property {string} procedure The procedure to show when the game is opened.
 * @property {State} start
 * @property {Step[]} steps
 * @property {Step[]} undone The steps that Redo brings back, the next one last.
 * @property {string[]} [notes] What the referee must be told about an older game. Each goes when it is dismissed.
 *
 * @typedef {{step: Step, place: number, before: State, after: State}} Roll `place` is its index in the game's steps.
 * @typedef {{procedure: string, rolls: Roll[], endedBy?: Step}} Episode One roll, or all those of a misjump or voyage.
 * `endedBy` is the step by which the referee cut it short.
 */

export const FORMAT = "sickbay-game";
export const VERSION = 5;

/**
 * @param {string} name
 * @param {Person[]} roster
 * @returns {Game}
 */
export const newGame = (name, roster = SAMPLE_CREW) => ({
  format: FORMAT,
  version: VERSION,
  name,
  saved: 0,
  procedure: "jump-sickness",
  start: {
    people: Object.fromEntries(roster.map((who, place) => [`p${place + 1}`, who])),
    enrolled: roster.length,
    inputs: { "jump-sickness": { inaccuracy: 2 } },
    rulings: {},
  },
  steps: [],
  undone: [],
});

/**
 * A copy is named after the first game, so that the names of copies of copies stay short.
 * @param {Game} game
 * @param {string} description
 * @returns {Game}
 */
export function asCopy(game, description) {
  const { name, copyOf = name } = game;
  return { ...game, name: `${copyOf}, ${description}`, copyOf };
}

/** @type {Person[]} */
export const SAMPLE_CREW = [
  { name: "Captain", upp: "789A98" },
  { name: "Pilot", upp: "6B6875", susceptibility: "susceptible" },
  { name: "Engineer", upp: "A7C864" },
  { name: "Doctor", upp: "577CB7", medical_skill: 3 },
  { name: "Colonist", upp: "868655", low_berth: true },
  { name: "Old prospector", upp: "554763", low_berth: true },
];

/** @type {WeakMap<Step, State>} */
const cachedStateAfter = new WeakMap();

/**
 * The state before each step, and then the one after them all.
 * @param {State} start
 * @param {Step[]} steps
 */
export function statesOf(start, steps) {
  const states = [start];
  let state = start;
  for (const step of steps) {
    state = cachedStateAfter.get(step) ?? patched(state, step.changes ?? {});
    cachedStateAfter.set(step, state);
    states.push(state);
  }
  return states;
}

/** @param {Pick<Game, "start" | "steps">} game */
export const latestState = ({ start, steps }) => statesOf(start, steps)[steps.length];

/**
 * Every step in the order of play, with those that have been undone.
 * @param {Game} game
 */
export const allSteps = ({ steps, undone }) => [...steps, ...undone.toReversed()];

/** @param {Step} step */
export const isRoll = (step) => Boolean(step.procedure && step.request);

/** @param {State} state */
export const isPreparingRoll = (state) => Boolean(state.reviving || state.asking);

/**
 * What has been rolled, oldest first, without what was abandoned or rolled again.
 * @param {Game} game
 */
export function episodesOf({ start, steps }) {
  const states = statesOf(start, steps);
  /** @type {Episode[]} */
  const episodes = [];
  /** @type {Episode | undefined} */
  let latest;
  for (const [place, step] of steps.entries()) {
    if (step.retracts) latest?.rolls.pop();
    const { procedure } = step;
    const [before, after] = states.slice(place, place + 2);
    const underway = before.underway && episodes.findLast((each) => each.procedure === before.underway?.procedure);
    if (underway && !after.underway && !procedure && !step.retracts) underway.endedBy = step;
    if (!procedure) continue;
    latest = underway?.procedure === procedure ? underway : undefined;
    if (!latest) {
      latest = { procedure, rolls: [] };
      episodes.push(latest);
    }
    if (step.abandons) latest.rolls = [];
    else latest.rolls.push({ step, place, before, after });
  }
  return episodes.filter(({ rolls }) => rolls.length > 0);
}

/** @param {Game} game @param {string} procedure */
export const latestEpisode = (game, procedure) => episodesOf(game).findLast((each) => each.procedure === procedure);

/** @param {Episode} episode */
export const lastRollOf = ({ rolls }) => rolls[rolls.length - 1];

/** @param {Episode} episode */
export const isOver = (episode) =>
  Boolean(episode.endedBy) || lastRollOf(episode).after.underway?.procedure !== episode.procedure;
