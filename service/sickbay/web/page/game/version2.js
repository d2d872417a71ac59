// Saved games of version 2. Their rolls could be mere trials, low passage and a voyage each had a doctor of their own,
// and a jump's inaccuracy and its roll were separate fields.

/** @import { Game, State, Step } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { parseDice } from "./dice.js";
import { latestState } from "./game.js";
import { sourceOf } from "./newcomers.js";
import { isAlike, patched, setAt } from "./patch.js";
import { isAwake } from "./people.js";
import { upgraded } from "./upgrade.js";

/** @typedef {Step & {trial?: boolean}} OldStep */

const WITH_DOCTOR = ["low-passage", "voyage"];
/** An Endurance roll of 9 loses a point, and outside a misjump one point is added back. */
const ROLL_THAT_CHANGES_NOTHING = [9];

/**
 * @param {Game} old
 * @returns {Game}
 */
export function fromVersion2(old) {
  const game = upgraded(old, {
    state: (state) => upgradedState(state, old.procedure),
    step: (step, before, after) => withQuietWeek(upgradedStep(step), before, after),
  });
  return { ...game, version: 3, notes: notesOn(old) };
}

/**
 * A trial changed nobody, so it is no part of the log. Its request stays in the file.
 * @param {OldStep} step
 * @returns {Step}
 */
const upgradedStep = ({ trial, ...step }) =>
  trial ? { title: `Try, without keeping it, “${step.title}”`, request: step.request } : step;

/**
 * In version 2 the sick made no rolls during a voyage's ordinary week, and now they do. So that a replay gains no
 * events, it is given dice for that week that leave them as they are.
 * @param {Step} step
 * @param {State} before
 * @param {State} after
 * @returns {Step}
 */
function withQuietWeek(step, before, after) {
  const { procedure, request = {} } = step;
  // A voyage of several rolls has its entry alone in the first, and the ordinary week in the second.
  const playsWeek = request.played ? (request.first_day ?? 1) === 1 : !request.days_to_roll;
  const sick = Object.entries(before.people).filter(([, who]) => who.loss && isAwake(who));
  if (procedure !== "voyage" || !playsWeek || sick.length === 0) return step;
  const dice = { ...request.dice };
  for (const [key] of sick) {
    for (let day = 1; day <= 7; day++) dice[`day${day}.transit:${after.people[key].id}`] = ROLL_THAT_CHANGES_NOTHING;
  }
  return { ...step, request: { ...request, dice } };
}

/**
 * @param {State} state
 * @param {string} shown The procedure that was on show.
 */
function upgradedState(state, shown) {
  const { people, inputs, asking, underway } = state;
  /** @type {Values} */
  const patch = { inputs: {} };
  for (const [key, { source, name }] of Object.entries(people)) {
    if (source && !sourceOf(source, name)) setAt(patch, ["people", key, "source"], "");
  }
  for (const [name, { jump_roll, medic }] of Object.entries(inputs)) {
    patch.inputs[name] = jump_roll === undefined ? {} : { scale: "jump_roll" };
    if (medic && WITH_DOCTOR.includes(name)) patch.inputs[name].medic = { id: null, skill: null, education: null };
  }
  // A roll that has begun must go on with the doctor that it began with.
  const begun = [asking?.procedure, underway?.procedure].find((name) => name && WITH_DOCTOR.includes(name));
  const candidates = begun ? [begun] : [shown, ...WITH_DOCTOR].filter((name) => WITH_DOCTOR.includes(name));
  patch.doctor = candidates.map((name) => doctorOf(inputs[name])).find(Boolean) ?? null;
  if (asking) {
    const sent = Object.keys(asking.sent).filter((id) => id in asking.typed);
    patch.asking = { fields: { dice: Object.fromEntries(sent.map((id) => [id, parseDice(asking.typed[id])])) } };
  }
  return patched(state, patch);
}

/** @param {Values} [inputs] */
function doctorOf(inputs) {
  const { id, skill = null, education = null } = inputs?.medic ?? {};
  return id && { id, skill, education };
}

/** @param {Game} old */
function notesOn(old) {
  const { inputs, rulings } = latestState(old);
  const [one, other] = WITH_DOCTOR.map((name) => doctorOf(inputs[name]));
  /** @type {OldStep | undefined} */
  const lastRoll = old.steps.findLast((step) => step.procedure);
  const notes = [];
  if (rulings.revival === "mongoose" && WITH_DOCTOR.some((name) => inputs[name]?.medic?.dm)) {
    notes.push("The Mongoose revival now counts the doctor's INT. If your Extra DM includes it, take it out.");
  }
  if ((one || other) && !isAlike(one, other)) {
    notes.push("Low passage and voyages now share one doctor, and this game had chosen them apart. Check who it is.");
  }
  if (lastRoll?.trial) {
    notes.push(
      `Every roll now counts at once. This game's last, “${lastRoll.title}”, was never kept, and so did not happen. ` +
        `Its seed was ${lastRoll.request?.seed}.`,
    );
  }
  return notes;
}
