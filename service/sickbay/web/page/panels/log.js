// The campaign's log: every roll that counts, oldest first, and then those that were undone.

/** @import { Audience, Game, Words } from "../game/game.js" */
/** @import { Entry } from "../game/chronicle.js" */
import { logOf } from "../game/chronicle.js";
import { counted } from "../game/formats.js";
import { asCopy, isRoll } from "../game/game.js";
import { branchesOf, rewoundTo } from "../game/history.js";
import { asText } from "../game/plain-text.js";
import { casualtyLine, titleOf, wordsOf } from "../game/telling.js";
import { game, isPlayerLooking, openAsNew } from "../play/session.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, buttons, byId, disclosure, el, note, redraw, spread } from "../ui/dom.js";
import { announce, copy, reportFailedCopy } from "../ui/notices.js";
import { notes, timetable } from "../widgets/reports.js";

/**
 * What the log was last drawn from. Typing in a field changes none of it.
 * @type {string | undefined}
 */
let drawnFrom;

const entries = () =>
  logOf(game, ({ procedure, rolls }) => PROCEDURES[procedure].legs?.(rolls[0].step.request ?? {}) ?? []);

export function startLog() {
  byId("copy-players-log").onclick = () => copyLog("player");
  byId("copy-referees-log").onclick = () => copyLog("referee");
}

/** @param {Audience} audience */
function copyLog(audience) {
  const log = entries();
  if (log.some(({ rolls }) => rolls.some(({ step }) => step.summary === undefined))) {
    return reportFailedCopy("Sickbay has yet to write the words of some older rolls.");
  }
  copy(log.map(({ when, episode, rolls }) => `== ${when} ==\n${asText(wordsOf(episode, audience, rolls))}`).join("\n"));
}

export function drawLog() {
  const log = entries();
  const branches = branchesOf(game);
  byId("log-panel").hidden = log.length + branches.length === 0 || isPlayerLooking();
  byId("copy-log").hidden = log.length === 0;
  const rolls = log.flatMap((entry) => entry.rolls);
  const contents = JSON.stringify([
    game.name,
    rolls.map(({ step, place }) => [place, step.title, step.request?.seed, step.summary === undefined, !step.facts]),
    log.map(({ episode, rolls }) => [titleOf(episode), casualtyLine(rolls)]),
    branches.map(({ steps }) => steps.length),
  ]);
  if (contents === drawnFrom) return;
  drawnFrom = contents;
  redraw(byId("log"), log.map(entryItem));
  const undone = () => el("ul", {}, branches.map(branchItem));
  redraw(byId("undone-rolls"), branches.length > 0 && disclosure("Rolls that were undone", undone, { id: "branches" }));
}

/** @param {Entry} entry */
function entryItem({ when, episode, rolls }) {
  const title = titleOf(episode);
  const summary = [
    el("span", { class: "when" }, when),
    title,
    el("span", { class: "casualties" }, casualtyLine(rolls)),
  ];
  const goBack = () => openCopy(rewoundTo(game, rolls[0]), `before ${when.toLowerCase()}`);
  const contents = () => [
    wordsOf(episode, "referee", rolls).map((words) => drawWords(words, title, casualtyLine(rolls))),
    buttons(button("Go back to before this, in a copy", goBack)),
  ];
  return el("li", {}, disclosure(summary, contents, { id: `log-${rolls[0].place}` }));
}

/** @param {Words} words @param {string} title @param {string} casualties The entry's line has said these already. */
function drawWords(words, title, casualties) {
  if (typeof words === "string") return el("p", { class: "told" }, words);
  const { subject, outcome, lines } = words.heading;
  const heading = `${subject}: ${outcome}`;
  return [
    el("div", {}, heading !== title && el("h3", {}, heading), notes(lines.filter((line) => line !== casualties))),
    words.blocks.length > 0 && timetable(words.blocks),
  ];
}

/** @param {Game} branch */
function branchItem(branch) {
  const ours = new Set(game.steps);
  const rolls = branch.steps.filter((step) => isRoll(step) && !ours.has(step));
  const text = rolls.length > 0 ? `${counted(rolls.length, "roll")}, up to “${rolls.at(-1)?.title}”` : "Earlier rolls";
  const open = () =>
    openCopy({ ...branch, procedure: rolls.at(-1)?.procedure ?? branch.procedure }, "with undone rolls");
  return el("li", {}, spread(note(text), button("Open in a copy", open)));
}

/** @param {Game} copied @param {string} description */
function openCopy(copied, description) {
  const { name } = game;
  if (!openAsNew(asCopy(copied, description))) return;
  byId("procedure-panel").focus();
  announce(`This is a copy. “${name}” is unchanged, under Games.`);
}
