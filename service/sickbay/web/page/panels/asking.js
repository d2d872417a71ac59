// Asking players for their own dice. A player may be at the keyboard, so this shows only what players may know.

/** @import { Asking } from "../game/game.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Schemas } from "../shared/http.js" */
import { changedDice, lastRound, parseDice, takeBackLastRound } from "../game/dice.js";
import { isAlike } from "../game/patch.js";
import { partsOf, reportPath } from "../play/answers.js";
import { requestFor } from "../play/procedure.js";
import { cancelRoll, roll } from "../play/rolling.js";
import { ask, faultsOf, refusal, updater } from "../play/service.js";
import { isPlayerLooking, record, state } from "../play/session.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, el, faultNote, labelled, note, redraw, textInput } from "../ui/dom.js";
import { markFaults, showInputFaults, showingFaults } from "../widgets/faults.js";
import { fieldsAt, isTypingIn } from "../widgets/fields.js";
import { rollAndReveal } from "./result.js";

/** @typedef {Schemas["AwaitedRoll"] & {question: string, label: string}} Prompt */

/** What the referee types to take over. No tap can do that, and nor can a player who types more dice. */
const WATCHWORD = "ref";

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
  // A dropped file could change the roster, or open another game.
  const refuseDrop = (/** @type {Event} */ event) => {
    if (!isPlayerLooking()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("drop", refuseDrop, { capture: true });
}

export function drawAsking() {
  const { asking } = state;
  form.hidden = !isPlayerLooking();
  byId("roster-panel").inert = isPlayerLooking();
  // Another tab may have asked for dice while this one had a dialog open.
  if (isPlayerLooking()) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Remove the fields of dice as soon as they are sent. A player who typed on at once would change those dice.
  if (!isAlike(asking?.fields, promptedFor)) prompts = undefined;
  promptedFor = asking?.fields;
  drawForm();
  update(asking && JSON.stringify(asking.fields), async (signal) => {
    if (!asking) return;
    prompts = await fetchPrompts(asking, signal);
    drawForm();
    showInputFaults([]);
    form.scrollIntoView({ block: "nearest" }); // The focus alone may leave the question under the masthead.
    form.querySelector("ul")?.querySelector("input")?.focus();
  });
}

/** @param {Asking} asking @param {AbortSignal} signal */
async function fetchPrompts({ procedure, fields }, signal) {
  const request = await requestFor(state, PROCEDURES[procedure], fields);
  /** @type {Reported<Partial<Schemas["Awaiting"]>>} */
  const { awaiting = [], report } = await ask(`${reportPath(procedure)}&audience=player`, request, { signal });
  const { blocks } = partsOf(report);
  return awaiting.map((awaited, place) => {
    const { subject, outcome } = blocks[place];
    const purpose = awaited.patient ? `${awaited.purpose} for ${awaited.patient}` : awaited.purpose;
    return { ...awaited, question: `${subject}: ${outcome}`, label: `${subject} (${purpose})` };
  });
}

function drawForm() {
  if (isTypingIn(form)) return;
  const { asking } = state;
  const isDone = asking?.isCancelled || prompts?.length === 0;
  redraw(form, asking && (isDone ? handover(asking) : questions(asking)));
  markFaults();
}

/** @param {Asking} asking */
function questions(asking) {
  const { text } = fieldsAt(["asking", "typed"]);
  const cards = prompts?.map(({ id, question, dice }) => {
    const placeholder = dice.startsWith("1d") ? "the number rolled" : "3 5, or their sum 8";
    return el("li", { class: "card" }, text(id, question, { placeholder }));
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
 * The only way back to the referee's screen.
 * @param {Asking} asking
 */
function handover(asking) {
  const { isCancelled, procedure, fields } = asking;
  const input = textInput({ id: "take-over", autocapitalize: "off", autocorrect: "off" });
  input.oninput = () => {
    if (input.value.trim().toLowerCase() !== WATCHWORD) return;
    input.value = ""; // If the roll fails, the word can be typed again.
    if (isCancelled) cancelRoll();
    else rollAndReveal(procedure, fields);
  };
  return [
    el("h2", {}, isCancelled ? "Cancelled" : "Thank you"),
    note(isCancelled ? "Nothing was rolled." : "The dice are in.", " Hand back to the referee."),
    changedDice(asking).map(faultNote),
    buttons(button("Back", back), !isCancelled && button("Cancel", cancel)),
    labelled(`Referee: type “${WATCHWORD}” to ${isCancelled ? "take over" : "show the result"}`, input),
  ];
}

/**
 * Send whatever has been typed.
 * @param {{mayWait: boolean}} options Whether to ask again for the rest, or have the service roll them.
 */
async function send({ mayWait }) {
  const { asking } = state;
  if (!asking || asking.isCancelled || !prompts?.length) return;
  const { procedure, fields, typed, sent } = asking;
  const given = prompts.filter(({ id }) => id in typed);
  if (mayWait && given.length === 0) {
    throw refusal(`/dice/${prompts[0].id.replaceAll("~", "~0").replaceAll("/", "~1")}`, "Type the dice first.");
  }
  const dice = { ...fields.dice, ...Object.fromEntries(given.map(({ id }) => [id, parseDice(typed[id])])) };
  const round = Object.fromEntries(given.map(({ id }) => [id, lastRound(asking) + 1]));
  const labels = { ...asking.labels, ...Object.fromEntries(given.map(({ id, label }) => [id, label])) };
  await roll(PROCEDURES[procedure], {
    fields: { ...fields, dice, wait_for_players: mayWait ? undefined : false },
    players: { typed, sent: { ...sent, ...round }, labels },
  });
}

/** Take back a Cancel, or else ask again for the last dice that were sent, with what was typed still there. */
function back() {
  record({ title: "Go back to earlier dice" }, ({ asking }) => {
    if (asking?.isCancelled) delete asking.isCancelled;
    else if (asking) takeBackLastRound(asking);
  });
}

function cancel() {
  record({ title: "Cancel the roll" }, ({ asking }) => {
    if (asking) asking.isCancelled = true;
  });
}
