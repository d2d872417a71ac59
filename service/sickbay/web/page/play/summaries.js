// The words and facts of the log. They are saved with each roll, so that a later change to the rules cannot retell it.

/** @import { Audience, Episode, Facts, Roll, Summary, Whole } from "../game/game.js" */
/** @import { Values } from "../game/patch.js" */
/** @import { Schemas } from "../shared/http.js" */
import { changedBy } from "../game/chronicle.js";
import { episodesOf, isOver, lastRollOf } from "../game/game.js";
import { isAlike } from "../game/patch.js";
import { agreesWithRecord, charactersOf, requestOf } from "../game/people.js";
import { requestAtOnce, summaryFromRecord } from "../game/telling.js";
import { answerTo, replay, replayAll } from "./answers.js";
import { ask, updater } from "./service.js";
import { game, storeAndRedraw, syncWithStorage } from "./session.js";

const NOT_RETOLD =
  "Some of this game's rolls were made under earlier rules, and cannot be retold. " +
  "The log gives their titles and what they did to people.";

const update = updater();

/**
 * @param {string | undefined} procedure
 * @param {Values} request With its seed.
 * @param {AbortSignal} signal
 * @returns {Promise<Summary>}
 */
export async function fetchSummary(procedure, request, signal) {
  /** @param {Audience} audience */
  const textFor = (audience) =>
    ask(`${procedure}?format=text&detail=summary&audience=${audience}`, request, { signal, asText: true });
  const [referee, player] = await Promise.all([textFor("referee"), textFor("player")]);
  return { referee, player };
}

/**
 * @param {Pick<Roll, "step" | "after">} roll
 * @param {{log?: Schemas["Event"][]}} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Facts>}
 */
export async function fetchFacts(roll, { log }, signal) {
  const jump = log?.find(({ kind }) => kind === "emerges")?.jump ?? undefined;
  const changed = changedBy(roll);
  if (changed.length === 0) return { labels: {}, jump };
  const { people } = roll.after;
  const { results = [] } = await answerTo("status", { characters: charactersOf(people) }, "summary", signal);
  const labels = Object.keys(people).map((key, place) => [key, results[place]?.label]);
  return { labels: Object.fromEntries(labels.filter(([key]) => changed.includes(key))), jump };
}

/**
 * Fetch, one at a time, the summaries that an older game lacks or that the browser had no room for, and those of
 * whatever has just been played to its end by steps.
 */
export function completeSummaries() {
  const episodes = episodesOf(game);
  const lacking = episodes.flatMap(({ rolls }) => rolls.filter(({ step }) => !step.summary || !step.facts));
  const untold = episodes.filter(lacksWhole);
  if (lacking.length + untold.length === 0) return;
  update(game, async (signal) => {
    for (const roll of lacking) await summarize(roll, signal);
    for (const episode of untold) {
      Object.assign(lastRollOf(episode).step.summary ?? {}, { whole: await fetchWhole(episode, signal) });
    }
    syncWithStorage();
    signal.throwIfAborted();
    storeAndRedraw();
  });
}

/** @param {Episode} episode */
function lacksWhole(episode) {
  const wasPlayedOut = episode.rolls.length > 1 && isOver(episode) && !episode.endedBy;
  return wasPlayedOut && lastRollOf(episode).step.summary?.whole === undefined;
}

/**
 * What the service says of an episode that is rolled at once, if that gives the same events and the same end.
 * @param {Episode} episode
 * @param {AbortSignal} signal
 * @returns {Promise<Whole | null>}
 */
async function fetchWhole(episode, signal) {
  const request = requestAtOnce(episode);
  if (!request) return null;
  const answer = await answerTo(episode.procedure, request, "summary", signal);
  if (!agreesWithRecord(answer, lastRollOf(episode))) return null;
  const events = (await replayAll(episode.rolls, "summary", signal)).flatMap(({ log = [] }) => log);
  if (!isAlike(answer.log ?? [], events)) return null;
  const [{ subject, outcome, lines }] = answer.report;
  return { ...(await fetchSummary(episode.procedure, request, signal)), headline: { subject, outcome, lines } };
}

/** @param {Roll} roll @param {AbortSignal} signal */
async function summarize(roll, signal) {
  const { step } = roll;
  const answer = await replay(roll, "summary", signal);
  step.facts ??= await fetchFacts(roll, answer, signal);
  if (step.summary) return;
  const days = answer.days_passed ?? step.request?.days ?? step.request?.days_to_roll ?? 0;
  step.days ??= days + (step.earlier?.days.length ?? 0);
  if (agreesWithRecord(answer, roll)) {
    step.summary = await fetchSummary(step.procedure, requestOf(roll), signal);
  } else {
    signal.throwIfAborted(); // Another game may be open by now.
    step.summary = summaryFromRecord(roll);
    game.notes = [...new Set(game.notes).add(NOT_RETOLD)];
  }
}
