// The words and facts of the log. They are saved with each roll, so that a later change to the rules cannot retell it.

/** @import { Block, Facts, Passage, Roll, State, Summary } from "../game/game.js" */
/** @import { Values } from "../game/patch.js" */
/** @import { Schemas } from "../shared/http.js" */
/** @import { Reported } from "./answers.js" */
import { changedBy } from "../game/chronicle.js";
import { episodesOf } from "../game/game.js";
import { wasEverSick } from "../game/health.js";
import { charactersOf, requestOf } from "../game/people.js";
import { answerTo, isFaithful, partsOf, replay, reportPath } from "./answers.js";
import { ask, updater } from "./service.js";
import { game, storeAndRedraw, syncWithStorage } from "./session.js";

/** @typedef {Reported<{log?: Schemas["Event"][], results?: Schemas["MisjumpResult"][]}>} Answer */

const NOT_RETOLD =
  "Some of this game's rolls were made under earlier rules, and cannot be retold. " +
  "The log gives their titles and what they did to people.";

const update = updater();

/**
 * The referee's words came with the answer, so only the players' are fetched.
 * @param {string | undefined} procedure
 * @param {Values} request With its seed.
 * @param {Answer} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Summary>}
 */
export async function fetchSummary(procedure, request, { report }, signal) {
  const forPlayers = await ask(`${reportPath(procedure)}&audience=player&group=true`, request, { signal });
  const [referee, player] = [passageOf(report), passageOf(forPlayers.report)];
  // Both are told the same of each person in a misjump, and the players' blocks count crowds. A block for everyone on
  // every day would soon fill the browser's storage.
  if (procedure === "misjump-sickness") referee.blocks = player.blocks;
  return { referee, player };
}

/**
 * @param {Schemas["ReportBlock"][]} report
 * @returns {Passage}
 */
function passageOf(report) {
  const { heading, blocks } = partsOf(report);
  /** @param {Block} block */
  const words = ({ subject, outcome, lines }) => ({ subject, outcome, lines });
  return { heading: words(heading), blocks: blocks.map(words) };
}

/**
 * @param {Pick<Roll, "step" | "after">} roll
 * @param {Partial<Answer>} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Facts>}
 */
export async function fetchFacts({ step, after }, { log = [], results = [] }, signal) {
  const keyOf = new Map(Object.entries(after.people).map(([key, { id }]) => [id, key]));
  /** @param {{id: string | null}[]} people */
  const keysOf = (people) => people.flatMap(({ id }) => keyOf.get(id ?? "") ?? []);
  return {
    labels: step.facts?.labels ?? (await fetchLabels(changedBy({ step }), after.people, signal)),
    jump: step.facts?.jump ?? log.find(({ kind }) => kind === "emerges")?.jump ?? undefined,
    injured: keysOf(log.filter(({ chest_damage, outcome }) => chest_damage && outcome !== "dead")),
    sick: keysOf([...(step.earlier?.results ?? []), ...results].filter(wasEverSick)),
  };
}

/** @param {string[]} keys @param {State["people"]} people @param {AbortSignal} signal */
async function fetchLabels(keys, people, signal) {
  if (keys.length === 0) return {};
  const { results = [] } = await answerTo("status", { characters: charactersOf(people) }, "summary", signal);
  const labels = Object.keys(people).map((key, place) => [key, results[place]?.label]);
  return Object.fromEntries(labels.filter(([key]) => keys.includes(key)));
}

/** Fetch, one roll at a time, the words and facts that an older game lacks or that the browser had no room for. */
export function completeSummaries() {
  const rolls = episodesOf(game).flatMap((episode) => episode.rolls);
  const lacking = rolls.filter(({ step }) => step.summary === undefined || !step.facts?.injured);
  if (lacking.length === 0) return;
  update(game, async (signal) => {
    for (const roll of lacking) await summarize(roll, signal);
    syncWithStorage();
    signal.throwIfAborted();
    storeAndRedraw();
  });
}

/** @param {Roll} roll @param {AbortSignal} signal */
async function summarize(roll, signal) {
  const { step } = roll;
  const answer = await replay(roll, "summary", signal);
  const agrees = isFaithful(answer, roll);
  // No change of the rules alters how well the ship jumped, so that much is believed of any replay.
  const emergence = answer.log?.filter((/** @type {Schemas["Event"]} */ { kind }) => kind === "emerges");
  if (!step.facts?.injured) step.facts = await fetchFacts(roll, agrees ? answer : { log: emergence }, signal);
  if (step.summary !== undefined) return;
  const days = answer.days_passed ?? step.request?.days ?? step.request?.days_to_roll ?? 0;
  step.days ??= days + (step.earlier?.days.length ?? 0);
  signal.throwIfAborted(); // Another game may be open by now.
  step.summary = agrees ? await fetchSummary(step.procedure, requestOf(roll), answer, signal) : null;
  if (!agrees) game.notes = [...new Set(game.notes).add(NOT_RETOLD)];
}
