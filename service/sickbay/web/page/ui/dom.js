// The page's small parts, and redrawing them without disturbing the referee.

/** @import { Attributes, Child } from "../shared/elements.js" */
import { el, fill } from "../shared/elements.js";

export { el, fill, svg } from "../shared/elements.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export const button = (label, action, attributes = {}) =>
  el("button", { type: "button", onclick: () => void action(), ...attributes }, label);

/** @param {Child[]} children */
export const buttons = (...children) => el("div", { class: "buttons" }, children);

/** @param {Child[]} children */
export const spread = (...children) => el("div", { class: "buttons spread" }, children);

/** @param {Child[]} text */
export const note = (...text) => el("p", { class: "hint" }, text);

/** @param {Child} text With none, there is no note. */
export const faultNote = (text) => (text ? el("p", { class: "fault" }, text) : undefined);

/** @param {Attributes} attributes */
export const textInput = (attributes) =>
  el("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control It must have its id.
 * @param {Child} [fault]
 */
export const labelled = (label, control, fault) =>
  el("div", { class: "field" }, el("label", { for: control.id }, label), control, fault);

/**
 * A tick box whose value is no part of the game's state.
 * @param {string} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => void} onChange
 * @param {string} [id]
 */
export function tickBox(label, checked, onChange, id) {
  const box = el("input", { type: "checkbox", id, checked });
  box.onchange = () => onChange(box.checked);
  return el("label", { class: "field" }, box, label);
}

/** @param {Child[]} fields */
export const fieldGrid = (...fields) => el("div", { class: "fields" }, fields);

/**
 * A disclosure whose contents are built when it is first opened.
 * @param {Child} summary
 * @param {() => Child} contents
 * @param {Attributes} attributes
 */
export function disclosure(summary, contents, attributes = {}) {
  const details = el("details", attributes, el("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(el("div", {}, contents())), { once: true });
  return details;
}

/**
 * Open a disclosure, and build its contents now.
 * @param {Element | null | undefined} details
 */
export function reveal(details) {
  details?.setAttribute("open", "");
  details?.dispatchEvent(new Event("toggle"));
}

/** Open the disclosures that belong on paper. A stylesheet cannot, since their contents may not have been built. */
export function openForPrinting() {
  for (const details of document.querySelectorAll("[data-prints-open] details:not([open])")) {
    reveal(details);
    addEventListener("afterprint", () => details.removeAttribute("open"), { once: true });
  }
}

/**
 * Replace a node's contents. What was open stays open, and the focus stays where it was or nearby.
 * @param {HTMLElement} node
 * @param {Child[]} children
 */
export function redraw(node, ...children) {
  const focused = node.contains(document.activeElement) ? document.activeElement : null;
  const opened = [...node.querySelectorAll("details[open][id]")];
  fill(node, children);
  for (const { id } of opened) reveal(document.getElementById(id));
  if (!focused || focused === document.activeElement) return;
  const successor = focused.isConnected ? focused : document.getElementById(focused.id);
  const nearby = node.querySelector(".primary, [tabindex]") ?? node.closest("[tabindex]");
  /** @type {HTMLElement | null} */ (successor ?? nearby)?.focus({ preventScroll: true });
}

/**
 * Bring a panel to the top of the screen, and give it the focus.
 * @param {HTMLElement} panel
 */
export function goTo(panel) {
  panel.focus({ preventScroll: true });
  panel.scrollIntoView();
}

/** Make the links to the panels work without changing the address, which names the open game. */
export function startShortcuts() {
  for (const link of byId("shortcuts").querySelectorAll("a")) {
    link.onclick = (event) => {
      event.preventDefault();
      goTo(byId(link.hash.slice(1)));
    };
  }
}

/** Make a double click on a button, or Enter held down, count once. Otherwise it would play two days. */
export function ignoreRepeats() {
  /** @param {Event} event @param {boolean} isRepeat */
  const ignore = (event, isRepeat) => {
    const control = event.target instanceof Element && event.target.closest("button:not([data-repeats]), [type=text]");
    if (!isRepeat || !control) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => ignore(event, event.detail > 1), { capture: true });
  addEventListener("keydown", (event) => ignore(event, event.repeat && event.key === "Enter"), { capture: true });
}
