// The roster's filter, the people who are selected on it, and what can be done to them all at once.

/** @import { BatchEdit } from "../game/batches.js" */
import { BATCH_EDITS, groupsOf } from "../game/batches.js";
import { counted } from "../game/formats.js";
import { isPreparingRoll } from "../game/game.js";
import { isAwake, isSleeper, removePeople } from "../game/people.js";
import { isFound, wordsOf } from "../game/search.js";
import { startReviving } from "../play/reviving.js";
import { game, gameKey, record, state } from "../play/session.js";
import { labelOf } from "../play/status.js";
import { button, buttons, byId, el, goTo, inputById, note, redraw } from "../ui/dom.js";
import { arrowKeysIn } from "../ui/keys.js";
import { announce } from "../ui/notices.js";

const filter = inputById("roster-filter");
const placeTabStop = arrowKeysIn(
  byId("roster"),
  ":not(.filtered-out), :focus-within",
  ":scope > input, :scope > * > summary",
);

/** @type {Set<string>} */
let selected = new Set();
let selectedIn = gameKey;

export function startSelection() {
  filter.oninput = drawSelection;
}

export function clearFilter() {
  filter.value = "";
}

/**
 * The tick box that selects someone, for their row.
 * @param {string} key
 */
export function selectionBox(key) {
  const box = el("input", { type: "checkbox", id: `select-${key}` });
  box.onchange = () => {
    if (box.checked) selected.add(key);
    else selected.delete(key);
    drawSelection();
    box.scrollIntoView({ block: "nearest" }); // The selection's buttons may have come up over it.
  };
  return box;
}

/** Bring the rows, the groups and the actions up to date with the filter and the selection. */
export function drawSelection() {
  if (selectedIn !== gameKey) {
    clearFilter();
    selected.clear();
  }
  selectedIn = gameKey;
  selected = new Set([...selected].filter((key) => key in state.people));
  const wanted = wordsOf(filter.value);
  const found = new Set();
  for (const key of Object.keys(state.people)) {
    const box = inputById(`select-${key}`);
    const row = /** @type {HTMLElement} */ (box.parentElement);
    if (wanted.length === 0 || isFound(wanted, textIn(row, ".who, .profile"), marksOf(key, row))) found.add(key);
    row.classList.toggle("filtered-out", !found.has(key));
    box.checked = selected.has(key);
    box.ariaLabel = `Select ${labelOf(key)}`;
  }
  placeTabStop();
  byId("roster-tools").hidden = Object.keys(state.people).length === 0;
  redraw(byId("groups"), found.size > 0 ? groupButtons(found) : note("Nobody matches."));
  redraw(byId("batch"), selected.size > 0 && !isPreparingRoll(state) && actions(found));
}

/** @param {HTMLElement} row @param {string} selector */
const textIn = (row, selector) => [...row.querySelectorAll(selector)].map((part) => part.textContent).join(" ");

/**
 * The marks on someone's row, and the names of their state, which the row may leave unsaid.
 * @param {string} key
 * @param {HTMLElement} row
 */
function marksOf(key, row) {
  const who = state.people[key];
  return `${textIn(row, ".mark")} ${isSleeper(who) ? "sleepers asleep low berths" : ""} ${isAwake(who) ? "awake" : ""}`;
}

/** @param {string} name */
const groupId = (name) => `group-${encodeURIComponent(name)}`;

/** Put the focus on the button that selects those whom an import has added or, if it added nobody, everyone. */
export function goToImported() {
  clearFilter();
  drawSelection();
  scrollToRow(groupsOf(game)["Just imported"][0]);
  (document.getElementById(groupId("Just imported")) ?? byId(groupId("All"))).focus();
}

/** @param {string} [key] */
function scrollToRow(key) {
  const row = document.getElementById(`select-${key}`)?.parentElement;
  if (row) byId("roster").scrollTop = row.offsetTop;
}

/**
 * A button for each group that selects those of its people whom the filter has found.
 * @param {Set<string>} found
 */
function groupButtons(found) {
  const groups = Object.entries(groupsOf(game)).map(([name, everyone]) => {
    const keys = everyone.filter((key) => found.has(key));
    return keys.length > 0 && button(`${name} ${keys.length}`, () => select(keys), { id: groupId(name) });
  });
  return [note("Select"), groups];
}

/** @param {string[]} keys */
function select(keys) {
  selected = new Set(keys);
  drawSelection();
  scrollToRow(keys[0]);
}

/** @param {Set<string>} found */
function actions(found) {
  const keys = [...selected];
  const sleepers = Object.keys(state.people).filter((key) => selected.has(key) && isSleeper(state.people[key]));
  const unseen = keys.filter((key) => !found.has(key)).length;
  const edits = BATCH_EDITS.map((edit) => {
    const concerned = keys.filter((key) => edit.appliesTo(state.people[key]));
    return concerned.length > 0 && button(edit.label, () => editAll(concerned, edit));
  });
  return [
    note(
      `${keys.length} selected`,
      unseen > 0 && `, and the filter hides ${unseen} of them`,
      ". ",
      button("Select none", () => select([]), { class: "link" }),
    ),
    buttons(
      edits,
      sleepers.length > 0 && button("Revive now", () => reviveNow(sleepers)),
      button("Remove", () => removeAll(keys)),
    ),
  ];
}

/** @param {string[]} keys */
function reviveNow(keys) {
  selected.clear();
  startReviving(keys);
  goTo(byId("procedure-panel"));
}

/** @param {string[]} keys */
const whom = (keys) => (keys.length === 1 ? labelOf(keys[0]) : counted(keys.length, "person", "people"));

const hasWakingMedic = () => Object.values(state.people).some((who) => isAwake(who) && who.medical_skill !== undefined);

/** @param {string[]} keys @param {BatchEdit} edit */
function editAll(keys, { label, news, fields }) {
  const hadMedic = hasWakingMedic();
  selected.clear(); // A selection that lingered out of sight could be caught up in the next action.
  record({ title: `${label}: ${whom(keys)}` }, (draft) => {
    for (const key of keys) Object.assign(draft.people[key] ?? {}, fields);
  });
  announce(`${whom(keys)} ${news}.${hadMedic && !hasWakingMedic() ? " Now no medic is awake." : ""}`);
}

/** @param {string[]} keys */
export function removeAll(keys) {
  const names = whom(keys);
  record({ title: `Remove ${names}` }, (draft) => removePeople(draft, keys));
  byId("add").focus({ preventScroll: true });
  announce(`Removed ${names}. Undo brings them back.`);
}
