// Small parts of dialogs, in Foundry's own style.

import { el } from "./shared/elements.js";

/** @import { Child } from "./shared/elements.js" */

/**
 * There are two divs because Foundry refuses a dialog's content if the outer one has an attribute. The inner one takes
 * the focus. Otherwise a button would have it, and a Space meant to pause the game would press that button.
 * @param {Child[]} children
 */
export function dialogContent(...children) {
  const style = { maxHeight: "70vh", overflowY: "auto" };
  return el("div", {}, el("div", { class: "standard-form", style, tabindex: -1, autofocus: true }, children));
}

/** @param {string[]} lines */
export function list(lines) {
  const items = lines.map((line) => el("li", {}, line));
  return el("ul", {}, items);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function row(label, control) {
  control.id = foundry.utils.randomID();
  const fields = el("div", { class: "form-fields" }, control);
  return el("div", { class: "form-group" }, el("label", { for: control.id }, label), fields);
}

/**
 * @param {"info" | "warn" | "error"} kind
 * @param {string} text
 */
export function notify(kind, text) {
  ui.notifications[kind](foundry.utils.escapeHTML(text));
}
