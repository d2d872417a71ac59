// The choice of procedure, its fields, and the buttons that roll it.

/** @import { Reviving } from "../game/game.js" */
/** @import { Action, Procedure } from "../play/procedure.js" */
import { firstFew } from "../game/formats.js";
import { isPreparingRoll, latestEpisode } from "../game/game.js";
import { stateWithout } from "../game/history.js";
import { nextOf } from "../play/procedure.js";
import { abandon, cancelRoll, clearFinished, endHere, roll } from "../play/rolling.js";
import { game, isPlayerLooking, procedureName, record, show, state } from "../play/session.js";
import { labelOf } from "../play/status.js";
import { revivalFields } from "../procedures/doctor.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, el, fieldGrid, inputById, note, redraw } from "../ui/dom.js";
import { showingFaults } from "../widgets/faults.js";
import { fieldsAt, isTypingIn } from "../widgets/fields.js";
import { revealResult, rollAndReveal } from "./result.js";

const form = byId("controls");

export function startControls() {
  for (const { name, title } of Object.values(PROCEDURES)) {
    const radio = el("input", { type: "radio", name: "procedure", id: name, onchange: () => show(name) });
    byId("procedures").append(el("label", {}, radio, title));
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const procedure = PROCEDURES[procedureName];
    const { reviving } = state;
    // A revival that is rolled again goes without a seed, so that the service draws a new one.
    if (reviving) rollAndReveal(reviving.procedure, reviving.isAgain ? { seed: undefined } : {});
    else if (canRoll(procedure)) act(procedure, procedure.actions(nextOf(state, procedure))[0]);
  };
}

/** @param {Procedure} procedure @param {Action} action */
async function act(procedure, { fields = {} }) {
  const before = state;
  await showingFaults(roll(procedure, { fields }));
  if (state !== before && !nextOf(before, procedure)) revealResult();
}

/** @param {Procedure} procedure */
export const canRoll = (procedure) => !inPlaceOfForm(procedure) && !inPlaceOfButtons(procedure);

/** @param {Procedure} procedure */
function inPlaceOfForm(procedure) {
  const { underway, people } = state;
  if (Object.keys(people).length === 0) return note("Add someone to the roster first.");
  if (!underway || underway.procedure === procedure.name || !procedure.passesDays) return undefined;
  const { name, title, occasion } = PROCEDURES[underway.procedure];
  return [
    note(`A ${occasion} is underway. Play it out, end it or abandon it first.`),
    buttons(button(`Go to ${title}`, () => show(name))),
  ];
}

/**
 * The fields stay when the buttons go, since Roll again uses them.
 * @param {Procedure} procedure
 */
function inPlaceOfButtons({ name, occasion, obstacle }) {
  if (state.finished?.procedure !== name) return obstacle?.();
  const title = `Set up another ${occasion}`;
  // The notice has the id of the main button, so that the focus goes to it and not to another button.
  return buttons(
    el("p", { id: "roll", tabindex: -1 }, `The ${occasion} is over.`),
    button(title, () => record({ title }, clearFinished)),
  );
}

export function drawControls() {
  const procedure = PROCEDURES[procedureName];
  inputById(procedureName).checked = true;
  form.hidden = isPlayerLooking();
  byId("procedures").hidden = isPreparingRoll(state);
  if (isTypingIn(form)) return;
  if (form.hidden) redraw(form);
  else if (state.reviving) redraw(form, revivingForm(state.reviving));
  else redraw(form, inPlaceOfForm(procedure) ?? formOf(procedure));
}

/** @param {Reviving} reviving */
function revivingForm({ procedure, keys, isAgain }) {
  const aboard = keys.filter((key) => key in state.people);
  const usesTypedSeed = !isAgain && !nextOf(state, PROCEDURES[procedure]);
  return [
    el("h3", {}, `Revive ${firstFew(aboard, labelOf)} now?`),
    fieldGrid(revivalFields(procedure), usesTypedSeed && seedField(PROCEDURES[procedure])),
    buttons(el("button", { id: "revive", class: "primary" }, "Revive"), button("Cancel", cancelRoll)),
  ];
}

/** @param {Procedure} procedure */
const latestRolls = ({ name }) => latestEpisode(game, name)?.rolls ?? [];

/** @param {Procedure} procedure */
function formOf(procedure) {
  // Once a procedure has finished, its form is that of its last roll.
  const last = state.finished?.procedure === procedure.name ? latestRolls(procedure).at(-1) : undefined;
  const from = (last && stateWithout(game, last)) ?? state;
  const next = nextOf(from, procedure);
  return [
    fieldGrid(procedure.fields(next, from), !next && seedField(procedure)),
    houseRules(),
    inPlaceOfButtons(procedure) ?? buttonsOf(procedure),
  ];
}

/** @param {Procedure} procedure */
function buttonsOf(procedure) {
  const next = nextOf(state, procedure);
  const [usual, ...others] = procedure.actions(next);
  return buttons(
    el("button", { id: "roll", class: "primary" }, usual.label),
    others.map((action, place) => button(action.label, () => act(procedure, action), { id: `roll-${place}` })),
    next && [
      button("End it here", () => endHere(procedure)),
      button("Abandon it", () => abandon(procedure, latestRolls(procedure))),
    ],
  );
}

/** @param {Procedure} procedure */
function seedField({ name }) {
  const warning =
    "Players can find a guessable seed, such as 42 or the ship's name, from the dice. It gives away every later roll.";
  const field = fieldsAt(["inputs", name]).text("seed", "Seed", { placeholder: "new each roll" });
  return el("div", { class: "seed" }, field, note(warning));
}

function houseRules() {
  const { choice, flag } = fieldsAt(["rulings"]);
  const fields = fieldGrid(
    choice("characteristic_dm", "Endurance DM", [
      ["mongoose", "Mongoose"],
      ["cepheus", "Cepheus"],
    ]),
    choice("berth_damage", "Berth damage to", [
      ["chest", "the chest"],
      ["characteristics", "STR, DEX, END"],
    ]),
    flag("confirm_catastrophe", "Confirm catastrophes"),
  );
  return el("details", { id: "house-rules" }, el("summary", {}, "House rules"), fields);
}
