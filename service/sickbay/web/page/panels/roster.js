// The roster: a row for each person, which opens to edit them.

/** @import { Person } from "../game/people.js" */
import { abbreviated } from "../game/health.js";
import { isAlike } from "../game/patch.js";
import { addPerson, copyOf, isAwake, isSleeper, SCORES, WOUNDS } from "../game/people.js";
import { updater } from "../play/service.js";
import { record, redrawAll, state } from "../play/session.js";
import { labelOf, learnStatuses, rosterKeyOf, statusOf } from "../play/status.js";
import {
  button,
  buttons,
  byId,
  disclosure,
  el,
  fieldGrid,
  fill,
  inputById,
  redraw,
  reveal,
  tickBox,
} from "../ui/dom.js";
import { fieldId, fieldsAt, isTypingIn } from "../widgets/fields.js";
import { personAtAGlance } from "../widgets/person.js";
import { clearFilter, drawSelection, removeAll, selectionBox } from "./selection.js";

const DEBOUNCE_MILLISECONDS = 100;

const update = updater(undefined, DEBOUNCE_MILLISECONDS);

/**
 * The rows on show, so that a long roster is not rebuilt for one edit.
 * @type {Map<string, {who: Person, about: object, row: HTMLElement}>}
 */
let drawn = new Map();

export function startRoster() {
  byId("add").onclick = () => {
    const names = new Set(Object.values(state.people).map((who) => who.name));
    let number = Object.keys(state.people).length + 1;
    while (names.has(`Traveller ${number}`)) number++;
    add({ name: `Traveller ${number}`, upp: "777777" });
  };
}

/** @param {Person} who */
function add(who) {
  let key = "";
  clearFilter();
  record({ title: `Add ${who.name}` }, (draft) => {
    key = addPerson(draft, who);
  });
  reveal(byId(fieldId(["people", key])));
  inputById(fieldId(["people", key, "name"])).select();
}

export function drawRoster() {
  drawRows();
  update(rosterKeyOf(state), async (signal) => {
    const labels = () => Object.keys(state.people).map((key) => labelOf(key));
    const before = labels();
    if (before.length > 0) await learnStatuses(signal);
    // Other panels show labels too, but a needless redraw would close a list that the referee has open.
    if (isAlike(before, labels())) drawRows();
    else redrawAll();
  });
}

function drawRows() {
  const before = drawn;
  drawn = new Map();
  for (const [key, who] of Object.entries(state.people)) {
    const old = before.get(key);
    const about = { label: labelOf(key), status: statusOf(key), isDoctor: state.doctor?.id === key };
    const isReused = old && (old.who === who || isTypingIn(old.row));
    const row = isReused ? old.row : rowOf(key);
    if (old?.who !== who || !isAlike(old.about, about)) refresh(row, key, personAtAGlance(who, about));
    drawn.set(key, { who, about, row });
  }
  const rows = [...drawn.values()].map(({ row }) => row);
  const list = byId("roster");
  if (rows.length !== list.children.length || rows.some((row) => !row.isConnected)) redraw(list, rows);
  fill(byId("headcount"), headcount(Object.values(state.people)));
  drawSelection();
}

/**
 * Bring a row up to date without rebuilding its fields, which may be in use or not yet built.
 * @param {HTMLElement} row
 * @param {string} key
 * @param {unknown[]} glance
 */
function refresh(row, key, glance) {
  fill(row.getElementsByTagName("summary")[0], glance);
  const ticks = { sick: state.people[key].sick === true, doctor: state.doctor?.id === key };
  for (const [name, checked] of Object.entries(ticks)) {
    const box = inputById(fieldId(["people", key, name]));
    if (box) box.checked = checked;
  }
}

/** @param {Person[]} people */
function headcount(people) {
  const awake = people.filter(isAwake).length;
  const asleep = people.filter(isSleeper).length;
  const dead = people.length - awake - asleep;
  return `${awake} awake, ${asleep} in low berths${dead > 0 ? `, ${dead} dead` : ""}`;
}

/** @param {string} key */
function rowOf(key) {
  const details = disclosure("", () => editorOf(key), { id: fieldId(["people", key]) });
  return el("li", {}, selectionBox(key), details);
}

/**
 * Change the fields that follow from an edited one.
 * @param {Person} who
 * @param {string} edited
 */
function keepConsistent(who, edited) {
  if (edited === "loss" && !who.loss) who.sick = undefined;
  if (edited === "low_berth" && !who.low_berth) who.stays_frozen = undefined;
  if (edited === "stays_frozen" && who.stays_frozen) who.low_berth = true;
}

/** @param {string} key */
function editorOf(key) {
  const { text, number, signed, flag, choice } = fieldsAt(["people", key], (draft, edited) =>
    keepConsistent(draft.people[key], edited),
  );
  /** @param {string} title @param {unknown[]} fields */
  const group = (title, ...fields) =>
    el("details", { id: fieldId(["people", key, title]) }, el("summary", {}, title), fieldGrid(fields));
  return [
    fieldGrid(
      text("name", "Name"),
      text("upp", "UPP", { placeholder: "777777", autocapitalize: "characters" }),
      number("medical_skill", "Medical skill", "none"),
      choice("susceptibility", "Jump sickness", [
        ["normal", "normal"],
        ["susceptible", "susceptible"],
        ["highly_susceptible", "highly susceptible"],
      ]),
      flag("low_berth", "In a low berth"),
      flag("stays_frozen", "Stays frozen"),
      flag("rolls_own_dice", "Rolls own dice"),
      doctorBox(key),
    ),
    group(
      "Health",
      WOUNDS.map((wound) => number(wound, `Wounds to ${abbreviated(wound)}`, "0")),
      number("loss", "Lost to misjump", "0"),
      number("chest_damage", "Chest damage", "0"),
      number("healing_delay_days", "Days before healing", "0"),
      number("skin_days", "Days of ashen skin", "0"),
      number("motor_days", "Days of low Agility", "0"),
      flag("sick", "Misjump sick"),
      flag("overworked", "Works while sick"),
      flag("needs_surgery", "Needs surgery"),
      flag("dead", "Dead"),
    ),
    group(
      "Scores and dice",
      SCORES.map((score) => number(score, abbreviated(score), "from UPP")),
      signed("sickness_dm", "Jump sickness DM", "0"),
      text("id", "Id for dice", { placeholder: "the name" }),
    ),
    buttons(
      button("Duplicate", () => add(copyOf(state.people[key], state.people))),
      button("Remove", () => removeAll([key])),
    ),
  ];
}

/** @param {string} key */
function doctorBox(key) {
  /** @param {boolean} isDoctor */
  const choose = (isDoctor) =>
    record({ title: "Choose the ship's doctor" }, (draft) => {
      draft.doctor = isDoctor ? { id: key } : undefined;
    });
  return tickBox("Ship's doctor", state.doctor?.id === key, choose, fieldId(["people", key, "doctor"]));
}
