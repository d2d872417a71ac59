// The preview of an import: who was read and from which lines, and what taking them would do to the roster.

/** @import { Step } from "../game/game.js" */
/** @import { Import, Newcomer } from "../game/newcomers.js" */
/** @import { Fault, Schemas } from "../shared/http.js" */
import { counted, firstFew } from "../game/formats.js";
import {
  admit,
  effectsOf,
  findMatches,
  isLivingNamesakeOfDead,
  leaveOutRepeats,
  rematch,
  replaceRoster,
} from "../game/newcomers.js";
import { nameOf } from "../game/people.js";
import { gameKey, onChange, record, state } from "../play/session.js";
import { labelOf } from "../play/status.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, dialogById, el, faultNote, fill, inputById, note, redraw, tickBox } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { personAtAGlance } from "../widgets/person.js";
import { goToImported } from "./selection.js";

/**
 * What came of one file, or of a pasted list.
 * @typedef {object} Reading
 * @property {string} name
 * @property {Newcomer[]} newcomers
 * @property {Schemas["IgnoredLine"][]} ignored
 * @property {Fault[]} faults
 * @property {string} [guessedEncoding]
 * @property {() => void} [onTaken]
 */

const MAX_SHOWN_LINE_LENGTH = 200;

const dialog = dialogById("reading");
const heading = byId("reading-title");
const berthAll = inputById("berth-all");
const updateAll = inputById("update-all");
let matchedIn = gameKey;
/** @type {Reading[]} */
let readings = [];
/** @type {Newcomer[]} */
let newcomers = [];

export function startPreview() {
  byId("admit").onclick = () => takeNewcomers("Import people", admit);
  byId("replace").onclick = () => takeNewcomers("Replace the roster", replaceRoster);
  berthAll.onchange = drawEffects;
  updateAll.onchange = () => {
    for (const newcomer of offered()) newcomer.updates = updateAll.checked;
    drawPreview();
  };
  onChange(() => {
    // The preview's matches refer to the roster of one game, which another tab may be changing.
    if (matchedIn !== gameKey) dialog.close();
    if (dialog.open) drawEffects();
  });
}

/**
 * Open the preview, or add to the one that is open.
 * @param {Reading[]} more
 */
export function showPreview(more) {
  readings = dialog.open ? [...readings, ...more] : more;
  berthAll.checked &&= dialog.open;
  newcomers = readings.flatMap((reading) => reading.newcomers);
  matchedIn = gameKey;
  leaveOutRepeats(newcomers);
  findMatches(newcomers, state.people);
  drawPreview();
  dialog.showModal();
  byId("reading-body").scrollTop = 0;
}

function drawPreview() {
  const source = readings.length > 1 ? ` from ${readings.length} files` : "";
  const hasPeople = newcomers.length > 0;
  fill(heading, hasPeople ? `Read as ${counted(newcomers.length, "person", "people")}${source}` : "Nobody was read");
  const problems = readings.flatMap(({ name, faults, guessedEncoding }) => [
    ...faults.map(({ line, detail }) => withPlace(name, { line }, detail)),
    guessedEncoding &&
      `${name} was read as ${guessedEncoding}, which is a guess. If accents look wrong, save it as CSV UTF-8.`,
  ]);
  const ignored = readings.flatMap(({ name, ignored }) =>
    ignored.map((each) => note(withPlace(name, each, each.text))),
  );
  redraw(
    byId("reading-body"),
    problems.map(faultNote),
    ignored.length > 0 && el("details", { open: true }, el("summary", {}, "Not read"), ignored),
    hasPeople && el("ul", {}, newcomers.map(itemOf)),
  );
  byId("reading-choices").hidden = !hasPeople;
  drawEffects();
}

/** Those whom "Update every namesake" ticks. */
const offered = () => newcomers.filter((each) => each.match && !isLivingNamesakeOfDead(each, state.people));

/** The newcomers as they would be taken. */
function chosen() {
  const kept = newcomers.filter(({ isLeftOut }) => !isLeftOut);
  return berthAll.checked ? kept.map((each) => ({ ...each, who: { ...each.who, low_berth: true } })) : kept;
}

/** Say beside each button what it would do. What both would do is said once, to leave room on a phone. */
function drawEffects() {
  byId("update-offer").hidden = offered().length === 0;
  updateAll.checked = offered().every(({ updates }) => updates);
  const [adding, replacing] = [admit, replaceRoster].map((take) => effectsOf(take, state, chosen()));
  const shared = warningsOf(adding).filter((warning) => warningsOf(replacing).includes(warning));
  /** @param {ReturnType<typeof effectsOf>} effects */
  const own = (effects) => [
    note(`Adds ${effects.added.length}, updates ${effects.updated.length} and removes ${effects.removed.length}.`),
    warningsOf(effects).map((warning) => !shared.includes(warning) && faultNote(warning)),
  ];
  fill(byId("shared-effects"), shared.map(faultNote));
  fill(byId("admit-effects"), own(adding), el("p", { class: "fault unread" }, doubts() || undefined));
  fill(byId("replace-effects"), own(replacing));
}

/**
 * The names come last, since a phone may have no room for them all.
 * @param {ReturnType<typeof effectsOf>} effects
 */
function warningsOf({ losing, woken, frozen, killed, ended }) {
  /** @param {string} effect @param {string[]} keys */
  const naming = (effect, keys) => keys.length > 0 && `${effect}: ${firstFew(keys, labelOf)}.`;
  return [
    ended && `Ends the ${PROCEDURES[ended].occasion} that is underway.`,
    naming(`Freezes ${frozen.length} now awake`, frozen),
    naming(`Wakes ${woken.length} with no revival roll`, woken),
    naming(`Marks ${killed.length} as dead`, killed),
    naming(`Loses or overwrites ${counted(losing.length, "medical record")}`, losing),
  ];
}

/** Count what the top of the preview lists, since that scrolls out of sight. */
function doubts() {
  const ignored = readings.flatMap((reading) => reading.ignored);
  const files = readings.filter(({ faults }) => faults.length > 0).length;
  const lines = ignored.filter(({ column }) => !column).length;
  const cells = ignored.length - lines;
  const unread = [
    files && counted(files, "file"),
    lines && `all or part of ${counted(lines, "line")}`,
    cells && counted(cells, "column or cell", "columns or cells"),
  ].filter(Boolean);
  const guess = readings.some(({ guessedEncoding }) => guessedEncoding) ? "Accents were guessed." : "";
  return unread.length > 0 ? `Not read: ${unread.join(", ")}. ${guess}` : guess;
}

/** @param {string} title @param {Import} take */
function takeNewcomers(title, take) {
  if (chosen().length === 0) {
    fill(heading, "Everyone is left out");
    return;
  }
  const { added, updated, removed } = effectsOf(take, state, chosen());
  dialog.close();
  /** @type {Step} */
  const step = { title };
  record(step, (draft) => {
    step.imported = take(draft, chosen());
  });
  for (const { onTaken } of readings) onTaken?.();
  goToImported();
  announce(`Added ${added.length}, updated ${updated.length} and removed ${removed.length}. Undo takes it back.`);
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
  const { upp = "", dead, low_berth } = state.people[match];
  const whereabouts = low_berth ? "in a low berth" : "awake";
  const label = `Update ${labelOf(match)} ${upp}, who is ${dead ? "dead and stays so" : whereabouts}`;
  return tickBox(label, newcomer.updates, (updates) => {
    newcomer.updates = updates;
    drawEffects();
  });
}
