// The kinds of field that a procedure has. Each knows how to write its value into a request.

import { parseNumber } from "./shared/numbers.js";

/** @import { Character, Request, RequestField } from "../types.js" */

/**
 * @param {string} name Where the number goes in the request, such as `medic.skill`.
 * @param {string} label
 * @returns {RequestField}
 */
export function numberField(name, label) {
  return { name, label, enter: (request, text) => put(request, name, parseNumber(String(text).trim())) };
}

/**
 * @param {Character[]} people
 * @param {string} unnamed Who attends if the referee names nobody.
 * @param {"medic" | "thaw_medic"} [medic] Where the doctor goes in the request.
 * @returns {RequestField[]}
 */
export function doctorFields(people, unnamed, medic = "medic") {
  const options = { "": unnamed, ...namesOf(people) };
  return [
    { name: `${medic}.id`, label: "Doctor", options, enter: (request, id) => put(request, `${medic}.id`, id) },
    numberField(`${medic}.skill`, "Or an outsider's Medical skill"),
  ];
}

/**
 * @param {Character[]} people
 * @returns {RequestField}
 */
export function personField(people) {
  return {
    name: "who",
    label: "Who attempts it",
    options: namesOf(people),
    enter(request, chosen) {
      request.characters = people.filter(({ id }) => id === chosen);
    },
  };
}

/**
 * A tick box that adds a person's id to a list in the request.
 * @param {"surgery" | "thaw"} list
 * @param {Character} who
 * @param {string} words What follows their name in the label.
 * @returns {RequestField}
 */
export function tickField(list, { id, name }, words) {
  return {
    name: `${list} ${id}`,
    label: `${name} ${words}`,
    value: false,
    enter(request, isTicked) {
      if (!isTicked) return;
      if (!request.characters.some((who) => who.id === id)) throw new Error(`${name} is ticked, but is left out.`);
      request[list] = [...(request[list] ?? []), id];
    },
  };
}

/** @param {Character[]} people */
function namesOf(people) {
  return Object.fromEntries(people.map(({ id, name }) => [id, name ?? id]));
}

/**
 * Set a value in a request. A blank takes the value out, so that the service uses its default.
 * @param {Request} request
 * @param {string} path
 * @param {unknown} value
 */
export function put(request, path, value) {
  foundry.utils.setProperty(request, path, value === "" ? undefined : value);
}
