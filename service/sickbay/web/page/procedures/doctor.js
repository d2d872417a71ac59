// The choice of a doctor. Revivals share the ship's, and days in port have one of their own or none.

/** @import { Values } from "../game/patch.js" */
/** @import { Person } from "../game/people.js" */
/** @import { Context } from "../play/procedure.js" */
/** @import { Choice } from "../widgets/fields.js" */
/** @import { Schemas } from "../shared/http.js" */
import { abbreviated } from "../game/health.js";
import { valueAt } from "../game/patch.js";
import { isAwake } from "../game/people.js";
import { attendantScores, difficulties, revivalOf, revivals } from "../play/rulebook.js";
import { refusal } from "../play/service.js";
import { state } from "../play/session.js";
import { fetchStatuses, labelOf } from "../play/status.js";
import { fieldsAt } from "../widgets/fields.js";

/** In place of a key on the roster, this stands for a doctor who is not on it. */
const OTHER = "other";

/** @param {string} name @param {unknown} skill */
const withSkill = (name, skill) => `${name}, ${skill == null ? "untrained" : `Medical ${skill}`}`;

/**
 * Who the service says would attend a revival, with their skill.
 * @param {Schemas["Attendant"]} medic
 */
export async function describeAttendant({ id, skill }) {
  const aboard = Object.values(await fetchStatuses(state)).find((who) => who.id === id);
  return `Attending: ${withSkill(aboard?.label ?? "a doctor from outside", skill)}.`;
}

/**
 * @param {string[]} path Where the choice is kept in the state.
 * @param {{label: string, nobody: string, isQualified: (who: Person) => boolean}} options
 */
export function doctorFields(path, { label, nobody, isQualified }) {
  const { choice, signed } = fieldsAt(path);
  const chosen = valueAt(state, path)?.id;
  const candidates = Object.entries(state.people)
    .filter(([key, who]) => key === chosen || (isQualified(who) && isAwake(who)))
    .sort(([, one], [, other]) => Number(other.medical_skill ?? -1) - Number(one.medical_skill ?? -1));
  /** @type {Choice[]} */
  const aboard = candidates.map(([key, who]) => [key, withSkill(labelOf(key), who.medical_skill)]);
  const allowsUntrained = isQualified({ medical_skill: undefined });
  return [
    choice("id", label, [[undefined, nobody], ...aboard, [OTHER, "someone else"]]),
    chosen === OTHER && signed("skill", allowsUntrained ? "Their skill, or none" : "Their skill", "required"),
  ];
}

/**
 * Who attends a revival, and what else it depends on. A revival by name has a doctor of its own.
 * @param {string} procedure
 */
export function revivalFields(procedure) {
  const revival = revivalOf(state.rulings);
  if (!revival) return [];
  const doctor = state.reviving ? ["reviving", "doctor"] : ["doctor"];
  const label = state.reviving ? "Attendant" : "Ship's doctor";
  const { choice, signed } = fieldsAt(state.reviving ? ["reviving", "medic"] : ["inputs", procedure, "medic"]);
  /** @type {Choice[]} */
  const editions = revivals().map(({ name, title }) => [name, title]);
  /** @type {Choice[]} */
  const levels = difficulties().map((name) => [name, name]);
  return [
    doctorFields(doctor, { label, nobody: "best aboard", isQualified: () => true }),
    valueAt(state, doctor)?.id === OTHER &&
      attendantScores().map((score) => fieldsAt(doctor).number(score, `Their ${abbreviated(score)}`, "average")),
    fieldsAt(["rulings"]).choice("revival", "Edition", editions),
    revival.medic_takes === "dm"
      ? signed("dm", "Extra DM", "0")
      : choice("difficulty", "Difficulty", [[undefined, "as usual"], ...levels]),
  ];
}

/**
 * A chosen doctor, as the API takes one. It would give an outsider a skill by default, so a blank one is refused here.
 * @param {Values | undefined} chosen
 * @param {Context["ids"]} ids
 * @returns {Values | undefined}
 */
export function medicOf({ id, ...outsider } = {}, ids) {
  if (id !== OTHER) return ids[id] ? { id: ids[id] } : undefined;
  if (outsider.skill === undefined) throw refusal("/medic/skill", "Give this doctor's skill.");
  return outsider;
}

/**
 * A revival's `medic`. It has only what the form shows, since a hidden field must never count.
 * @param {Values} inputs
 * @param {Context} context
 */
export function attendantOf(inputs, { state: now, ids }) {
  const { doctor, medic } = now.reviving ?? { doctor: now.doctor, medic: inputs.medic };
  const adjustment = revivalOf(now.rulings)?.medic_takes ?? "difficulty";
  const { skill, ...attendant } = medicOf(doctor, ids) ?? {};
  const training = /^(none|unskilled|untrained)$/i.test(skill) ? { unskilled: true } : { skill };
  return { ...attendant, ...training, [adjustment]: medic?.[adjustment] };
}
