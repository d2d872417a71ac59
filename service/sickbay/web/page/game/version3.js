// Saved games of version 3. After a misjump their low berths opened by themselves, on the day of the exit unless the
// referee gave another. They now stay shut unless a thaw is planned, so each old voyage is given that plan. An
// ordinary jump takes no notice of it.

/** @import { Game, State, Step } from "./game.js" */
/** @import { Values } from "./patch.js" */
import { patched } from "./patch.js";
import { upgraded } from "./upgrade.js";

/**
 * @param {Game} old
 * @returns {Game}
 */
export const fromVersion3 = (old) => ({ ...upgraded(old, { state: upgradedState, step: upgradedStep }), version: 4 });

/**
 * A voyage's request with its thaw planned, and without the fields that the service no longer writes.
 * @param {Values} request
 */
function withThaw({ thaw_tried_after_days, jump_sick_seconds, ...request }) {
  return { ...request, thaw_after_days: request.thaw_after_days ?? 0 };
}

/**
 * A roll used to be in the game, but `unseen`, until the referee took over from the players. Now it is simply there.
 * @param {Step & {unseen?: boolean}} step
 * @returns {Step}
 */
const upgradedStep = ({ unseen, ...step }) =>
  step.procedure === "voyage" && step.request ? { ...step, request: withThaw(step.request) } : step;

/**
 * A voyage that has begun takes its thaw from the form, so the form must show it.
 * @param {State} state
 * @returns {State}
 */
function upgradedState(state) {
  const { underway, asking, inputs } = state;
  if (underway?.procedure !== "voyage" && asking?.procedure !== "voyage") return state;
  const planned = patched(state, { inputs: { voyage: { thaw_after_days: inputs.voyage?.thaw_after_days ?? 0 } } });
  return underway ? { ...planned, underway: { ...underway, next: withThaw(underway.next) } } : planned;
}
