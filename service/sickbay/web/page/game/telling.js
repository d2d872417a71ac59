// How an episode is told: under a heading that counts what the service reported, in the words saved with each roll.

/** @import { Audience, Block, Episode, Roll, Words } from "./game.js" */
import { casualtiesOf, changedBy, sufferersOf } from "./chronicle.js";
import { changedDice } from "./dice.js";
import { firstFew, jumpText } from "./formats.js";
import { isOver, lastRollOf } from "./game.js";
import { harmsOf } from "./health.js";
import { isAlike } from "./patch.js";
import { isDueForRevival, nameOf } from "./people.js";

/** The crew knows that people are falling ill, and can only guess why. */
const MISJUMP_SUBJECTS = { referee: "Misjump sickness", player: "Sickness aboard" };

/**
 * What someone was called when a roll changed their record, whichever namesakes have come or gone since.
 * @param {Roll} roll
 * @param {string} key
 */
const labelIn = ({ step, after }, key) => step.facts?.labels[key] ?? nameOf(after.people[key]);

/**
 * @param {string[]} keys
 * @param {Roll[]} rolls The rolls that harmed them.
 */
export const namesOf = (keys, rolls) =>
  firstFew(keys, (key) => labelIn(rolls.find((roll) => changedBy(roll).includes(key)) ?? rolls[0], key));

/**
 * Such as "Died: Ana. Injured: Bo."
 * @param {Roll[]} rolls
 */
export function casualtyLine(rolls) {
  const { dead, injured, sick } = casualtiesOf(rolls);
  return Object.entries({ Died: dead, Injured: injured, "Left sick": sick })
    .filter(([, keys]) => keys.length > 0)
    .map(([heading, keys]) => `${heading}: ${namesOf(keys, rolls)}.`)
    .join(" ");
}

/**
 * The heading of a whole misjump, or of a voyage that took several rolls or was cut short. The service heads any other.
 * @param {Episode} episode
 * @param {Audience} audience
 * @returns {Block | undefined}
 */
export function headingOf(episode, audience = "referee") {
  const { procedure, rolls, endedBy } = episode;
  const isMisjump = procedure === "misjump-sickness";
  // Version 4's heading for a whole voyage is right, but that for a misjump counts only who was sick at its end.
  const whole = lastRollOf(episode).step.summary?.whole;
  if (whole && !isMisjump) return whole.headline;
  if (!isMisjump && rolls.length === 1 && !endedBy) return undefined;
  let subject = isMisjump ? MISJUMP_SUBJECTS[audience] : "Voyage";
  if (endedBy) subject += ", ended early";
  if (!isOver(episode)) subject += ", so far";
  const outcome = (isMisjump ? tollOfMisjump(episode) : tollOfVoyage(episode)).join(", ") || "no casualties";
  return { subject, outcome, lines: [casualtyLine(rolls)].filter(Boolean) };
}

/** @param {Record<string, unknown[]>} groups Of people, by what is said of them. */
const tally = (groups) =>
  Object.entries(groups).flatMap(([words, people]) => (people.length > 0 ? `${people.length} ${words}` : []));

/** @param {Episode} episode */
function tollOfMisjump({ rolls }) {
  const { awake, everSick, stillSick } = sufferersOf(rolls);
  const share = `${everSick.length} of ${awake.length} ${everSick.length === 1 ? "was" : "were"} sick`;
  const { dead } = casualtiesOf(rolls);
  return [everSick.length > 0 ? share : "nobody was sick", ...tally({ dead, "still sick": stillSick })];
}

/** @param {Episode} episode */
function tollOfVoyage(episode) {
  const { dead, injured, sick } = casualtiesOf(episode.rolls);
  const harmed = tally({ dead, "injured in low berths": injured });
  const jump = episode.rolls.map(({ step }) => step.facts?.jump).find(Boolean);
  if (!jump) return [...harmed, ...tally({ sick })];
  const frozen = Object.values(lastRollOf(episode).after.people).filter(isDueForRevival);
  return [jumpText(jump), ...harmed, ...tally({ "left frozen": frozen })];
}

/** @param {Episode} episode */
export function titleOf(episode) {
  const heading = headingOf(episode);
  return heading ? `${heading.subject}: ${heading.outcome}` : episode.rolls[0].step.title;
}

/**
 * Tell some of an episode's rolls. Once it is over, they go under the heading of the whole.
 * @param {Episode} episode
 * @param {Audience} audience
 * @param {Roll[]} rolls
 * @returns {Words[]}
 */
export function wordsOf(episode, audience, rolls = episode.rolls) {
  const whole = lastRollOf(episode).step.summary?.whole;
  const told = whole
    ? [whole[audience]]
    : rolls.flatMap((roll, place) => [
        wordsOfRoll(roll, audience, isOver(episode)),
        ...(audience === "referee" ? footnotesTo(roll, rolls[place + 1]) : []),
      ]);
  const heading = !whole && isOver(episode) && headingOf(episode, audience);
  const passages = told.filter((words) => typeof words !== "string");
  // A voyage's events say when they happened, so players need no heading for each roll.
  const isOneStory = audience === "player" && episode.procedure === "voyage" && passages.length === told.length;
  const blocks = isOneStory ? passages.flatMap((passage) => passage.blocks) : [];
  const story = heading ? [{ heading, blocks }, ...(isOneStory ? [] : told)] : told;
  const lostDays = rolls[0].step.earlier?.days.length;
  return [
    lostDays ? `Sickbay's first version kept no words for the days before day ${lostDays + 1}.\n` : [],
    story,
    episode.endedBy ? "The referee ended it here.\n" : [],
  ].flat();
}

/**
 * A roll that cannot be retold has only its title to say what it was. That may name a misjump, so players get it
 * only when the episode is over, and never for a check on entering jump.
 * @param {Roll} roll
 * @param {Audience} audience
 * @param {boolean} isPast
 * @returns {Words}
 */
function wordsOfRoll(roll, audience, isPast) {
  const { summary, title, request } = roll.step;
  if (summary) return summary[audience];
  if (summary === undefined) return `${title}…\n`;
  const mayKnowTitle = audience === "referee" || (isPast && !isAlike(request?.checks, ["entry"]));
  const blocks = changedBy(roll).map((key) => recordOf(roll, key));
  const lines = blocks.length > 0 ? [] : ["It left no lasting harm."];
  const outcome = mayKnowTitle ? title : "what it did to people";
  return { heading: { subject: "Rolled under earlier rules", outcome, lines }, blocks };
}

/**
 * End the referee's account of a roll with its seed and any dice that a player changed. Rolls share one such ending
 * until there is something new to say, and older text has its own.
 * @param {Roll} roll
 * @param {Roll} [next]
 * @returns {Words[]}
 */
function footnotesTo({ step, before }, next) {
  const [seed, lines] = [step.request?.seed, changedDice(before.asking)];
  const isSaidElsewhere = seed === next?.step.request?.seed || typeof step.summary?.referee === "string";
  return isSaidElsewhere && lines.length === 0
    ? []
    : [{ heading: { subject: "Seed", outcome: seed, lines }, blocks: [] }];
}

/**
 * How a roll left someone, as the game recorded it.
 * @param {Roll} roll
 * @param {string} key
 * @returns {Block}
 */
function recordOf(roll, key) {
  const who = roll.after.people[key];
  const woke = roll.before.people[key].low_berth && !who.low_berth && !who.dead ? "revived, " : "";
  return { subject: labelIn(roll, key), outcome: woke + (harmsOf(who).join(", ") || "well"), lines: [] };
}
