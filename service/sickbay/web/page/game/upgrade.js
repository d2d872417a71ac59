// What the migrations from older versions of a game share.

/** @import { Game, State, Step } from "./game.js" */
import { allSteps, statesOf } from "./game.js";
import { difference } from "./patch.js";

/**
 * @typedef {object} Upgrade
 * @property {(state: State) => State} state
 * @property {(step: Step, before: State, after: State) => Step} step It is given the states as upgraded.
 */

/**
 * Upgrade every state and step of a game, including those that were undone or set aside.
 * @param {Game} old
 * @param {Upgrade} upgrade
 * @returns {Game}
 */
export function upgraded(old, upgrade) {
  const steps = upgradedSteps(old.start, allSteps(old), upgrade);
  const played = old.steps.length;
  return {
    ...old,
    start: upgrade.state(old.start),
    steps: steps.slice(0, played),
    undone: steps.slice(played).reverse(),
  };
}

/**
 * @param {State} start
 * @param {Step[]} steps
 * @param {Upgrade} upgrade
 * @returns {Step[]}
 */
function upgradedSteps(start, steps, upgrade) {
  const oldStates = statesOf(start, steps);
  const states = oldStates.map(upgrade.state);
  return steps.map((step, place) => {
    const [before, after] = states.slice(place, place + 2);
    const setAside = step.setAside && upgradedSteps(oldStates[place], step.setAside, upgrade);
    return { ...upgrade.step(step, before, after), changes: difference(before, after), setAside };
  });
}
