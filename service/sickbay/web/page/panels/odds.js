// The odds of the procedure on show, which follow its inputs.

import { nextOf, requestFor } from "../play/procedure.js";
import { updater } from "../play/service.js";
import { isPlayerLooking, procedureName, state } from "../play/session.js";
import { PROCEDURES } from "../procedures/index.js";
import { Refused } from "../shared/http.js";
import { byId, fill, note, redraw } from "../ui/dom.js";
import { showInputFaults } from "../widgets/faults.js";
import { canRoll } from "./controls.js";

const DEBOUNCE_MILLISECONDS = 150;

const update = updater((error) => {
  showInputFaults(error instanceof Refused ? error.faults : []);
  fill(byId("glance"));
  fill(byId("odds"), note(error instanceof Refused ? "No odds until that is put right." : error.message));
}, DEBOUNCE_MILLISECONDS);

/**
 * Whose odds are on show.
 * @type {string | undefined}
 */
let shown;

export function drawOdds() {
  const { inputs, people, doctor, rulings, reviving } = state;
  // A revival by name has the odds of low passage, even in a voyage.
  const procedure = PROCEDURES[reviving ? "low-passage" : procedureName];
  const odds = !isPlayerLooking() && (reviving || canRoll(procedure)) ? procedure.odds : undefined;
  byId("odds-panel").hidden = !odds;
  const toShow = odds ? procedure.name : undefined;
  if (shown !== toShow) {
    fill(byId("glance"));
    fill(byId("odds"));
    showInputFaults([]);
  }
  shown = toShow;
  const key =
    odds &&
    JSON.stringify([shown, inputs[procedure.name], nextOf(state, procedure), people, doctor, rulings, reviving]);
  update(key, async (signal) => {
    if (!odds) return;
    const { glance, details } = await odds(await requestFor(state, procedure), signal);
    showInputFaults([]);
    // The ship's odds stay beside the inputs, since a result may push the rest out of sight.
    fill(byId("glance"), glance);
    redraw(byId("odds"), details);
  });
}
