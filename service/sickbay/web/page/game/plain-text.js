// The log's words as text to paste. A test holds this to what the service writes with `format=text`.

/** @import { Block, Passage, Words } from "./game.js" */

// Roll20 acts on [[rolls]], [links](...), ``code``, @{...}, %{...}, ?{...}, &{...} and #macros.
const ROLL20_MARKUP = /\[(?=\[)|\](?=\()|`(?=`)|[[\]`@%?&#](?=\{)|(?<=\s)#/g;

/** @param {Words[]} words */
export const asText = (words) => words.map((each) => (typeof each === "string" ? each : passageText(each))).join("\n");

/** @param {Passage} passage */
const passageText = ({ heading, blocks }) =>
  blockText(heading, "") + blocks.map((block) => blockText(block, "- ")).join("");

/**
 * A zero-width space keeps a name from being taken for markup. It cannot split an asterisk, so those are made wide.
 * @param {Block} block
 * @param {string} lead
 */
function blockText({ subject, outcome, lines }, lead) {
  const text = [`${lead}${subject}: ${outcome}`, ...lines].join("\n  | ");
  return `${text.replace(ROLL20_MARKUP, "$&\u200b").replace(/\*.*\*/g, (found) => found.replaceAll("*", "＊"))}\n`;
}
