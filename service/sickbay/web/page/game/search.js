// Comparing names as people type them: in any order and case, and with or without accents and apostrophes.

import { folded } from "./formats.js";

const collator = new Intl.Collator("en", { sensitivity: "base" });
const PLAIN_LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AE", "OE"];

/**
 * Unicode does not take Ø or Ł for a letter with an accent, but the browser's collation does.
 * @param {string} letter
 */
const plainLetter = (letter) => PLAIN_LETTERS.find((plain) => collator.compare(plain, letter) === 0) ?? letter;

/**
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const capitals = folded(text.replace(/['‘’´′]/g, "")).toUpperCase();
  return capitals.replace(/(?![A-Z])\p{Script=Latin}/gu, plainLetter).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * Whether a person has every word of a search. A word may be any part of a name, but must begin a word of a mark, or
 * "lee" would find every sleeper. Beside other words a small number must be whole, or "medical 2" would find a UPP.
 * @param {string[]} wanted As `wordsOf` gives them.
 * @param {string} name With their UPP.
 * @param {string} marks
 */
export function isFound(wanted, name, marks) {
  const [inName, inMarks] = [wordsOf(name), wordsOf(marks)];
  return wanted.every((word) => {
    if (wanted.length > 1 && /^\d\d?$/.test(word)) return [...inName, ...inMarks].includes(word);
    return inName.some((each) => each.includes(word)) || inMarks.some((each) => each.startsWith(word));
  });
}
