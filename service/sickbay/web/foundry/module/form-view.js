// Draws the referee's form. Foundry keeps only a dialog's HTML, so listeners are added once it is on screen.

import { fieldsOf, shownIn } from "./form.js";
import { el } from "./shared/elements.js";
import { list, row } from "./widgets.js";

/** @import { Block, Field } from "../types.js" */
/** @import { Form } from "./form.js" */

/** @param {Form} form */
export function drawForm({ roll, choices, settings, people }) {
  const fieldRow = (/** @type {Field} */ field) => row(field.label, control(field));
  return [
    fieldRow(roll),
    Object.entries(choices).map(([key, { notes = [], fields }]) =>
      el("fieldset", { "data-roll": key }, notes.length > 0 && el("p", {}, notes.join(" ")), fields.map(fieldRow)),
    ),
    Object.values(settings).map(fieldRow),
    people.length > 0 && peopleTable(people),
  ];
}

/**
 * Keep whatever the referee enters in the form's fields, and show only the chosen roll's fields.
 * @param {HTMLElement} dialog
 * @param {Form} form
 */
export function listenToForm(dialog, form) {
  function showChosenRoll() {
    for (const fieldset of dialog.querySelectorAll("fieldset")) {
      const isShown = fieldset.dataset.roll === shownIn(form.roll) && fieldset.children.length;
      fieldset.style.display = isShown ? "" : "none";
    }
  }
  dialog.addEventListener("input", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    const field = fieldsOf(form).find((each) => each.name === name);
    if (field) field.entered = type === "checkbox" ? checked : value;
    showChosenRoll();
  });
  showChosenRoll();
}

/** @param {Form["people"]} people */
function peopleTable(people) {
  const headings = ["Name", ...Object.values(people[0].fields).map(({ label }) => label)];
  const rows = people.map(({ who, fields }) => {
    const cell = (/** @type {Field} */ field) => el("td", {}, control(field, `${field.label}: ${who.name}`));
    return el("tr", {}, el("th", { scope: "row" }, who.name ?? who.id), Object.values(fields).map(cell));
  });
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  return el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}

/**
 * @param {Field} field
 * @param {string} [label] For a control that has no label on screen.
 */
function control(field, label) {
  const shown = shownIn(field);
  const attributes = { name: field.name, "aria-label": label };
  if (field.options) {
    const options = Object.entries(field.options).map(([value, text]) =>
      el("option", { value, selected: value === shown }, text),
    );
    return el("select", attributes, options);
  }
  if (typeof shown === "boolean") return el("input", { ...attributes, type: "checkbox", checked: shown });
  // Numbers are typed as text, since a number box reports a slip such as "1o" as blank.
  return el("input", { ...attributes, type: "text", value: shown });
}

/** @param {string} trouble One fault to a line. */
export function drawTrouble(trouble) {
  return el(
    "div",
    { role: "alert", style: { border: "2px solid firebrick", fontWeight: "bold" } },
    list(trouble.split("\n")),
  );
}

/** @param {Block[]} report */
export function drawReport([title, ...blocks]) {
  const headline = (/** @type {Block} */ { subject, outcome }) => `${subject}: ${outcome}`;
  const details = blocks.map((block) => [el("p", {}, headline(block)), list(block.lines)]);
  const summary = el("summary", {}, `For your eyes only. ${headline(title)}`);
  return el("details", {}, summary, list(title.lines), details);
}
