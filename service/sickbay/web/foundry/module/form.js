// The referee's form as plain data: its fields for a game, and the request that their values make.

import { listedPeople, mergeById } from "./people.js";
import { playerOf } from "./players.js";
import { PROCEDURES } from "./procedures.js";
import { readSheets, recordHealing, sheetsOf } from "./sheets.js";
import { gameSystem } from "./systems.js";
import { actorOf, identify } from "./tokens.js";

/** @import { Call, Campaign, Character, Field, Request, RequestField, Selected, Step, Turn } from "../types.js" */
/** @typedef {ReturnType<typeof formFor>} Form */

/**
 * One of the things that the Roll button can do. `call` has the request before anything is entered in it.
 * @typedef {Step & { call: Call }} Choice
 */

const SUSCEPTIBILITIES = { normal: "Normal", susceptible: "Susceptible", highly_susceptible: "Highly susceptible" };
const STATES = { awake: "Awake", asleep: "In a low berth", frozen: "Stays frozen", dead: "Dead", absent: "Left out" };

/**
 * @param {Campaign} stored
 * @param {Selected[]} selected
 * @param {Set<string>} absent The ids of those whom the referee has left out already.
 * @param {Record<string, string>} [revivals] The editions' titles, by id. If missing, the edition cannot be changed.
 */
export function formFor(stored, selected, absent, revivals) {
  const { tokens, people } = identify(stored.tokens, selected);
  const campaign = { ...stored, tokens };
  const listed = listedPeople(campaign, people, absent);
  const everyone = listed.map(({ who }) => who);
  const choices = choicesFor(campaign, everyone);
  const labels = Object.fromEntries(Object.entries(choices).map(([key, { label }]) => [key, label]));
  const { revival, berth_damage } = campaign.rulings;
  const editions = revivals ?? { [revival ?? ""]: "Unchanged" };
  return {
    campaign,
    everyone,
    choices,
    roll: { name: "roll", label: "Roll", options: labels },
    settings: {
      revival: { name: "revival", label: "Edition of the revival", options: editions, value: revival },
      berthDamage: { name: "berth_damage", label: "Berth damage", options: berthDamageOptions(), value: berth_damage },
      playersRoll: { name: "players_roll", label: "Players roll their own dice", value: campaign.playersRoll },
    },
    people: listed.map(({ who, isLeftOut }) => ({ who, fields: personFields(who, isLeftOut) })),
  };
}

/** @returns {Record<string, string>} */
function berthDamageOptions() {
  const tracks = gameSystem().otherTracks();
  if (tracks) return { chest: `Stays off, since sheets use ${tracks}` };
  return { characteristics: "Lowers STR, DEX and END", chest: "Stays off the sheet" };
}

/**
 * Whatever is under way comes first, and so is chosen when the dialog opens.
 * @param {Campaign} campaign
 * @param {Character[]} people
 */
function choicesFor({ journey, unfinished, seed, rulings }, people) {
  /** @type {Record<string, Choice>} */
  const choices = {};
  if (unfinished) {
    choices.unfinished = { label: "The roll that was interrupted, as it was", call: unfinished, fields: [] };
  }
  if (journey) {
    for (const [key, step] of Object.entries(PROCEDURES[journey.procedure].steps?.(journey.request, people) ?? {})) {
      choices[key] = { ...step, ...filledIn(key, journey, step.fields) };
    }
  }
  for (const [procedure, { label, start, fields, steps }] of Object.entries(PROCEDURES)) {
    const call = { procedure, request: { ...start, seed, rulings, characters: [] } };
    const warning = journey && steps ? " (replaces the one under way)" : "";
    choices[procedure] = { label: label + warning, ...filledIn(procedure, call, fields(people)) };
  }
  return choices;
}

/**
 * Give each field the value that the call's request has for it, and a name that no other choice's field has.
 * @param {string} choice
 * @param {Call} call
 * @param {RequestField[]} fields
 */
function filledIn(choice, call, fields) {
  const valueAt = (/** @type {string} */ name) => String(foundry.utils.getProperty(call.request, name) ?? "");
  return {
    call,
    fields: fields.map((field) => ({ value: valueAt(field.name), ...field, name: `${choice} ${field.name}` })),
  };
}

/**
 * @param {Character} who
 * @param {boolean} isLeftOut
 */
function personFields(who, isLeftOut) {
  const { id, susceptibility, overworked } = who;
  return {
    state: { name: `state ${id}`, label: "State", options: STATES, value: isLeftOut ? "absent" : stateOf(who) },
    susceptibility: { name: `prone ${id}`, label: "Jump sickness", options: SUSCEPTIBILITIES, value: susceptibility },
    overworked: { name: `overworked ${id}`, label: "Overworked", value: Boolean(overworked) },
  };
}

/** @param {Character} who */
function stateOf(who) {
  if (who.dead) return "dead";
  if (who.stays_frozen) return "frozen";
  return who.low_berth ? "asleep" : "awake";
}

/** @param {Form} form */
export function fieldsOf({ roll, choices, settings, people }) {
  const ofChoices = Object.values(choices).flatMap(({ fields }) => fields);
  const ofPeople = people.flatMap(({ fields }) => Object.values(fields));
  return /** @type {Field[]} */ ([roll, ...ofChoices, ...Object.values(settings), ...ofPeople]);
}

/**
 * What a field shows: the referee's entry, or else its first value. A drop-down falls back on its first option.
 * @param {Field} field
 */
export function shownIn({ entered, value, options }) {
  const shown = entered ?? value ?? "";
  return options && !Object.hasOwn(options, String(shown)) ? (Object.keys(options)[0] ?? "") : shown;
}

/**
 * The ids of those whom the form leaves out.
 * @param {Form} form
 */
export function leftOut({ people }) {
  return new Set(people.filter(({ fields }) => shownIn(fields.state) === "absent").map(({ who }) => who.id));
}

/**
 * @param {Form} form
 * @returns {Promise<Turn>}
 */
export async function turnFrom(form) {
  const chosen = String(shownIn(form.roll));
  if (chosen === "unfinished" && form.campaign.unfinished) return form.campaign.unfinished;
  const request = await requestFrom(form, form.choices[chosen]);
  await recordHealing(sheetsOf(form.campaign, form.everyone));
  return {
    procedure: form.choices[chosen].call.procedure,
    request,
    continuesJourney: form.choices[chosen].call === form.campaign.journey,
    playersRoll: Boolean(shownIn(form.settings.playersRoll)),
  };
}

/**
 * Make a request from the rulings, the sheets of those who take part, and the fields of the choice if there is one.
 * @param {Form} form
 * @param {Choice} [choice]
 */
export async function requestFrom(form, choice) {
  const { campaign, settings } = form;
  const rulings = Object.assign({}, campaign.rulings, {
    revival: shownIn(settings.revival) || undefined,
    berth_damage: shownIn(settings.berthDamage),
  });
  const absent = leftOut(form);
  const present = form.everyone.filter(({ id }) => !absent.has(id));
  /** @type {Request} */
  const request = { ...structuredClone(choice?.call.request), rulings, characters: present };
  for (const field of choice?.fields ?? []) field.enter(request, shownIn(field));
  choice?.finish?.(request);
  if (!request.characters.length) {
    throw new Error("Nobody takes part. Select the tokens of those aboard, and open Sickbay again.");
  }

  const marks = new Map(form.people.map(({ who, fields }) => [who.id, marksFrom(fields)]));
  const read = await readSheets(sheetsOf(campaign, request.characters));
  request.characters = mergeById(request.characters, read).map((who) => {
    const isAsked = shownIn(settings.playersRoll) && playerOf(actorOf(campaign.tokens, who.id));
    return Object.assign({}, who, marks.get(who.id), { rolls_own_dice: Boolean(isAsked) });
  });
  return request;
}

/**
 * What a person's row of the form says of them, under the service's names.
 * @param {ReturnType<typeof personFields>} fields
 */
function marksFrom(fields) {
  const state = shownIn(fields.state);
  return {
    low_berth: state === "asleep" || state === "frozen",
    stays_frozen: state === "frozen",
    dead: state === "dead",
    susceptibility: shownIn(fields.susceptibility),
    overworked: shownIn(fields.overworked),
  };
}
