// Showing why a request was refused: beside the field at fault, or else under the controls.

/** @import { Fault } from "../shared/http.js" */
import { faultsOf } from "../play/service.js";
import { onChange, procedureName, state } from "../play/session.js";
import { labelOf } from "../play/status.js";
import { byId, faultNote, fill, reveal } from "../ui/dom.js";
import { fieldId } from "./fields.js";

const NOT_A_MISJUMP =
  "This is for a misjump, and the jump's accuracy does not make it one. Change the accuracy, or clear this.";

/**
 * The page's own words, by a fault's code and the field that it points to, where the service's would name fields of
 * the API.
 * @type {Record<string, string>}
 */
const WORDS = {
  "required endurance": "Give a UPP, or at least END.",
  "required exit_after_day": "Say how many days the misjump lasts. Until then it can go only a step at a time.",
  "conflict exit_after_day": NOT_A_MISJUMP,
  "conflict target_number": NOT_A_MISJUMP,
  "conflict thaw_after_days": NOT_A_MISJUMP,
};

/** @type {Fault[]} */
let rollFaults = [];
/** @type {Fault[]} */
let inputFaults = [];
/** Faults are out of date once the state, or the procedure on show, is no longer this one. */
let seen = { state, procedureName };

onChange(() => {
  if (seen.state !== state || seen.procedureName !== procedureName) rollFaults = [];
  if (seen.procedureName !== procedureName) inputFaults = [];
  seen = { state, procedureName };
});

/**
 * Wait for a roll. If it is refused, show why until the next change, and take the referee there.
 * @param {Promise<void>} rolling
 */
export async function showingFaults(rolling) {
  rollFaults = await rolling.then(() => [], faultsOf);
  openFields(rollFaults);
  markFaults();
  if (rollFaults.length === 0) return;
  const place = /** @type {HTMLElement} */ (document.querySelector("[aria-invalid]") ?? byId("faults"));
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "center" });
}

/**
 * Show what is wrong with the inputs as they stand.
 * @param {Fault[]} faults
 */
export function showInputFaults(faults) {
  inputFaults = faults;
  openFields(faults);
  markFaults();
}

/**
 * The place in the state that a request's JSON Pointer stands for.
 * @param {string} pointer
 */
function pathOf(pointer) {
  const [first, ...rest] = pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (first === "characters" && rest.length > 0) {
    return ["people", Object.keys(state.people)[Number(rest[0])], ...rest.slice(1)];
  }
  if (first === "dice") return ["asking", "typed", ...rest];
  const ofDoctor = [...(state.reviving ? ["reviving"] : []), "doctor", rest[0] ?? "id"];
  const isOfMedic = first === "medic" || first === "thaw_medic";
  if (isOfMedic && document.getElementById(fieldId(ofDoctor))) return ofDoctor;
  return first === "rulings" ? [first, ...rest] : ["inputs", procedureName, first, ...rest];
}

/** @param {Fault[]} faults */
function openFields(faults) {
  for (const path of faults.map(({ pointer }) => pathOf(pointer))) {
    reveal(document.getElementById(fieldId(path.slice(0, 2)))?.closest("details")); // A closed row has no fields yet.
    reveal(document.getElementById(fieldId(path))?.closest("details"));
  }
}

/** @param {Fault} fault */
function wordsFor({ pointer, detail, code }) {
  if (code?.startsWith("medic_")) return `${detail} Choose another doctor.`;
  return WORDS[`${code} ${pointer.split("/").at(-1)}`] ?? detail;
}

/** Mark the faults afresh, since fields that are redrawn lose their marks. */
export function markFaults() {
  for (const control of document.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    fill(byId(`${control.id}:fault`));
  }
  const withoutField = new Set();
  for (const fault of rollFaults.length > 0 ? rollFaults : inputFaults) {
    const text = wordsFor(fault);
    const path = pathOf(fault.pointer);
    const control = document.getElementById(fieldId(path));
    const isOfPerson = path[0] === "people" && path[1] in state.people;
    if (control?.matches("input, select")) {
      control.setAttribute("aria-invalid", "true");
      byId(`${control.id}:fault`).append(`${text} `);
      if (isOfPerson) withoutField.add("Put right what is marked in the roster.");
    } else {
      withoutField.add(isOfPerson ? `${labelOf(path[1])}: ${text}` : text);
    }
  }
  fill(byId("faults"), [...withoutField].map(faultNote));
}
