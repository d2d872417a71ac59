// Adding, undoing and going back. Each function returns a new game, and none of them loses a roll.

/** @import { Game, Roll, State, Step } from "./game.js" */
import { allSteps, isPreparingRoll, isRoll, latestState, statesOf } from "./game.js";
import { difference, isEmpty, overwrite, patched, setAt, valueAt } from "./patch.js";

/**
 * Add a step, unless it neither rolls nor changes anything. If rolls had been undone, the step carries them.
 * @param {Game} game
 * @param {Step} step Its `changes` are filled in.
 * @param {(draft: State) => void} edit Makes the step's changes, in a copy of the state.
 * @param {Step} [replaced] A step to take the place of, if nothing has been done since.
 * @returns {Game}
 */
export function withStep(game, step, edit, replaced) {
  const draft = structuredClone(latestState(game));
  edit(draft);
  // Replacing a step means dropping it first, and giving back to Redo any rolls that it had set aside.
  const isReplacing = replaced && game.steps.at(-1) === replaced && game.undone.length === 0;
  const base = isReplacing
    ? { ...game, steps: game.steps.slice(0, -1), undone: replaced.setAside?.toReversed() ?? [] }
    : game;
  step.changes = difference(latestState(base), draft);
  if (!step.procedure && !step.retracts && isEmpty(step.changes)) return base;
  const wouldLoseRolls = base.undone.some((undone) => isRoll(undone) || undone.setAside);
  if (wouldLoseRolls) step.setAside = base.undone.toReversed();
  return { ...base, steps: [...base.steps, step], undone: [] };
}

/**
 * The places at which a move begins. A move is what one Undo takes back, and is usually one step. But a roll is one
 * move with the steps that led up to it: retracting the roll that it replaces, choosing who attends a revival, and
 * typing the players' dice.
 * @param {State} start
 * @param {Step[]} steps
 */
function movesOf(start, steps) {
  const states = statesOf(start, steps);
  return [...steps.keys()].filter((place) => !isPreparingRoll(states[place]) && !steps[place - 1]?.retracts);
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function afterUndo(game) {
  const first = movesOf(game.start, game.steps).at(-1) ?? 0;
  return { ...game, steps: game.steps.slice(0, first), undone: [...game.undone, ...game.steps.slice(first).reverse()] };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function afterRedo(game) {
  const all = allSteps(game);
  const end = movesOf(game.start, all).find((place) => place > game.steps.length) ?? all.length;
  return { ...game, steps: all.slice(0, end), undone: all.slice(end).reverse() };
}

/**
 * Undo a roll that is being prepared, with whatever was put in its form. Edits to the roster meanwhile are kept.
 * @param {Game} game
 */
export function afterCancel(game) {
  if (!isPreparingRoll(latestState(game))) return game;
  let cancelled = afterUndo(game);
  for (const { title, imported, retracts, changes = {} } of game.steps.slice(cancelled.steps.length)) {
    const isRosterEdit = ("people" in changes || "doctor" in changes) && !retracts && !("asking" in changes);
    if (!isRosterEdit) continue;
    cancelled = withStep(cancelled, { title, imported }, (draft) => overwrite(draft, patched(draft, changes)));
  }
  return cancelled;
}

/**
 * The game as it was before a roll's move, and before any roll that it replaced, with that roll's procedure on show.
 * @param {Game} game
 * @param {Pick<Roll, "place">} roll
 * @returns {Game}
 */
export function rewoundTo(game, { place }) {
  const first = movesOf(game.start, game.steps).findLast((start) => start <= place) ?? 0;
  const steps = game.steps.slice(0, first);
  if (game.steps[first].retracts) return rewoundTo(game, { place: steps.findLastIndex(isRoll) });
  return { ...game, procedure: game.steps[place].procedure ?? game.procedure, steps, undone: [] };
}

/**
 * For each run of rolls that was undone and then played over, the game as it was before they were undone.
 * @param {Game} game
 * @returns {Game[]}
 */
export function branchesOf(game) {
  const all = allSteps(game);
  return all.flatMap(({ setAside }, place) =>
    setAside ? { ...game, steps: [...all.slice(0, place), ...setAside], undone: [] } : [],
  );
}

/**
 * The state from which a roll can be rolled again: the one before it, with every edit made since, and with the inputs
 * that are on show. There is none if play has gone on, or if the roll ended a voyage whose form has been cleared.
 * @param {Game} game
 * @param {Roll} roll
 * @returns {State | undefined}
 */
export function stateWithout(game, { step, place, before, after }) {
  const now = latestState(game);
  const since = game.steps.slice(place + 1);
  const hasGoneOn = since.some((later) => later.procedure || later.retracts || later.changes?.underway !== undefined);
  const hasLostItsForm = before.underway?.procedure === step.procedure && !now.underway && !now.finished;
  if (hasGoneOn || hasLostItsForm || isPreparingRoll(now) || step.earlier) return undefined;
  const edited = since.reduce((state, later) => patched(state, later.changes ?? {}), before);
  // A roll in mid-voyage may have called off the thaw. That is taken back with the roll.
  const name = after.underway?.procedure === step.procedure ? step.procedure : undefined;
  const inputs = name ? { ...now.inputs, [name]: { ...edited.inputs[name], ...now.inputs[name] } } : now.inputs;
  return { ...patched(edited, { reviving: null, asking: null, finished: null }), inputs };
}

/**
 * Take back the last roll, so that it can be rolled again.
 * @param {Game} game
 * @param {State} from As `stateWithout` gives it.
 */
export const withRetraction = (game, from) =>
  withStep(game, { title: "Roll again", retracts: true }, (draft) => overwrite(draft, from));

/**
 * Take back what some rolls did to people, to a typed seed and to their own form. Other changes stay.
 * @param {State} draft
 * @param {Roll[]} rolls
 */
export function takeBack(draft, rolls) {
  // The last roll goes first, so that each value ends as it was before the first roll that changed it.
  for (const { step, before } of rolls.toReversed()) {
    for (const [key, changed] of Object.entries(step.changes?.people ?? {})) {
      const old = Object.keys(changed).map((field) => [field, valueAt(before.people, [key, field])]);
      Object.assign(draft.people[key] ?? {}, Object.fromEntries(old));
    }
    for (const [name, changed] of Object.entries(step.changes?.inputs ?? {})) {
      const inputs = Object.keys(changed).filter((input) => input === "seed" || name === step.procedure);
      for (const input of inputs) setAt(draft.inputs, [name, input], before.inputs[name]?.[input]);
    }
  }
}
