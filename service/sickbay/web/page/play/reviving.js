// Starting a revival by name. It is not rolled until the referee has seen its attendant and its odds.

/** @import { Roll } from "../game/game.js" */
import { stateWithout, withRetraction, withStep } from "../game/history.js";
import { isAwake } from "../game/people.js";
import { game, record, save, show, state } from "./session.js";

/**
 * The ship's doctor is proposed as the attendant, unless they are dead or asleep.
 * @param {string[]} keys
 */
export function startReviving(keys) {
  const procedure = state.underway?.procedure === "voyage" ? "voyage" : "low-passage";
  const doctorAboard = state.people[state.doctor?.id];
  const doctor = doctorAboard && !isAwake(doctorAboard) ? undefined : state.doctor;
  const reviving = { procedure, keys, doctor, medic: state.inputs[procedure]?.medic };
  record({ title: "Choose whom to revive" }, (draft) => Object.assign(draft, { reviving }));
  show(procedure);
}

/**
 * Take back a revival by name, and return to its attendant and its odds.
 * @param {Roll} replaced
 */
export function reviveAgain(replaced) {
  const from = stateWithout(game, replaced);
  if (!from) return;
  const reviving = { ...replaced.before.reviving, isAgain: true };
  const step = { title: "Choose whom to revive" };
  save(withStep(withRetraction(game, from), step, (draft) => Object.assign(draft, { reviving })));
}
