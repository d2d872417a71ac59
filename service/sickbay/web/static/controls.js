// The inputs of each procedure, and the request that they make.

import { el } from "./dom.js";
import { fieldsFor } from "./fields.js";
import { game } from "./game.js";

export const PROCEDURES = {
  "jump-sickness": "Jump sickness",
  "misjump-sickness": "Misjump",
  "low-passage": "Low passage",
  voyage: "Whole voyage",
};

const CHECKS = [["", "entry and exit"], [["entry"], "entry only"], [["exit"], "exit only"]];
const DIFFICULTIES = [["", "as usual"], "easy", "average", "difficult", "formidable", "impossible"];

export function controlsFor(procedure, changed) {
  const inputs = game.inputs[procedure];
  const { text, number, signed, choice } = fieldsFor(inputs, "", changed);
  const begun = procedure === "misjump-sickness" && game.misjump;
  const quality = () => [number("inaccuracy", "Inaccuracy", "0"), signed("jump_roll", "Or the jump roll", "not rolled")];
  const startingTarget = () => signed("target_number", "Starting TN", "usual");
  const medic = () => {
    const { text, number, choice } = fieldsFor((inputs.medic ??= {}), "/medic", changed);
    const skill = (typed) => (/^(none|unskilled)$/i.test(typed) ? null : /^\d+$/.test(typed) ? Number(typed) : typed);
    const shown = inputs.medic.skill === null ? "none" : inputs.medic.skill;
    return [
      text("skill", "Medic's skill, or none", { placeholder: "best aboard", value: shown }, skill),
      number("education", "Medic's EDU", "best aboard"),
      choice("difficulty", "Difficulty", DIFFICULTIES),
    ];
  };
  const fields = {
    "jump-sickness": () => [quality(), choice("checks", "Check on", CHECKS)],
    "misjump-sickness": () => [number("exit_after_day", "Last day in jump", "undecided"), !begun && startingTarget()],
    "low-passage": medic,
    voyage: () => [
      quality(),
      number("exit_after_day", "Days of misjump", "no misjump"),
      startingTarget(),
      number("thaw_after_days", "Days until the thaw", "0"),
      medic(),
    ],
  }[procedure]();

  const rulings = fieldsFor(game.rulings, "/rulings", changed);
  return [
    el("div", { class: "fields" }, fields, !begun && text("seed", "Seed", { placeholder: "new each roll" })),
    el("details", {}, el("summary", {}, "House rules"), el("div", { class: "fields" },
      rulings.choice("characteristic_dm", "Endurance DM", [["", "Mongoose"], ["cepheus", "Cepheus"]]),
      rulings.flag("confirm_catastrophe", "Confirm catastrophes"),
    )),
  ];
}

/** The roster is the record of who has lost what, so it can be edited between the days of a misjump. */
export function requestFor(procedure) {
  const progress = procedure === "misjump-sickness" ? game.misjump?.next : null;
  return structuredClone({ ...game.inputs[procedure], ...progress, rulings: game.rulings, characters: game.roster });
}
