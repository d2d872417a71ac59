// Saved games of version 1, which held the roster as it stood, and a misjump's last request and all its answers.

/** @import { Schemas } from "../shared/http.js" */
/** @import { Game, State } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { newGame } from "./game.js";
import { difference, patched } from "./patch.js";
import { version1Shape } from "./shape.js";

const MISJUMP = "misjump-sickness";

/**
 * Check a game of version 1, and return it as one of version 2.
 * @param {Values} saved
 * @param {string} name
 * @returns {Game}
 */
export function fromVersion1(saved, name) {
  version1Shape(saved, "");
  const opened = { ...newGame(name, saved.roster), version: 2, procedure: saved.procedure };
  for (const { medic } of Object.values(saved.inputs)) {
    if (medic?.skill === null) medic.skill = "none";
    if (medic?.skill !== undefined || medic?.education !== undefined) medic.id = "other";
  }
  // Imported actors had fields that were null. Applying the state as a patch to an empty one leaves those out.
  const now = patched(/** @type {State} */ ({}), { ...opened.start, inputs: saved.inputs, rulings: saved.rulings });
  return saved.misjump ? withMisjump(opened, now, saved.misjump) : { ...opened, start: now };
}

/**
 * Make the whole misjump one step, from a roster that had lost nothing.
 * @param {Game} opened
 * @param {State} now
 * @param {Values} misjump
 */
function withMisjump(opened, now, { request, next, answers }) {
  const start = structuredClone(now);
  for (const who of Object.values(start.people)) {
    delete who.loss;
    delete who.sick;
  }
  /** @type {Schemas["MisjumpLeg"]} */
  const last = answers.at(-1);
  for (const who of Object.values(now.people)) {
    const { condition, loss } = last.results.find(({ id }) => id === who.id) ?? {};
    if (condition === "dead" && loss === who.loss) who.dead = true;
  }
  if (next) now.underway = { procedure: MISJUMP, next: { ...next, exit_after_day: last.exit_after_day } };
  const step = {
    title: "Misjump sickness",
    changes: difference(start, now),
    procedure: MISJUMP,
    request,
    earlier: joined(answers.slice(0, -1)),
  };
  return { ...opened, start, steps: [step] };
}

/**
 * Keep of some answers what the page shows: each day's END, and each roll as a line.
 * @param {Schemas["MisjumpLeg"][]} answers
 */
function joined(answers) {
  /** @type {Map<string, Schemas["PersonDay"][]>} */
  const daysById = new Map();
  for (const { id, days } of answers.flatMap(({ results }) => results)) {
    daysById.set(id, [...(daysById.get(id) ?? []), ...days]);
  }
  const people = [...daysById];
  return {
    days: answers.flatMap(({ days }) => days),
    results: people.map(([id, days]) => ({
      id,
      days: days.map(({ day, endurance, condition }) => ({ day, endurance, condition })),
    })),
    report: [
      { character: null, lines: linesOf(answers) },
      ...people.map(([id, days]) => ({ character: id, lines: linesOf(days) })),
    ],
  };
}

/** @param {{rolls?: Schemas["Roll"][]}[]} owners */
const linesOf = (owners) =>
  owners
    .flatMap(({ rolls }) => rolls ?? [])
    .map(({ purpose, dice, faces, total, target }) => {
      return `${purpose}: ${dice} (${faces.join("+") || "supplied"}) = ${total} against ${target}`;
    });
