// The people on the roster, and the characters that the API knows them as.

/** @import { Schemas } from "../shared/http.js" */
/** @import { Roll, State } from "./game.js" */
/** @import { Values } from "./patch.js" */

/**
 * A number that was mistyped stays as its text, for the service to refuse. `id` is set by the person's first roll, so
 * that a change of name no longer changes their dice. Only those who were imported have a `source`, and those who came
 * as one of a group, such as "20x Colonist", are `counted`.
 * @typedef {Exclude<keyof Schemas["CharacterForm"], "id" | "name">} Field
 * @typedef {{id?: string, name?: string, source?: string, counted?: boolean}} Identity
 * @typedef {Identity & {[field in Field]?: string | number | boolean}} Person
 */

export const SCORES = /** @type {const} */ (["strength", "dexterity", "endurance", "intelligence", "education"]);
export const WOUNDS = /** @type {const} */ (["strength_damage", "dexterity_damage", "endurance_damage"]);

/** What rolls can change about a person. */
export const RECORD = /** @type {const} */ ([
  "low_berth",
  "stays_frozen",
  "loss",
  "sick",
  "dead",
  "chest_damage",
  "healing_delay_days",
  "needs_surgery",
  "skin_days",
  "motor_days",
]);

/** @param {Person} who */
export const nameOf = (who) => who.name ?? who.id ?? "Unnamed";

/** @param {Person} who */
export const isAwake = (who) => !who.dead && !who.low_berth;

/** @param {Person} who */
export const isSleeper = (who) => !who.dead && Boolean(who.low_berth);

/** @param {Person} who */
export const isDueForRevival = (who) => isSleeper(who) && !who.stays_frozen;

/**
 * Add a person, and return their key.
 * @param {State} draft
 * @param {Person} who
 */
export function addPerson(draft, who) {
  draft.enrolled += 1;
  const key = `p${draft.enrolled}`;
  draft.people[key] = who;
  return key;
}

/**
 * A name with each number that is free, such as "Marine (3)" and onward for "Marine" or "Marine (2)".
 * @param {string} name
 * @param {State["people"]} people
 * @returns {Generator<string, never>}
 */
export function* numberedNames(name, people) {
  const plain = name.replace(/ \(\d+\)$/, "");
  const taken = new Set(Object.values(people).flatMap((who) => [who.name, who.id]));
  // The service numbers the namesakes who have no id yet, so their numbers are taken too.
  const unrolled = Object.values(people).filter((who) => who.name === plain && !who.id).length;
  for (let number = Math.max(2, unrolled + 1); ; number++) {
    if (!taken.has(`${plain} (${number})`)) yield `${plain} (${number})`;
  }
}

/**
 * The copy is another person, who has been through none of it.
 * @param {Person} original
 * @param {State["people"]} people
 * @returns {Person}
 */
export function copyOf({ id, source, counted, ...original }, people) {
  const { low_berth, stays_frozen } = original;
  for (const field of [...RECORD, ...WOUNDS]) delete original[field];
  const [name] = numberedNames(original.name ?? "Traveller", people);
  return { ...original, low_berth, stays_frozen, name };
}

/**
 * Remove people. What was underway goes with the last of them.
 * @param {State} draft
 * @param {string[]} keys
 */
export function removePeople(draft, keys) {
  for (const key of keys) delete draft.people[key];
  if (keys.includes(draft.doctor?.id)) draft.doctor = undefined;
  if (Object.keys(draft.people).length === 0) draft.underway = undefined;
}

/**
 * A request's roster. Whoever the page shows as awake is stated to be.
 * @param {State["people"]} people
 */
export const charactersOf = (people) =>
  Object.values(people).map(({ source, counted, ...who }) => ({ low_berth: false, ...who }));

/**
 * Write into the roster the ids that the service gave people, and their medical records.
 * @param {State} draft
 * @param {Values[]} characters The roster of an answer, which is in the order of the request's.
 */
export function takeRecords(draft, characters) {
  for (const [place, who] of Object.values(draft.people).entries()) {
    who.id = characters[place].id;
    for (const field of RECORD) who[field] = characters[place][field] || undefined;
  }
}

/**
 * The whole request of a past roll.
 * @param {Roll} roll
 * @returns {Values}
 */
export function requestOf({ step, before, after }) {
  const ids = Object.keys(before.people).map((key) => after.people[key]?.id);
  const characters = charactersOf(before.people).map((who, place) => ({ ...who, id: ids[place] }));
  return { characters, ...step.request };
}

/**
 * Whether an answer to a past roll's request still does what the game recorded. If the rules have changed, it may not.
 * @param {Values} answer
 * @param {Roll} roll
 */
export function agreesWithRecord({ onward, next }, { step, after }) {
  if (!onward || Boolean(next) !== (after.underway?.procedure === step.procedure)) return false;
  const recorded = new Map(Object.values(after.people).map((who) => [who.id, who]));
  return onward.characters.every((/** @type {Values} */ now) => {
    const then = recorded.get(now.id);
    if (!then || (then.dead && now.dead)) return true;
    return RECORD.every((field) => (then[field] || 0) === (now[field] || 0));
  });
}
