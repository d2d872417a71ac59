// Showing the dice that were thrown, and asking players for theirs.

import { disclosure, el } from "./dom.js";
import { asNumber, fieldsFor } from "./fields.js";
import { counted, nameIn, signed, spoken } from "./words.js";

const modifiersOf = (roll) => roll.modifiers.map((dm) => el("span", { class: "mark" }, `${signed(dm.value)} ${spoken(dm.source)}`));

function arithmetic(roll) {
  const bareSum = roll.modifiers.reduce((sum, dm) => sum - dm.value, roll.total);
  const faces = roll.faces.length ? roll.faces.map((face) => el("span", { class: "die" }, face)) : bareSum;
  const verdict = roll.target !== null && ` against ${roll.target}, ${roll.success ? "✓ good" : "✗ bad"}`;
  return el("li", {}, el("span", { class: "purpose" }, `${roll.purpose}: ${roll.dice}${roll.supplied ? ", own dice" : ""}`),
    el("span", { class: "sum" }, faces, modifiersOf(roll), el("span", {}, "= ", el("b", {}, roll.total), verdict)));
}

export const rollsOf = (rolls, whose = "") =>
  rolls.length > 0 && disclosure(whose + counted(rolls.length, "roll"), () => el("ol", { class: "rolls" }, rolls.map(arithmetic)));

/** "3 5" and "3+5" are two faces, and "8" is a sum. Anything else goes to the server to be refused. */
function readFaces(typed) {
  const numbers = typed.split(/[\s,+]+/).map(asNumber);
  return numbers.length > 1 ? numbers : numbers[0];
}

export function askForDice(awaiting, roster, send) {
  const dice = {};
  const { text } = fieldsFor(dice, "/dice");
  const asks = awaiting.map((roll) => {
    const name = nameIn(roster, roll.character);
    return el("li", { class: "card" }, text(roll.id, `${name}: ${roll.purpose}, ${roll.dice}`, {}, readFaces),
      el("p", { class: "sum" }, modifiersOf(roll), `against ${roll.target}`));
  });
  const onsubmit = (event) => {
    event.preventDefault();
    send(dice);
  };
  return el("form", { class: "ask", onsubmit },
    el("p", {}, "Dice, please. Type the faces (3 5) or their sum (8), without DMs."),
    el("ul", { class: "cards grid" }, asks),
    el("button", { class: "primary" }, "Use these dice"));
}
