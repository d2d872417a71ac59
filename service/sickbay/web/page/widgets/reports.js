// Laying out the service's reports. Every sentence and name here is the service's own.

/** @import { Block } from "../play/answers.js" */
/** @import { Story } from "../play/procedure.js" */
/** @import { Child } from "../shared/elements.js" */
/** @import { Schemas } from "../shared/http.js" */
import { updater } from "../play/service.js";
import { button, disclosure, el, fill, note } from "../ui/dom.js";

const CARDS_AT_FIRST = 24;

/**
 * A node that is filled in when its contents arrive.
 * @param {() => Promise<Child>} contents
 */
export function whenFetched(contents) {
  const node = el("div", { class: "stack" }, note("Fetching…"));
  updater((error) => fill(node, note(error.message)))(node, async () => fill(node, await contents()));
  return node;
}

/** @param {Pick<Block, "outcome" | "lines">} block */
export const headline = ({ outcome, lines }) => el("div", { class: "headline" }, el("h3", {}, outcome), notes(lines));

/** @param {string[]} lines */
export const notes = (lines) => lines.map((line) => note(line));

/**
 * Blocks one under another, each with its subject in the margin.
 * @param {Pick<Block, "subject" | "outcome" | "lines">[]} blocks
 */
export function timetable(blocks) {
  const rows = blocks.map(({ subject, outcome, lines }) => {
    const paragraphs = [el("p", { class: "outcome" }, outcome), lines.map((line) => el("p", {}, line))];
    return el("li", {}, el("span", {}, subject), el("div", {}, paragraphs));
  });
  return el("ol", { class: "timetable" }, rows);
}

/**
 * A card for each person in an answer. A crowd gets the rest of its cards on request.
 * @template {{id: string}} Result
 * @param {{results: Result[], report: Block[]}} answer
 * @param {(result: Result, block: Block) => {status?: Child, contents: Child}} describe
 * @param {string} layout
 */
export function cards({ results, report }, describe, layout = "grid") {
  const blocks = new Map(report.map((block) => [block.character, block]));
  /** @param {Result} result */
  function card(result) {
    const block = /** @type {Block} */ (blocks.get(result.id));
    const { status, contents } = describe(result, block);
    return el("li", { class: "card" }, el("header", {}, el("h3", {}, block.subject), status), contents);
  }
  const list = el("ul", { class: `cards ${layout}`, tabindex: -1 }, results.slice(0, CARDS_AT_FIRST).map(card));
  const more = button(`Show all ${results.length}`, () => {
    list.append(...results.slice(CARDS_AT_FIRST).map(card));
    list.focus({ preventScroll: true });
    more.remove();
  });
  return [list, results.length > CARDS_AT_FIRST && more];
}

/**
 * What a block says of someone.
 * @param {Block} block
 * @param {string} [badge] An outcome that their badge gives already.
 */
export function blockText({ outcome, lines }, badge) {
  const said = [outcome !== badge && el("p", { class: "outcome" }, outcome), ...notes(lines)];
  return said.some(Boolean) && el("div", {}, said);
}

/**
 * The rolls anywhere in a person's result. Each procedure keeps them at a different depth.
 * @param {unknown} part
 * @returns {Schemas["Roll"][]}
 */
function rollsIn(part) {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, inner]) => (key === "rolls" ? inner : rollsIn(inner)));
}

/** @param {string} line @param {Schemas["Roll"][]} rolls */
function lineWithDice(line, rolls) {
  const faces = rolls.find(({ purpose }) => line.startsWith(`${purpose}:`))?.faces ?? [];
  const dice = faces.map((face) => el("span", { class: "die", "aria-hidden": "true" }, face));
  return el("li", {}, el("span", {}, line), dice);
}

/**
 * A disclosure of the lines that the full report adds to the summary, with the dice beside them.
 * @param {Story<{results: {id: string}[], rolls?: Schemas["Roll"][]}>} story
 * @param {string | null} character A person's id, or null for the ship.
 */
export function rollsDisclosure({ answers, inFull, earlier }, character) {
  /** @param {Block[]} report */
  const linesIn = (report = []) => report.find((block) => block.character === character)?.lines ?? [];
  async function list() {
    const old = linesIn(earlier?.report).map((line) => lineWithDice(line, []));
    const rows = (await inFull()).map(({ report, results, rolls = [] }, place) => {
      const theirs = character === null ? rolls : rollsIn(results.find(({ id }) => id === character));
      const inSummary = linesIn(answers[place].report);
      const added = linesIn(report).filter((line) => !inSummary.includes(line));
      return added.map((line) => lineWithDice(line, theirs));
    });
    return el("ol", { class: "lines" }, old, rows);
  }
  return disclosure(character === null ? "The ship's rolls" : "Rolls", () => whenFetched(list));
}
