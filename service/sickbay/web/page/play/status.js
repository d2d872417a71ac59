// What the service says of everyone on the roster: their ids, what reports call them, and how they are.

/** @import { State } from "../game/game.js" */
/** @import { Schemas } from "../shared/http.js" */
import { isAlike } from "../game/patch.js";
import { charactersOf, nameOf } from "../game/people.js";
import { ask } from "./service.js";
import { state } from "./session.js";

/** @typedef {Schemas["StatusResult"]} Status */
/** @typedef {Pick<State, "people" | "rulings">} Roster */

/** @type {{rosterKey: string, answer: Promise<{results: Status[]}>} | undefined} */
let asked;
/** @type {{people: State["people"], statuses: Record<string, Status>}} */
let known = { people: {}, statuses: {} };

/**
 * Equal rosters have equal statuses, whichever roll or game they come from.
 * @param {Roster} roster
 */
export const rosterKeyOf = ({ people, rulings }) => JSON.stringify([people, rulings]);

/**
 * Everyone's status, by key. The roster and the odds both want it, so the last answer is cached.
 * @param {Roster} roster
 */
export async function fetchStatuses({ people, rulings }) {
  const rosterKey = rosterKeyOf({ people, rulings });
  if (asked?.rosterKey !== rosterKey) {
    asked = { rosterKey, answer: ask("status", { characters: charactersOf(people), rulings }) };
    asked.answer.catch(() => {
      asked = undefined;
    });
  }
  const { results } = await asked.answer;
  return Object.fromEntries(Object.keys(people).map((key, place) => [key, results[place]]));
}

/**
 * Learn the statuses of the roster on show. A roll may fetch those of an earlier roster, which must not replace them.
 * @param {AbortSignal} signal
 */
export async function learnStatuses(signal) {
  const learnt = { people: state.people, statuses: await fetchStatuses(state) };
  if (!signal.aborted) known = learnt;
}

/**
 * Everyone's id, by key. The service chooses those of people who have not yet been rolled for.
 * @param {Roster} roster
 * @returns {Promise<Record<string, string | undefined>>}
 */
export async function fetchIds(roster) {
  const identified = Object.values(roster.people).every((who) => who.id) ? roster.people : await fetchStatuses(roster);
  return Object.fromEntries(Object.entries(identified).map(([key, { id }]) => [key, id]));
}

/**
 * Someone's status, unless they have changed since the service last answered.
 * @param {string} key
 */
export const statusOf = (key) => (isAlike(known.people[key], state.people[key]) ? known.statuses[key] : undefined);

/**
 * What reports call someone, with namesakes told apart. Until the service has said, it is their name.
 * @param {string} key
 * @param {State["people"]} people
 */
export function labelOf(key, people = state.people) {
  const who = people[key];
  return known.people[key] && known.people[key].name === who.name ? known.statuses[key].label : nameOf(who);
}
