// The preview of an import: who was read and from which lines, and what taking them would do to the roster.

/** @import { Step } from "../game/game.js" */
/** @import { Import, Newcomer } from "../game/newcomers.js" */
/** @import { Fault, Schemas } from "../shared/http.js" */
import { counted } from "../game/formats.js";
import { admit, effectsOf, findMatches, leaveOutRepeats, rematch, replaceRoster } from "../game/newcomers.js";
import { nameOf } from "../game/people.js";
import { gameKey, onChange, record, state } from "../play/session.js";
import { labelOf } from "../play/status.js";
import { button, buttons, byId, dialogById, el, fill, inputById, note, redraw, tickBox } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { personAtAGlance } from "../widgets/person.js";

/** @typedef {{name: string, newcomers: Newcomer[], ignored: Schemas["IgnoredLine"][], faults: Fault[]}} Reading */

const MAX_SHOWN_LINE_LENGTH = 200;

/**
 * The two ways to take the newcomers, by the ids of their buttons.
 * @type {Record<string, {title: string, take: Import}>}
 */
const IMPORTS = {
  admit: { title: "Import people", take: admit },
  replace: { title: "Replace the roster", take: replaceRoster },
};

const dialog = dialogById("reading");
const heading = byId("reading-title");
const berthAll = inputById("berth-all");
let matchedIn = gameKey;
/** @type {Newcomer[]} */
let newcomers = [];

onChange(() => {
  // The preview's matches refer to the roster of one game, which another tab may be changing.
  if (matchedIn !== gameKey) dialog.close();
  if (dialog.open) drawEffects();
});

/**
 * @param {Reading[]} readings One for each file.
 * @param {() => void} [onTaken]
 */
export function showPreview(readings, onTaken) {
  newcomers = readings.flatMap((reading) => reading.newcomers);
  matchedIn = gameKey;
  leaveOutRepeats(newcomers);
  findMatches(newcomers, state.people);
  const hasPeople = newcomers.length > 0;
  const faults = readings.flatMap(({ name, faults }) =>
    faults.map(({ line, detail }) => withPlace(name, { line }, detail)),
  );
  const ignored = readings.flatMap(({ name, ignored }) => ignored.map((each) => withPlace(name, each, each.text)));
  const list = el("ul", {}, newcomers.map(itemOf));
  fill(heading, hasPeople ? `Read as ${counted(newcomers.length, "person", "people")}` : "Nobody was read");
  fill(
    byId("reading-body"),
    faults.map((fault) => el("p", { class: "fault" }, fault)),
    hasPeople && list,
    ignored.length > 0 && [el("h3", {}, "Not read"), ignored.map((line) => note(line))],
  );
  byId("reading-choices").hidden = !hasPeople;
  berthAll.checked = false;
  inputById("update-all").onchange = () => {
    for (const newcomer of offered()) newcomer.updates = inputById("update-all").checked;
    fill(list, newcomers.map(itemOf));
    drawEffects();
  };
  for (const [id, way] of Object.entries(IMPORTS)) byId(id).onclick = () => takeNewcomers(way, onTaken);
  drawEffects();
  dialog.showModal();
}

const offered = () => newcomers.filter(({ match }) => match);

/** The newcomers as they would be taken. */
function chosen() {
  const kept = newcomers.filter(({ isLeftOut }) => !isLeftOut);
  return berthAll.checked ? kept.map((each) => ({ ...each, who: { ...each.who, low_berth: true } })) : kept;
}

/** Say beside each button what it would do. */
function drawEffects() {
  byId("update-offer").hidden = offered().length === 0;
  inputById("update-all").checked = offered().every(({ updates }) => updates);
  /** @param {string[]} keys */
  const names = (keys) => keys.map((key) => labelOf(key)).join(", ");
  for (const [id, { take }] of Object.entries(IMPORTS)) {
    const { added, updated, removed, losing, woken, killed } = effectsOf(take, state, chosen());
    const warnings = [
      losing.length > 0 && `Loses or overwrites the medical record of ${names(losing)}.`,
      woken.length > 0 && `Wakes ${names(woken)}, with no revival roll.`,
      killed.length > 0 && `Marks ${names(killed)} as dead.`,
    ];
    fill(
      byId(`${id}-effects`),
      note(`Adds ${added.length}, updates ${updated.length} and removes ${removed.length}.`),
      warnings.map((warning) => warning && el("p", { class: "fault" }, warning)),
    );
  }
}

/** @param {{title: string, take: Import}} way @param {() => void} [onTaken] */
function takeNewcomers({ title, take }, onTaken) {
  if (chosen().length === 0) {
    fill(heading, "Everyone is left out");
    return;
  }
  const { added, updated } = effectsOf(take, state, chosen());
  dialog.close();
  /** @type {Step} */
  const step = { title };
  record(step, (draft) => {
    step.imported = take(draft, chosen());
  });
  onTaken?.();
  announce(`Added ${added.length} and updated ${updated.length}. Undo takes it back.`);
}

/**
 * Such as "crew.csv: Line 3: some text".
 * @param {string} file
 * @param {{line?: number | null, column?: number | null}} place
 * @param {string} text
 */
const withPlace = (file, { line, column }, text) =>
  [file, line && `Line ${line}`, column && `Column ${column}`, text].filter(Boolean).join(": ");

/** @param {Newcomer} newcomer @param {number} place */
function itemOf(newcomer, place) {
  const { who, otherNames } = newcomer;
  const choices = buttons();
  /** @param {boolean} isLeftOut */
  function leaveOut(isLeftOut) {
    newcomer.isLeftOut = isLeftOut;
    matchAfresh();
  }
  const drawChoices = () =>
    redraw(choices, updateBox(newcomer), tickBox("Leave out", newcomer.isLeftOut, leaveOut, `leave-out-${place}`));
  function matchAfresh() {
    rematch(newcomer, newcomers, state.people);
    drawChoices();
    drawEffects();
  }
  // Unlike an input, a textarea wraps a long name.
  const name = el("textarea", { rows: 1, spellcheck: "false", "aria-label": `Name of ${nameOf(who)}` }, who.name);
  function rename() {
    who.name = name.value.replace(/\s+/g, " ").trim() || undefined;
    matchAfresh();
  }
  name.oninput = rename;
  /** @param {string} other */
  function useName(other) {
    name.value = other;
    rename();
  }
  const offers = otherNames.map((other) => button(other, () => useName(other), { class: "link" }));
  drawChoices();
  return el(
    "li",
    {},
    el("div", { class: "person" }, personAtAGlance(who, { label: name })),
    offers.length > 0 && note("This name is a guess. It may be: ", offers),
    newcomer.lines.map((line) => el("p", { class: "source" }, line.slice(0, MAX_SHOWN_LINE_LENGTH))),
    choices,
  );
}

/** @param {Newcomer} newcomer */
function updateBox(newcomer) {
  const { match } = newcomer;
  if (!match || !(match in state.people)) return undefined;
  const { upp = "", dead } = state.people[match];
  const label = `Update ${labelOf(match)} ${upp}, who is ${dead ? "dead and stays so" : "on the roster"}`;
  return tickBox(label, newcomer.updates, (updates) => {
    newcomer.updates = updates;
    drawEffects();
  });
}
