// Choosing, reading and saving files.

import { byId, el, inputById } from "./dom.js";

/**
 * Make a button ask for files, through a hidden file input.
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(files: File[]) => Promise<void>} take
 */
export function onFilesChosen(buttonId, inputId, take) {
  const input = inputById(inputId);
  byId(buttonId).onclick = () => input.click();
  input.onchange = async () => {
    await take([...(input.files ?? [])]);
    input.value = ""; // Otherwise choosing the same file again would fire no event.
  };
}

/**
 * A file's text, or null if it cannot be read. Unlike `file.text()`, a FileReader knows the UTF-16 that Excel saves.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
export const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });

/** @param {string} name The browser replaces whatever a file's name may not hold. @param {string} content */
export function downloadJson(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
