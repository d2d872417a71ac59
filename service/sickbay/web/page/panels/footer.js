// The foot of the page: the rulings and credits, the operator's notice, and the Foundry module's address.

/** @import { Schemas } from "../shared/http.js" */
import { counted } from "../game/formats.js";
import { loadRulebook, rulebook } from "../play/rulebook.js";
import { updater } from "../play/service.js";
import { byId, disclosure, el, fill, note } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

export async function startFooter() {
  const manifest = new URL("foundry/module.json", location.href).href;
  fill(byId("manifest"), manifest);
  byId("copy-manifest").onclick = () => copy(manifest);
  await updater()("rulebook", loadRulebook);
  if (!rulebook) return;
  fill(
    byId("rulebook"),
    el("ul", { class: "cards grid" }, Object.values(rulebook.procedures).map(creditItem)),
    note(rulebook.notice),
    rulebook.operator_notice && el("p", { id: "operator-notice", class: "hint" }, rulebook.operator_notice),
  );
}

/** @param {Schemas["Procedure"]} procedure */
function creditItem({ title, credit, rulings }) {
  const terms = rulings.map(({ id, decision, reason }) => [
    el("dt", {}, id),
    el("dd", {}, decision, " ", el("span", { class: "hint" }, reason)),
  ]);
  const ours = disclosure(`Our ${counted(rulings.length, "ruling")}`, () => el("dl", {}, terms));
  return el("li", {}, el("h3", {}, title), note(credit), ours);
}
