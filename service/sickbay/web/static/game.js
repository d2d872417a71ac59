// The game in hand, which the browser keeps and which can be saved to a file.

import { announce, el } from "./dom.js";

const FORMAT = "sickbay-game";
const VERSION = 1;

const sample = () => ({
  format: FORMAT,
  version: VERSION,
  roster: [
    { name: "Captain", upp: "789A98" },
    { name: "Pilot", upp: "6B6875", susceptibility: "susceptible" },
    { name: "Engineer", upp: "A7C864" },
    { name: "Doctor", upp: "577CB7", medical_skill: 3 },
    { name: "Colonist", upp: "868655", low_berth: true },
    { name: "Old prospector", upp: "554763", low_berth: true },
  ],
  procedure: "jump-sickness",
  inputs: { "jump-sickness": { inaccuracy: 2 }, "misjump-sickness": {}, "low-passage": {}, voyage: {} },
  rulings: {},
  misjump: null, // Once begun: {request, next, answers}, with the last request and every answer.
});

export const game = sample();

const isObject = (value) => value?.constructor === Object;

/** Replace the game with a saved one, or throw and leave it as it is. */
export function open(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error("That file is not a saved game: it is not JSON in UTF-8.");
  }
  if (saved?.format !== FORMAT) throw new Error("That file is not a saved game.");
  if (saved.version > VERSION) throw new Error("That game was saved by a newer Sickbay.");
  const procedures = Object.keys(sample().inputs);
  const isWhole =
    Array.isArray(saved.roster) &&
    procedures.includes(saved.procedure) &&
    [...saved.roster, saved.rulings, ...procedures.map((name) => saved.inputs?.[name])].every(isObject) &&
    (saved.misjump === null || saved.misjump?.answers?.every?.((answer) => answer?.days && answer.results));
  if (!isWhole) throw new Error("That saved game is damaged.");
  Object.assign(game, saved);
}

export function recall() {
  try {
    const kept = localStorage.getItem(FORMAT);
    if (kept) open(kept);
  } catch (error) {
    announce(`The last game could not be opened. ${error.message}`);
  }
}

export function keep() {
  try {
    localStorage.setItem(FORMAT, JSON.stringify(game));
  } catch {
    announce("This browser cannot keep the game. Use Save game before you leave.");
  }
}

export function download() {
  const href = URL.createObjectURL(new Blob([JSON.stringify(game)], { type: "application/json" }));
  el("a", { href, download: "sickbay-game.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
