// How well the ship jumped. Editions say it in different ways, so the referee picks a scale and gives one number.

/** @import { Values } from "../game/patch.js" */
/** @import { Choice } from "../widgets/fields.js" */
import { state } from "../play/session.js";
import { inputFields } from "./inputs.js";

/**
 * By the name of the request's field, the default first.
 * @type {Record<string, {label: string, title: string}>}
 */
const SCALES = {
  inaccuracy: { label: "Inaccuracy", title: "inaccuracy" },
  jump_effect: { label: "Effect (Mongoose 2e)", title: "Effect (2e)" },
  jump_roll: { label: "Jump roll (1e, Cepheus)", title: "jump roll" },
};

export const SCALE_NAMES = Object.keys(SCALES);

/** @param {Values} [inputs] @returns {string} */
const scaleOf = (inputs) => (SCALE_NAMES.includes(inputs?.scale) ? inputs?.scale : SCALE_NAMES[0]);

/** @param {string} procedure */
export function accuracyFields(procedure) {
  const { choice, signed } = inputFields(procedure);
  const scale = scaleOf(state.inputs[procedure]);
  /** @type {Choice[]} */
  const choices = SCALE_NAMES.map((name) => [name, SCALES[name].title]);
  return [choice("scale", "Accuracy given as", choices), signed(scale, SCALES[scale].label, "accurate")];
}

/**
 * Some inputs, without the numbers of the scales that are not on show.
 * @param {Values} inputs
 */
export function withOneAccuracy(inputs) {
  const hidden = ["scale", ...SCALE_NAMES.filter((name) => name !== scaleOf(inputs))];
  return Object.fromEntries(Object.entries(inputs).filter(([name]) => !hidden.includes(name)));
}
