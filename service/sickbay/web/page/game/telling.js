// How an episode is told: its heading, and its text for each audience. The words are the service's, as they were
// saved with each roll. The page sums up by itself only where no one call to the service gives what was played.

/** @import { Audience, Episode, Headline, Roll, Summary } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { casualtiesOf, changedBy } from "./chronicle.js";
import { firstFew, jumpText } from "./formats.js";
import { isOver, lastRollOf } from "./game.js";
import { harmsOf } from "./health.js";
import { isAlike } from "./patch.js";
import { isDueForRevival, nameOf, requestOf } from "./people.js";

const EARLIER_RULES = "This was rolled under earlier rules.";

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
 * The one request that would play a whole episode, unless someone was edited or revived by name between its steps,
 * or the rulings or the seed changed.
 * @param {Episode} episode
 * @returns {Values | undefined}
 */
export function requestAtOnce({ rolls }) {
  const requests = rolls.map(requestOf);
  const [first] = requests;
  const isUnedited = rolls.slice(1).every(({ step, before }, place) => {
    const { seed, rulings, thaw } = step.request ?? {};
    return (
      !thaw &&
      seed === first.seed &&
      isAlike(rulings, first.rulings) &&
      isAlike(before.people, rolls[place].after.people)
    );
  });
  if (!isUnedited) return undefined;
  /** @param {string} field */
  const latest = (field) => requests.findLast((request) => request[field] !== undefined)?.[field];
  return {
    ...first,
    days_to_roll: undefined,
    wait_for_players: false,
    exit_after_day: latest("exit_after_day"),
    thaw_after_days: latest("thaw_after_days"),
    medic: latest("medic"),
    dice: Object.assign({}, ...requests.map(({ dice }) => dice)),
  };
}

/**
 * The heading of an episode of several steps, or of one that was cut short. Any other has that of its only roll.
 * @param {Episode} episode
 * @returns {Headline | undefined}
 */
export function headlineOf(episode) {
  const { procedure, rolls, endedBy } = episode;
  if (rolls.length === 1 && !endedBy) return undefined;
  const whole = lastRollOf(episode).step.summary?.whole;
  if (whole) return whole.headline;
  const { dead, injured, sick } = casualtiesOf(rolls);
  const jump = rolls.map(({ step }) => step.facts?.jump).find(Boolean);
  const frozen = jump ? Object.values(lastRollOf(episode).after.people).filter(isDueForRevival) : [];
  const tolls = Object.entries({ dead, "injured in low berths": injured, sick, "left frozen": frozen })
    .filter(([, people]) => people.length > 0)
    .map(([words, people]) => `${people.length} ${words}`);
  let subject = procedure === "voyage" ? "Voyage" : "Misjump sickness";
  if (endedBy) subject += ", ended early";
  if (!isOver(episode)) subject += ", so far";
  const outcome = (jump ? [jumpText(jump), ...tolls] : tolls).join(", ") || "no casualties";
  return { subject, outcome, lines: [casualtyLine(rolls)] };
}

/** @param {Episode} episode */
export function titleOf(episode) {
  const headline = headlineOf(episode);
  return headline ? `${headline.subject}: ${headline.outcome}` : episode.rolls[0].step.title;
}

/**
 * @param {Episode} episode
 * @param {Audience} audience
 */
export function textOf(episode, audience) {
  const { procedure, rolls, endedBy } = episode;
  const whole = lastRollOf(episode).step.summary?.whole;
  if (whole) return whole[audience];
  const texts = rolls.map((roll) => textOfRoll(roll, audience, isOver(episode)));
  const ending = endedBy ? "\nThe referee ended it here.\n" : "";
  // Each step of a voyage has a heading and then its events. For players, one heading does for them all.
  const isOneStory = audience === "player" && procedure === "voyage" && isOver(episode) && rolls.length > 1;
  if (!isOneStory) return texts.join("\n") + ending;
  const events = texts.map((text) => text.match(/^- .*/ms)?.[0] ?? "");
  return `${titleOf(episode)}\n${events.join("")}${ending}`;
}

/**
 * A roll that cannot be retold has only its title to say what it was. That may name a misjump, so players get it
 * only when the episode is over, and never for a check on entering jump.
 * @param {Roll} roll
 * @param {Audience} audience
 * @param {boolean} isPast
 */
function textOfRoll({ step }, audience, isPast) {
  if (!step.summary) return `${step.title}…\n`;
  const mayKnowTitle = isPast && !isAlike(step.request?.checks, ["entry"]);
  const lacksTitle = audience === "player" && step.summary.player.startsWith(EARLIER_RULES);
  return lacksTitle && mayKnowTitle ? `${step.title}\n${step.summary.player}` : step.summary[audience];
}

/**
 * Tell only what the game recorded, for a roll to which today's rules give another result.
 * @param {Roll} roll
 * @returns {Summary}
 */
export function summaryFromRecord(roll) {
  const lines = changedBy(roll).map((key) => {
    const who = roll.after.people[key];
    const woke = roll.before.people[key].low_berth && !who.low_berth && !who.dead ? "revived, " : "";
    return `- ${labelIn(roll, key)}: ${woke}${harmsOf(who).join(", ") || "well"}\n`;
  });
  const player = `${EARLIER_RULES} It left:\n${lines.join("") || "- No lasting harm\n"}`;
  return { player, referee: `${roll.step.title}\n${player}\nSeed: ${roll.step.request?.seed}\n` };
}
