// Groups of people that are quick to select, and the edits that can be made to many people at once.

/** @import { Game } from "./game.js" */
/** @import { Person } from "./people.js" */
import { episodesOf, latestState, statesOf } from "./game.js";
import { isAwake, isSleeper } from "./people.js";

/**
 * The keys of the people in each group, by its name.
 * @param {Game} game
 * @returns {Record<string, string[]>}
 */
export function groupsOf(game) {
  const { people } = latestState(game);
  const keys = Object.keys(people);
  return {
    All: keys,
    Awake: keys.filter((key) => isAwake(people[key])),
    Sleepers: keys.filter((key) => isSleeper(people[key])),
    Dead: keys.filter((key) => people[key].dead),
    "Just revived": lastRevived(game).filter((key) => key in people && isAwake(people[key])),
    "Just imported": lastAdded(game).filter((key) => key in people),
  };
}

/**
 * Those whom the last import added, without those whom it only updated.
 * @param {Game} game
 */
function lastAdded({ start, steps }) {
  const place = steps.findLastIndex((step) => step.imported);
  const before = statesOf(start, steps)[place];
  return steps[place]?.imported?.filter((key) => !(key in before.people)) ?? [];
}

/**
 * Those whose berths were opened by the last roll that opened any.
 * @param {Game} game
 */
function lastRevived(game) {
  const rolls = episodesOf(game).flatMap((episode) => episode.rolls);
  for (const { step, before, after } of rolls.sort((one, other) => other.place - one.place)) {
    const changed = Object.keys(step.changes?.people ?? {});
    const revived = changed.filter((key) => before.people[key].low_berth && !after.people[key].low_berth);
    if (revived.length > 0) return revived;
  }
  return [];
}

/**
 * `news` follows the number of people in what the referee is told.
 * @typedef {{label: string, news: string, appliesTo: (who: Person) => boolean, fields: Person}} BatchEdit
 * @type {BatchEdit[]}
 */
export const BATCH_EDITS = [
  { label: "Berth", news: "put in low berths", appliesTo: isAwake, fields: { low_berth: true } },
  {
    label: "Stay frozen",
    news: "to stay frozen",
    appliesTo: (who) => !who.dead && !who.stays_frozen,
    fields: { low_berth: true, stays_frozen: true },
  },
  {
    label: "Wake with the rest",
    news: "to wake at the next revival",
    appliesTo: (who) => isSleeper(who) && Boolean(who.stays_frozen),
    fields: { stays_frozen: undefined },
  },
];
