// Form fields. Each edits one value of a request and carries its JSON Pointer, so that faults can find it.
// The server does all the checking.

import { byId, el, fill } from "./dom.js";
import { spoken } from "./words.js";

let serial = 0;

export const asNumber = (text) => (/^[+-]?\d+$/.test(text) ? Number(text) : text);

/** Make the fields for the values in `target`, which sits at `base` in the request. */
export function fieldsFor(target, base, changed) {
  function field(key, label, control, read) {
    const id = `field-${serial++}`;
    control.id = id;
    control.dataset.pointer = `${base}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    control.setAttribute("aria-describedby", `${id}-fault`);
    control.oninput = () => {
      const value = read();
      if (value === "" || value === false) delete target[key];
      else target[key] = value;
      changed?.();
    };
    const fault = el("p", { id: `${id}-fault`, class: "fault" });
    return el("div", { class: `field ${control.type}` }, el("label", { for: id }, label), control, fault);
  }

  function text(key, label, attributes = {}, parse = String) {
    const input = el("input", { type: "text", autocomplete: "off", spellcheck: "false", value: target[key], ...attributes });
    return field(key, label, input, () => parse(input.value.trim()));
  }

  return {
    text,
    number: (key, label, placeholder) => text(key, label, { inputmode: "numeric", placeholder }, asNumber),
    // A phone's number pad has no minus.
    signed: (key, label, placeholder) => text(key, label, { placeholder }, asNumber),
    flag(key, label) {
      const box = el("input", { type: "checkbox", checked: target[key] === true });
      return field(key, label, box, () => box.checked);
    },
    /** `choices` are values or [value, label] pairs. The first is the default, and is not sent. */
    choice(key, label, choices) {
      const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, spoken(choice)]));
      const select = el("select", {}, pairs.map(([value, name]) => el("option", { selected: `${value}` === `${target[key]}` }, name)));
      return field(key, label, select, () => (select.selectedIndex ? pairs[select.selectedIndex][0] : ""));
    },
  };
}

/** Put each fault beside its field, and the rest under the controls. Give the first faulty field. */
export function showFaults(faults, among = "*") {
  const controls = new Map([...document.querySelectorAll(`${among}[data-pointer]`)].map((node) => [node.dataset.pointer, node]));
  const noteOf = (control) => byId(`${control.id}-fault`);
  for (const control of controls.values()) {
    control.removeAttribute("aria-invalid");
    fill(noteOf(control));
  }
  const loose = [];
  for (const { pointer, detail } of faults) {
    const control = controls.get(pointer);
    if (!control) {
      loose.push(pointer === "/characters" ? "The roster needs from 1 to 2,000 people." : detail);
      continue;
    }
    control.setAttribute("aria-invalid", "true");
    noteOf(control).append(`${detail} `);
    control.closest("details")?.setAttribute("open", "");
  }
  if (loose.length < faults.length) loose.push("Put right the fields that are marked.");
  fill(byId("faults"), loose.map((detail) => el("p", { class: "fault" }, detail)));
  return document.querySelector("[aria-invalid]");
}
