// Asking players for their own dice. A player may be at the keyboard, so this shows only what players may know.

/** @import { Asking } from "../game/game.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Schemas } from "../shared/http.js" */
import { parseDice } from "../game/dice.js";
import { isAlike } from "../game/patch.js";
import { partsOf, reportPath } from "../play/answers.js";
import { requestFor } from "../play/procedure.js";
import { cancelRoll, roll } from "../play/rolling.js";
import { ask, faultsOf, refusal, updater } from "../play/service.js";
import { isPlayerLooking, record, state } from "../play/session.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, el, note, redraw, spread } from "../ui/dom.js";
import { markFaults, showInputFaults, showingFaults } from "../widgets/faults.js";
import { fieldsAt, isTypingIn } from "../widgets/fields.js";
import { rollAndReveal } from "./result.js";

/** @typedef {Schemas["AwaitedRoll"] & {label: string}} Prompt */

const form = byId("dice");
const update = updater((error) => showInputFaults(faultsOf(error)));
/**
 * What is asked for now. It is undefined until the service has said.
 * @type {Prompt[] | undefined}
 */
let prompts;
/**
 * The roll's fields, with the dice that had been sent, when those prompts were given.
 * @type {Asking["fields"] | undefined}
 */
let promptedFor;

export function startAsking() {
  form.onsubmit = (event) => {
    event.preventDefault();
    showingFaults(send({ mayWait: true }));
  };
}

export function drawAsking() {
  const { asking, people, rulings } = state;
  form.hidden = !isPlayerLooking();
  // Remove the fields of dice as soon as they are sent. A player who typed on at once would change those dice.
  if (!isAlike(asking?.fields, promptedFor)) prompts = undefined;
  promptedFor = asking?.fields;
  drawForm();
  // The prompts are asked for again after any edit, since the roll is of the roster as it now stands.
  update(asking && JSON.stringify([asking.fields, people, rulings]), async (signal) => {
    if (!asking) return;
    prompts = await fetchPrompts(asking, signal);
    const mayTakeFocus = !document.activeElement?.closest("#roster-panel, header, dialog");
    drawForm();
    showInputFaults([]);
    if (!mayTakeFocus) return;
    form.scrollIntoView({ block: "nearest" }); // The focus alone may leave the question under the masthead.
    form.querySelector("input")?.focus();
  });
}

/** @param {Asking} asking @param {AbortSignal} signal */
async function fetchPrompts({ procedure, fields }, signal) {
  const request = await requestFor(state, PROCEDURES[procedure], fields);
  /** @type {Reported<Partial<Schemas["Awaiting"]>>} */
  const { awaiting = [], report } = await ask(`${reportPath(procedure)}&audience=player`, request, { signal });
  const labels = partsOf(report).blocks.map(({ subject, outcome }) => `${subject}: ${outcome}`);
  return awaiting.map((awaited, place) => ({ ...awaited, label: labels[place] }));
}

function drawForm() {
  if (isTypingIn(form)) return;
  const { asking } = state;
  const isDone = asking?.isCancelled || prompts?.length === 0;
  redraw(form, asking && (isDone ? handover(asking) : question(asking)));
  markFaults();
}

/** @param {Asking} asking */
function question(asking) {
  const { text } = fieldsAt(["asking", "typed"]);
  const cards = prompts?.map(({ id, label, dice }) => {
    const placeholder = dice.startsWith("1d") ? "the number rolled" : "3 5, or their sum 8";
    return el("li", { class: "card" }, text(id, label, { placeholder }));
  });
  const submit = { id: "use-dice", class: "primary", "aria-disabled": String(!prompts) };
  return [
    el("h2", {}, "Dice, please"),
    note("Type what the dice show, without DMs."),
    prompts && el("ul", { class: "cards grid" }, cards),
    buttons(
      el("button", submit, "Use these dice"),
      button("Roll the rest for me", () => showingFaults(send({ mayWait: false })), { id: "dice-rest" }),
      lastRound(asking) > 0 && button("Back", back, { id: "dice-back" }),
      button("Cancel", cancel, { id: "dice-cancel" }),
    ),
  ];
}

/**
 * The only way back to the referee's screen. Its button is neither focused nor where the last one was, so that a
 * player does not press it by mistake.
 * @param {Asking} asking
 */
const handover = (asking) => [
  el("h2", {}, asking.isCancelled ? "Cancelled" : "Thank you"),
  note(asking.isCancelled ? "Nothing was rolled." : "The dice are in.", " Hand back to the referee."),
  spread(
    buttons(button("Back", back), !asking.isCancelled && button("Cancel", cancel)),
    asking.isCancelled
      ? button("Referee: take over", cancelRoll)
      : button("Referee: show the result", () => rollAndReveal(asking.procedure, asking.fields)),
  ),
];

/** @param {Asking} asking */
const lastRound = ({ sent }) => Math.max(0, ...Object.values(sent));

/**
 * Send whatever has been typed.
 * @param {{mayWait: boolean}} options Whether to ask again for the rest, or have the service roll them.
 */
async function send({ mayWait }) {
  const { asking } = state;
  if (!asking || !prompts?.length) return;
  const { procedure, fields, typed, sent } = asking;
  const given = prompts.map(({ id }) => id).filter((id) => id in typed);
  if (mayWait && given.length === 0) {
    throw refusal(`/dice/${prompts[0].id.replaceAll("~", "~0").replaceAll("/", "~1")}`, "Type the dice first.");
  }
  const dice = { ...fields.dice, ...Object.fromEntries(given.map((id) => [id, parseDice(typed[id])])) };
  const round = Object.fromEntries(given.map((id) => [id, lastRound(asking) + 1]));
  await roll(PROCEDURES[procedure], {
    fields: { ...fields, dice, wait_for_players: mayWait ? undefined : false },
    players: { typed, sent: { ...sent, ...round } },
  });
}

/** Take back a Cancel, or else ask again for the last dice that were sent, with what was typed still there. */
function back() {
  record({ title: "Go back to earlier dice" }, ({ asking }) => {
    if (!asking) return;
    if (asking.isCancelled) {
      delete asking.isCancelled;
      return;
    }
    delete asking.fields.wait_for_players;
    const last = lastRound(asking);
    for (const id of Object.keys(asking.sent).filter((each) => asking.sent[each] === last)) {
      delete asking.sent[id];
      delete asking.fields.dice?.[id];
    }
  });
}

function cancel() {
  record({ title: "Cancel the roll" }, ({ asking }) => {
    if (asking) asking.isCancelled = true;
  });
}
