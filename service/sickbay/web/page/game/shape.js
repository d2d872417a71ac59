// The shape of a saved game, in each version. A `Shape` takes a value and where it is, and throws if it is wrong.

import { VERSION } from "./game.js";
import { isObject } from "./patch.js";
import { RECORD, SCORES, WOUNDS } from "./people.js";

/** @typedef {(value: any, path: string) => void} Shape */

/** A saved game that cannot be opened. The message says why. */
export class Unreadable extends Error {}

/** @param {string} path @param {string} fault */
export const damaged = (path, fault) => new Unreadable(`It is a damaged game: ${path.slice(1, 100)} is ${fault}.`);

/** @param {(value: any) => boolean} isRight @returns {Shape} */
const satisfying = (isRight) => (value, path) => {
  if (!isRight(value)) throw damaged(path, value === undefined ? "missing" : "wrong");
};

const anything = satisfying(() => true);
const text = satisfying((value) => typeof value === "string");
const integer = satisfying(Number.isInteger);
const flag = satisfying((value) => typeof value === "boolean");
const object = satisfying(isObject);
/** Whatever a form's field can hold. The service judges whether it makes sense. */
const scalar = satisfying((value) => ["string", "number", "boolean"].includes(typeof value));

/** @param {Shape} shape @returns {Shape} */
const optional = (shape) => (value, path) => {
  if (value !== undefined && value !== null) shape(value, path);
};

/** @param {Shape} shape @returns {Shape} */
const orNull = (shape) => (value, path) => {
  if (value !== null) shape(value, path);
};

/**
 * @param {Shape} shape
 * @param {number} fewest
 * @returns {Shape}
 */
const listOf =
  (shape, fewest = 0) =>
  (list, path) => {
    satisfying(Array.isArray)(list, path);
    if (list.length < fewest) throw damaged(path, "empty");
    for (const [place, value] of list.entries()) shape(value, `${path}/${place}`);
  };

/**
 * An object with these fields. Any other must have the shape `others`, and without that is taken for a misspelling.
 * @param {Record<string, Shape>} fields
 * @param {Shape} [others]
 * @returns {Shape}
 */
function objectOf(fields, others) {
  const passed = new WeakSet(); // A game's states share most of their parts, which need checking only once.
  return (value, path) => {
    if (passed.has(value)) return;
    object(value, path);
    for (const key of Object.keys(value).filter((name) => !Object.hasOwn(fields, name))) {
      if (!others) throw damaged(`${path}/${key}`, "unknown");
      others(value[key], `${path}/${key}`);
    }
    for (const [key, shape] of Object.entries(fields)) shape(value[key], `${path}/${key}`);
    passed.add(value);
  };
}

/** @param {readonly string[]} names @param {Shape} shape */
const eachOptional = (names, shape) => Object.fromEntries(names.map((name) => [name, optional(shape)]));

/**
 * The names of the page's procedures, which procedures/index.js adds. A saved game may mention no other.
 * @type {Set<string>}
 */
export const procedureNames = new Set();

const procedureName = satisfying((name) => procedureNames.has(name));

const person = objectOf({
  ...eachOptional(["id", "name", "source"], text),
  ...eachOptional([...SCORES, ...WOUNDS, ...RECORD, "upp", "medical_skill", "sickness_dm", "susceptibility"], scalar),
  ...eachOptional(["overworked", "rolls_own_dice", "counted"], scalar),
});

/** @type {Shape} */
function inputs(value, path) {
  object(value, path);
  for (const [name, fields] of Object.entries(value)) {
    if (!procedureNames.has(name)) throw damaged(`${path}/${name}`, "unknown");
    objectOf({ medic: optional(object), surgery: optional(object) }, anything)(fields, `${path}/${name}`);
  }
}

/** A request, or part of one. Only the service knows all the fields, and it refuses any that are misspelt. */
const request = objectOf({ seed: text, dice: optional(object), characters: optional(listOf(person, 1)) }, anything);

const shipDay = objectOf({ day: integer, in_jump: scalar, target_number: optional(integer) });

// Versions 2 to 5. The older ones lack some optional fields. Only version 2 has `trial`, and only 3 has `unseen`.

const doctor = optional(objectOf(eachOptional(["id", "skill", "education", "intelligence"], scalar)));

export const stateShape = objectOf({
  people: objectOf({}, person),
  enrolled: integer,
  doctor,
  inputs,
  rulings: objectOf({}, scalar),
  underway: optional(objectOf({ procedure: procedureName, next: request })),
  finished: optional(objectOf({ procedure: procedureName, inputs: listOf(text) })),
  reviving: optional(
    objectOf({
      procedure: procedureName,
      keys: listOf(text),
      doctor,
      medic: optional(object),
      isAgain: optional(flag),
    }),
  ),
  asking: optional(
    objectOf({
      procedure: procedureName,
      fields: request,
      typed: objectOf({}, text),
      sent: objectOf({}, integer),
      labels: optional(objectOf({}, text)),
      takenBack: optional(objectOf({}, listOf(listOf(scalar)))),
      isCancelled: optional(flag),
    }),
  ),
});

const earlier = objectOf({
  days: listOf(shipDay),
  results: listOf(
    objectOf({ id: text, days: listOf(objectOf({ day: integer, endurance: integer, condition: text })) }),
  ),
  report: listOf(objectOf({ character: optional(text), lines: listOf(text) })),
});

const block = objectOf({ subject: text, outcome: text, lines: listOf(text) });
const passage = objectOf({ heading: block, blocks: listOf(block) });
/** @type {Shape} */
const words = (value, path) => (isObject(value) ? passage : text)(value, path);
const whole = objectOf({ referee: text, player: text, headline: block });

const facts = objectOf({
  labels: objectOf({}, text),
  jump: optional(objectOf({ kind: text, inaccuracy: integer }, anything)),
  ...eachOptional(["injured", "sick"], listOf(text)),
});

/** @type {Shape} */
const step = objectOf({
  title: text,
  changes: optional(object),
  procedure: optional(procedureName),
  request: optional(request),
  days: optional(integer),
  summary: optional(objectOf({ referee: words, player: words, whole: optional(whole) })),
  facts: optional(facts),
  ...eachOptional(["unseen", "retracts", "abandons", "trial"], flag),
  setAside: optional(listOf((value, path) => step(value, path))),
  imported: optional(listOf(text)),
  earlier: optional(earlier),
});

export const gameShape = objectOf({
  format: text,
  version: satisfying((version) => [2, 3, 4, VERSION].includes(version)),
  name: text,
  copyOf: optional(text),
  saved: integer,
  procedure: procedureName,
  start: stateShape,
  steps: listOf(step),
  undone: listOf(step),
  notes: optional(listOf(text)),
});

// Version 1.

const roll = objectOf(
  { purpose: text, dice: text, faces: listOf(integer), total: integer, target: optional(integer) },
  anything,
);
const day = objectOf({ day: integer, endurance: integer, condition: text, rolls: listOf(roll) }, anything);
const result = objectOf({ id: text, condition: text, days: listOf(day) }, anything);
const answer = objectOf(
  { days: listOf(shipDay), rolls: listOf(roll), results: listOf(result), exit_after_day: orNull(integer) },
  anything,
);
const next = objectOf({ seed: text, first_day: integer, target_number: optional(integer) });

export const version1Shape = objectOf({
  format: text,
  version: satisfying((version) => version === 1),
  roster: listOf(person),
  procedure: procedureName,
  inputs,
  rulings: object,
  misjump: orNull(objectOf({ request, next: orNull(next), answers: listOf(answer, 1) })),
});
