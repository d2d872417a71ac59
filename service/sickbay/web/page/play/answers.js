// The answers to a game's rolls. They are too large to save, but the same request with the same seed brings one back.

/** @import { Roll, Step } from "../game/game.js" */
/** @import { Values } from "../game/patch.js" */
/** @import { Schemas } from "../shared/http.js" */
import { agreesWithRecord, requestOf } from "../game/people.js";
import { Refused } from "../shared/http.js";
import { ask } from "./service.js";

/** @typedef {Schemas["ReportBlock"]} Block */
/** @typedef {"summary" | "full"} Detail */
/** @template T @typedef {T & {report: Block[]}} Reported */

/** More would swamp a small server, and fewer would make a long misjump slow to open. */
const CALLS_AT_ONCE = 4;

/** @type {Record<Detail, WeakMap<Step, Values>>} */
const cache = { summary: new WeakMap(), full: new WeakMap() };

/** @param {string | undefined} procedure @param {Detail} detail */
export const reportPath = (procedure, detail = "summary") => `${procedure}?format=report&detail=${detail}`;

/**
 * A report's heading, and its blocks without that or the seed.
 * @param {Block[]} report
 */
export const partsOf = (report) => ({
  heading: /** @type {Block} */ (report.find(({ role }) => role === "heading")),
  blocks: report.filter(({ role }) => !role),
});

/** @param {Step} step @param {Values} answer */
export const cacheAnswer = (step, answer) => cache.summary.set(step, answer);

/**
 * Today's answer to a past request, with its report. It is empty if the service now refuses the request.
 * @param {string | undefined} procedure
 * @param {Values} request
 * @param {Detail} detail
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function answerTo(procedure, request, detail, signal) {
  try {
    return await ask(reportPath(procedure, detail), request, { signal });
  } catch (error) {
    if (error instanceof Refused) return {};
    throw error;
  }
}

/**
 * @param {Roll} roll
 * @param {Detail} detail
 * @param {AbortSignal} [signal]
 */
export async function replay(roll, detail, signal) {
  const { step } = roll;
  const answer = cache[detail].get(step) ?? (await answerTo(step.procedure, requestOf(roll), detail, signal));
  cache[detail].set(step, answer);
  return answer;
}

/**
 * Whether a thaw that was planned is missing from the request that carries a voyage on. The doctor's death does that.
 * @param {Values} planned
 * @param {Values | undefined} next
 */
export const isCalledOff = (planned, next) =>
  planned.thaw_after_days !== undefined && next?.thaw_after_days === undefined;

/**
 * Whether a replay is still the roll that was made. It must play the same days, and leave any planned thaw and
 * everyone as the roll did.
 * @param {Values} answer
 * @param {Roll} roll
 */
export function isFaithful(answer, roll) {
  const { procedure, days, earlier } = roll.step;
  const { underway } = roll.after;
  const endsOnItsDay = underway?.procedure !== procedure || answer.next?.first_day === underway?.next.first_day;
  const callsOffItsThaw = underway?.procedure === procedure && isCalledOff(underway?.next ?? {}, answer.next);
  // Versions 1 and 2 did not count a roll's days.
  const isAsLong = days === undefined || days === (answer.days_passed ?? 0) + (earlier?.days.length ?? 0);
  return endsOnItsDay && !callsOffItsThaw && isAsLong && agreesWithRecord(answer, roll);
}

/**
 * @param {Roll[]} rolls
 * @param {Detail} detail
 * @param {AbortSignal} [signal]
 */
export async function replayAll(rolls, detail, signal) {
  const answers = [];
  for (let first = 0; first < rolls.length; first += CALLS_AT_ONCE) {
    const batch = rolls.slice(first, first + CALLS_AT_ONCE);
    answers.push(...(await Promise.all(batch.map((roll) => replay(roll, detail, signal)))));
  }
  signal?.throwIfAborted();
  return answers;
}
