// Rolling, and what a roll does to the game.

/** @import { Asking, Roll, State, Step } from "../game/game.js" */
/** @import { Values } from "../game/patch.js" */
/** @import { Procedure } from "./procedure.js" */
import { afterCancel, stateWithout, takeBack, withRetraction, withStep } from "../game/history.js";
import { difference, isEmpty, overwrite, setAt } from "../game/patch.js";
import { takeRecords } from "../game/people.js";
import { procedureNames } from "../game/shape.js";
import { announce } from "../ui/notices.js";
import { cacheAnswer, isCalledOff, partsOf, reportPath } from "./answers.js";
import { nextOf, requestFor } from "./procedure.js";
import { reviveAgain } from "./reviving.js";
import { ask, whileBusy } from "./service.js";
import { changeGame, game, isPlayerLooking, onChange, record, save, state, syncWithStorage } from "./session.js";
import { fetchFacts, fetchSummary } from "./summaries.js";

/**
 * @typedef {object} Attempt
 * @property {Values} fields What a button, or the players' dice, add to the procedure's request.
 * @property {Pick<Asking, "typed" | "sent" | "labels">} [players] What the players have typed. With this the dice are only
 * checked and kept, since nothing may change on screen until the referee has taken over.
 * @property {Roll} [replaced] The roll that this one takes the place of.
 */

/**
 * The roll that is on its way.
 * @type {{from: State, cancel: AbortController} | undefined}
 */
let pending;

// If the game changes while a roll is on its way, cancel the roll. Its answer would be for the roster as it was.
onChange(() => {
  if (!pending || pending.from === state) return;
  pending.cancel.abort();
  pending = undefined;
  announce("The game changed before the dice came back, so nothing was rolled.");
});

/**
 * Roll a procedure, and add the result to the game, or else a step that asks for the players' dice.
 * Throws what a call to the service may throw.
 * @param {Procedure} procedure
 * @param {Attempt} attempt
 */
export async function roll(procedure, attempt) {
  const { replaced } = attempt;
  const from = replaced ? stateWithout(game, replaced) : state;
  if (pending || !from) return;
  const cancel = new AbortController();
  pending = { from: state, cancel };
  let outcome;
  try {
    outcome = await whileBusy(fetchOutcome(procedure, from, attempt, cancel.signal));
    syncWithStorage();
    cancel.signal.throwIfAborted();
  } finally {
    if (pending?.cancel === cancel) pending = undefined;
  }
  const base = replaced ? withRetraction(game, from) : game;
  save(withStep(base, outcome.step, (draft) => overwrite(draft, outcome.after)));
  // The news of an earlier roll may still be on screen, and may be a secret, so it is cleared for a player.
  announce(isPlayerLooking() ? "" : outcome.step.title);
}

/** @param {Procedure} procedure @param {Roll} replaced */
export async function rollAgain(procedure, replaced) {
  if (replaced.before.reviving) reviveAgain(replaced);
  else await roll(procedure, { fields: { days_to_roll: replaced.step.request?.days_to_roll }, replaced });
}

/**
 * @param {Procedure} procedure
 * @param {State} from
 * @param {Attempt} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<{step: Step, after: State}>}
 */
async function fetchOutcome(procedure, from, { fields, players, replaced }, signal) {
  const request = await requestFor(from, procedure, fields);
  await procedure.check?.(request, signal);
  // Rolling again needs new dice. So the service draws a seed, unless the referee has typed one since the roll.
  const typedSeed = (/** @type {State} */ { inputs }) => inputs[procedure.name]?.seed;
  if (replaced && typedSeed(from) === typedSeed(replaced.after)) delete request.seed;
  const answer = await ask(reportPath(procedure.name), request, { signal });
  const after = structuredClone(from);
  if (players) {
    after.asking = { ...after.asking, procedure: procedure.name, fields, ...players };
    return { step: { title: "Use the players' dice" }, after };
  }
  if (answer.awaiting) {
    takeRecords(after, answer.next.characters);
    after.asking = { procedure: procedure.name, fields: { ...fields, seed: answer.next.seed }, typed: {}, sent: {} };
    return { step: { title: "Ask for dice" }, after };
  }
  request.seed = answer.seed;
  const { characters, ...withoutRoster } = request;
  applyAnswer(after, procedure, request, answer);
  const { heading } = partsOf(answer.report);
  /** @type {Step} */
  const step = {
    title: `${heading.subject}: ${heading.outcome}`,
    changes: difference(from, after),
    procedure: procedure.name,
    request: withoutRoster,
    days: answer.days_passed ?? 0,
  };
  [step.summary, step.facts] = await Promise.all([
    fetchSummary(procedure.name, request, answer, signal),
    fetchFacts({ step, after }, answer, signal),
  ]);
  cacheAnswer(step, answer);
  return { step, after };
}

/**
 * @param {State} draft
 * @param {Procedure} procedure
 * @param {Values} request
 * @param {Values} answer
 */
function applyAnswer(draft, procedure, request, { onward, next }) {
  const wasUnderway = Boolean(nextOf(draft, procedure));
  clearFinished(draft);
  // A typed seed moves on, so that one seed replays a campaign and no jump repeats the dice of another.
  if (!wasUnderway && draft.inputs[procedure.name]?.seed !== undefined) {
    for (const name of procedureNames) setAt(draft.inputs, [name, "seed"], onward.seed);
  }
  draft.reviving = undefined;
  draft.asking = undefined;
  takeRecords(draft, onward.characters);
  if (next) {
    const { characters, rulings, dice, medic, days_to_roll, ...progress } = next;
    draft.underway = { procedure: procedure.name, next: progress };
    // The form must not plan the thaw again for whoever is the next best doctor.
    if (isCalledOff(request, next)) delete draft.inputs[procedure.name]?.thaw_after_days;
    return;
  }
  // A form must not simply be rolled once more if it has inputs for one occasion. Nor if it took several rolls,
  // where one press too many would start all over again.
  const { name, clearedWhenOver: inputs = [] } = procedure;
  const values = inputs.map((input) => draft.inputs[name]?.[input]);
  const hasInputsToClear = values.some((value) => value !== undefined && !isEmpty(value));
  if (wasUnderway) draft.underway = undefined;
  if (wasUnderway || request.days_to_roll || hasInputsToClear) draft.finished = { procedure: name, inputs };
}

/** @param {State} draft */
export function clearFinished(draft) {
  const { finished } = draft;
  if (!finished) return;
  for (const input of finished.inputs) delete draft.inputs[finished.procedure]?.[input];
  draft.finished = undefined;
}

/** Give up a roll that is being prepared. */
export function cancelRoll() {
  changeGame(afterCancel);
  document.getElementById("roll")?.focus();
}

/**
 * Stop what is underway, and leave everyone as they are.
 * @param {Procedure} procedure
 */
export function endHere(procedure) {
  record({ title: `End the ${procedure.occasion}` }, (draft) => {
    draft.underway = undefined;
    for (const input of procedure.clearedWhenOver ?? []) delete draft.inputs[procedure.name]?.[input];
  });
  announce("Ended. Everyone stays as they are.");
}

/**
 * Stop what is underway, and take back what its rolls did.
 * @param {Procedure} procedure
 * @param {Roll[]} rolls
 */
export function abandon(procedure, rolls) {
  const title = `Abandon the ${procedure.occasion}`;
  record({ title, procedure: procedure.name, abandons: true }, (draft) => {
    draft.underway = undefined;
    takeBack(draft, rolls);
  });
  announce("Abandoned. Everyone has back what they lost to it.");
}
