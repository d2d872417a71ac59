// What the page tells the referee, in the masthead, which is always in sight.
// News fades, and a warning stays until its cause has gone.

import { button, byId, dialogById, el, faultNote, fill, inputById } from "./dom.js";

const NEWS_SECONDS = 5;

let newsTimer = 0;
/** @type {Map<string, HTMLElement>} */
const warnings = new Map();

// The masthead grows with each warning. Whatever is scrolled to, or already has the focus, must stay below it.
new ResizeObserver(([{ target }]) => {
  const { height } = target.getBoundingClientRect();
  document.documentElement.style.scrollPaddingTop = `${height + 8}px`;
  const focused = document.querySelector("main :focus");
  const top = focused?.getBoundingClientRect().top ?? 0;
  if (top > 0 && top < height) focused?.scrollIntoView({ block: "start" });
}).observe(byId("masthead"));

/** @param {string} text */
export function announce(text) {
  fill(byId("status"), text).title = text;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => fill(byId("status")), NEWS_SECONDS * 1000);
}

/**
 * @param {string} cause A warning replaces any other with the same cause.
 * @param {string} text
 * @param {string} label Of the button that removes it.
 * @param {() => void} [action] What else that button does.
 */
export function warn(cause, text, label = "Dismiss", action) {
  if (warnings.get(cause)?.firstChild?.textContent === text) return;
  clearWarning(cause);
  const dismiss = button(label, () => {
    clearWarning(cause);
    action?.();
  });
  const warning = el("div", {}, faultNote(text), dismiss);
  warnings.set(cause, warning);
  byId("warnings").append(warning);
}

/** @param {string} cause */
export function clearWarning(cause) {
  warnings.get(cause)?.remove();
  warnings.delete(cause);
}

/** @param {string} text */
export async function copy(text) {
  clearWarning("copy");
  try {
    await navigator.clipboard.writeText(text);
    announce("Copied.");
  } catch {
    // Over plain HTTP there is no clipboard.
    inputById("copied").value = text;
    dialogById("copy-by-hand").showModal();
    inputById("copied").select();
  }
}

/**
 * Say that there was nothing to copy, and empty the clipboard. It may hold the referee's secrets, and be about to be
 * pasted to the players.
 * @param {string} reason
 */
export async function reportFailedCopy(reason) {
  let clipboard = "The clipboard is now empty.";
  try {
    await navigator.clipboard.writeText("");
  } catch {
    clipboard = "Take care: the clipboard still holds whatever you copied before.";
  }
  warn("copy", `Nothing was copied. ${reason} ${clipboard}`);
}
