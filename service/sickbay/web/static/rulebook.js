// The rulings and credits, and the meaning of each condition and outcome, as the API gives them.

import { call } from "./api.js";
import { byId, disclosure, el, fill, note } from "./dom.js";
import { spoken } from "./words.js";

const meanings = new Map();

export const meaningOf = (term) => meanings.get(term) ?? spoken(term);

export async function loadRulebook() {
  const { notice, procedures } = await call("v1/rules");
  const { conditions, conditions_past_endurance } = procedures["misjump-sickness"].tables;
  for (const row of [...conditions.rows, ...conditions_past_endurance.rows]) meanings.set(row.condition, row.meaning);
  for (const [outcome, row] of Object.entries(procedures["low-passage"].tables.outcomes.rows)) meanings.set(outcome, row.meaning);

  const ruling = ({ id, decision, reason }) => [el("dt", {}, id), el("dd", {}, decision, " ", el("span", { class: "hint" }, reason))];
  fill(byId("rulebook"),
    el("ul", { class: "cards grid" }, Object.values(procedures).map(({ title, credit, rulings }) =>
      el("li", {}, el("h3", {}, title), note(credit), disclosure(`Our ${rulings.length} rulings`, () => el("dl", {}, rulings.map(ruling)))))),
    note(notice));
}
