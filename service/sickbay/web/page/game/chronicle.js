// The campaign's log: on which days each episode was played, in which jump, and whom it harmed.

/** @import { Episode, Game, Roll, State } from "./game.js" */
import { episodesOf } from "./game.js";
import { isAwake, RECORD } from "./people.js";

/**
 * @typedef {object} Entry An episode, or a part of one if something else was rolled in the middle of it.
 * @property {string} when Such as "Days 8–14, jump 2".
 * @property {Roll[]} rolls
 * @property {Episode} episode As it stood after those rolls.
 *
 * @typedef {(episode: Episode) => string[]} LegsOf The parts of a jump that an episode played, such as its entry.
 */

/**
 * @param {Game} game
 * @param {LegsOf} legsOf
 * @returns {Entry[]}
 */
export function logOf(game, legsOf) {
  const episodes = episodesOf(game);
  const jumps = jumpNumbers(episodes, legsOf);
  const played = episodes
    .flatMap((episode, place) => episode.rolls.map((roll) => ({ roll, episode, jump: jumps[place] })))
    .sort((one, other) => one.roll.place - other.roll.place);
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Roll[]} */
  let rolls = [];
  let first = 1;
  for (const [place, { roll, episode, jump }] of played.entries()) {
    rolls.push(roll);
    if (played[place + 1]?.episode === episode) continue;
    const last = first + daysOf({ rolls }) - 1;
    const days = last > first ? `Days ${first}–${last}` : `Day ${first}`;
    entries.push({ when: jump ? `${days}, jump ${jump}` : days, rolls, episode: upTo(roll, episode) });
    rolls = [];
    first = last + 1;
  }
  return entries;
}

/** @param {Roll} roll @param {Episode} episode @returns {Episode} */
function upTo(roll, episode) {
  const { procedure, rolls } = episode;
  return roll === rolls.at(-1) ? episode : { procedure, rolls: rolls.slice(0, rolls.indexOf(roll) + 1) };
}

/** @param {Pick<Episode, "rolls">} episode */
const daysOf = ({ rolls }) => rolls.reduce((sum, { step }) => sum + (step.days ?? 0), 0);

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
 * The keys of those whom some rolls killed, injured or left sick.
 * @param {Roll[]} rolls
 */
export function casualtiesOf(rolls) {
  /** @param {Roll} roll @param {"dead" | "chest_damage" | "loss"} field */
  const worsened = ({ step, before, after }, field) =>
    changedBy({ step }).filter((key) => Number(after.people[key][field] ?? 0) > Number(before.people[key][field] ?? 0));
  const dead = keysIn(rolls, (roll) => worsened(roll, "dead"));
  const injured = keysIn(rolls, (roll) => [
    ...worsened(roll, "chest_damage").filter((key) => !roll.after.people[key].dead),
    ...(roll.step.facts?.injured ?? []),
  ]);
  const { people } = rolls[rolls.length - 1].after;
  const sick = keysIn(rolls, (roll) => worsened(roll, "loss")).filter((key) => people[key]?.loss && !people[key].dead);
  return { dead, injured, sick };
}

/**
 * The keys of those who were awake for any of a misjump's rolls, and of those among them who were and are sick.
 * @param {Roll[]} rolls
 */
export function sufferersOf(rolls) {
  /** @param {State} state */
  const awakeIn = ({ people }) => Object.keys(people).filter((key) => isAwake(people[key]));
  /** @param {State} state */
  const sickIn = (state) => awakeIn(state).filter((key) => state.people[key].sick || state.people[key].loss);
  return {
    awake: keysIn(rolls, ({ before }) => awakeIn(before)),
    everSick: keysIn(rolls, (roll) => [
      ...sickIn(roll.before),
      ...changedBy(roll).filter((key) => roll.after.people[key].sick || roll.after.people[key].dead),
      ...(roll.step.facts?.sick ?? []),
    ]),
    stillSick: sickIn(rolls[rolls.length - 1].after),
  };
}

/** @param {Roll[]} rolls @param {(roll: Roll) => string[]} keysOf */
const keysIn = (rolls, keysOf) => [...new Set(rolls.flatMap(keysOf))];
