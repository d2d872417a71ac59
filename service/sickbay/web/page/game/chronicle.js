// The campaign's log: on which days each episode was played, in which jump, and whom it harmed.

/** @import { Episode, Game, Roll } from "./game.js" */
import { episodesOf } from "./game.js";
import { RECORD } from "./people.js";

/**
 * @typedef {Episode & {when: string}} Entry `when` is such as "Days 8–14, jump 2".
 * @typedef {(episode: Episode) => string[]} LegsOf The parts of a jump that an episode played, such as its entry.
 */

/**
 * @param {Game} game
 * @param {LegsOf} legsOf
 * @returns {Entry[]}
 */
export function logOf(game, legsOf) {
  const episodes = episodesOf(game);
  const firstDays = firstDayOfEachRoll(episodes);
  const jumps = jumpNumbers(episodes, legsOf);
  return episodes.map((episode, place) => {
    const first = firstDays.get(episode.rolls[0]) ?? 1;
    const last = first + daysOf(episode) - 1;
    const days = last > first ? `Days ${first}–${last}` : `Day ${first}`;
    return { ...episode, when: jumps[place] ? `${days}, jump ${jumps[place]}` : days };
  });
}

/** @param {Episode} episode */
const daysOf = ({ rolls }) => rolls.reduce((sum, { step }) => sum + (step.days ?? 0), 0);

/**
 * Rolls are counted in the order of play, since a revival may be rolled between two days of a misjump.
 * @param {Episode[]} episodes
 */
function firstDayOfEachRoll(episodes) {
  /** @type {Map<Roll, number>} */
  const firstDays = new Map();
  let day = 1;
  for (const roll of episodes.flatMap(({ rolls }) => rolls).sort((one, other) => one.place - other.place)) {
    firstDays.set(roll, day);
    day += roll.step.days ?? 0;
  }
  return firstDays;
}

/**
 * A referee may play one jump as several episodes: an entry check, a misjump and an exit check, say. So a new jump
 * begins only when a leg is played for a second time, or after days in port.
 * @param {Episode[]} episodes
 * @param {LegsOf} legsOf
 */
function jumpNumbers(episodes, legsOf) {
  let jump = 0;
  /** @type {string[]} */
  let played = [];
  return episodes.map((episode) => {
    const legs = legsOf(episode);
    if (legs.length === 0) {
      if (daysOf(episode) > 0) played = [];
      return undefined;
    }
    if (played.length === 0 || legs.some((leg) => played.includes(leg))) {
      jump += 1;
      played = [];
    }
    played.push(...legs);
    return jump;
  });
}

/**
 * The keys of the people whose medical record a roll changed.
 * @param {Pick<Roll, "step">} roll
 */
export function changedBy({ step }) {
  const changes = Object.entries(step.changes?.people ?? {});
  return changes.filter(([, fields]) => RECORD.some((field) => field in fields)).map(([key]) => key);
}

/**
 * The keys of those whom some rolls killed, and of the others whom they injured or left sick.
 * @param {Roll[]} rolls
 */
export function casualtiesOf(rolls) {
  /** @param {"dead" | "chest_damage" | "loss"} field */
  const worsened = (field) =>
    rolls.flatMap((roll) =>
      changedBy(roll).filter(
        (key) => Number(roll.after.people[key][field] ?? 0) > Number(roll.before.people[key][field] ?? 0),
      ),
    );
  const dead = worsened("dead");
  /** @param {string[]} keys */
  const survivors = (keys) => [...new Set(keys)].filter((key) => !dead.includes(key));
  const { people } = rolls[rolls.length - 1].after;
  const sick = worsened("loss").filter((key) => people[key]?.loss);
  return { dead, injured: survivors(worsened("chest_damage")), sick: survivors(sick) };
}
