// What the dialog can roll, and the fields that each call takes beside its roster.

import { doctorFields, numberField, personField, put, tickField } from "./fields.js";

/** @import { Call, Character, Procedure, Request, RequestField, Step } from "../types.js" */

const ACCURACY = [
  numberField("jump_effect", "Effect of the jump check (Mongoose second edition)"),
  numberField("jump_roll", "Or the jump roll (first edition and Cepheus)"),
  numberField("inaccuracy", "Or the inaccuracy (8 or more is a misjump)"),
];
const TARGET_NUMBER = numberField("target_number", "Misjump: target number of day 1");
const MISJUMP_DAYS = [
  numberField("days_to_roll", "Misjump: days to roll now"),
  numberField("exit_after_day", "Misjump: last day in jump, once decided"),
];
const THAW_DAYS = numberField("thaw_after_days", "Misjump: days from exit to revival, or blank for no thaw");

/** @type {RequestField} */
const CHECKS = {
  name: "checks",
  label: "Checks",
  options: { "": "Entry and exit", entry: "Entry", exit: "Exit" },
  enter: (request, check) => put(request, "checks", check && [check]),
};

/**
 * By path under /v1. A procedure that is listed here is offered in the dialog.
 * @type {Record<string, Procedure>}
 */
export const PROCEDURES = {
  voyage: {
    label: "Voyage, step by step",
    start: { days_to_roll: 1 },
    fields: (people) => [...ACCURACY, TARGET_NUMBER, ...revivalFields(people)],
    steps: voyageSteps,
  },
  "jump-sickness": { label: "Jump sickness", fields: () => [...ACCURACY, CHECKS] },
  "jump-sickness/task": {
    label: "A task while jump sick",
    keepsCrew: true,
    fields: (people) => [personField(people), numberField("level", "Level of jump sickness (0 to 7)")],
  },
  "misjump-sickness": {
    label: "Misjump sickness",
    start: { days_to_roll: 1 },
    fields: () => [TARGET_NUMBER, ...MISJUMP_DAYS],
    steps: (request) => ({
      next: { label: `The misjump, from day ${request.first_day}`, notes: targetNotes(request), fields: MISJUMP_DAYS },
    }),
  },
  "low-passage": { label: "Low passage", fields: revivalFields },
  recovery: {
    label: "Recovery",
    start: { days: 7 },
    fields: (people) => [
      numberField("days", "Days that pass"),
      ...doctorFields(people, "Nobody"),
      ...people
        .filter((who) => who.needs_surgery && !who.dead)
        .map((who) => tickField("surgery", who, "has surgery first")),
    ],
  },
};

/**
 * The label of the field that a fault's JSON Pointer refers to, if the dialog has one.
 * @param {Call} call
 * @param {string} pointer
 */
export function labelOf({ procedure, request }, pointer) {
  const { fields, steps } = PROCEDURES[procedure];
  const ofSteps = Object.values(steps?.(request, request.characters) ?? {}).flatMap((step) => step.fields);
  const name = pointer.slice(1).replaceAll("/", ".");
  return [...fields([]), ...ofSteps].find((field) => field.name === name)?.label;
}

/** @param {Character[]} people */
function revivalFields(people) {
  return [
    ...doctorFields(people, "The ship's best medic, or the line's if it has none"),
    numberField("medic.dm", "DM on the revival (2d6 editions)"),
  ];
}

/**
 * @param {Request} request
 * @param {Character[]} people
 * @returns {Record<string, Step>}
 */
function voyageSteps(request, people) {
  const hasThawed = request.played?.includes("low_passage");
  const next = {
    label: "The voyage's next step",
    notes: [...targetNotes(request), `Misjump: ${hasThawed ? "the planned thaw is over." : thawPlan(request)}`],
    fields: [...MISJUMP_DAYS, ...(hasThawed ? [] : [THAW_DAYS]), ...revivalFields(people)],
  };
  const sleepers = people.filter((who) => who.low_berth && !who.dead);
  const thaw = {
    label: "Revive sleepers now",
    fields: [
      ...sleepers.map((who) => tickField("thaw", who, "is revived")),
      ...doctorFields(people, "The voyage's doctor", "thaw_medic"),
      numberField("thaw_medic.dm", "DM, if not the voyage's (2d6 editions)"),
    ],
    finish: finishThaw,
  };
  return sleepers.length ? { next, thaw } : { next };
}

/** @param {Request} request */
function targetNotes({ first_day: day, target_number: target }) {
  return typeof target === "number" ? [`The target number of day ${day} is ${target}.`] : [];
}

/** @param {Request} request */
function thawPlan({ thaw_after_days: days }) {
  if (typeof days !== "number") return "no thaw is planned, so the berths stay shut.";
  return `a thaw is planned for ${days ? `day ${days} after` : "the day of"} the exit, or when someone can attend.`;
}

/**
 * A blank DM is the voyage's, as its label says. The service would drop that DM when another doctor is chosen.
 * @param {Request} request
 */
function finishThaw(request) {
  if (!request.thaw) throw new Error("Tick the sleepers who are to be revived.");
  put(request, "thaw_medic.dm", request.thaw_medic?.dm ?? request.medic?.dm);
}
