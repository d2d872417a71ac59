// Pasted lists and dropped files. The service reads them, and the referee sees a preview before anything changes.

/** @import { Schemas } from "../shared/http.js" */
/** @import { Reading } from "./preview.js" */
import { personFrom } from "../game/newcomers.js";
import { isSavedGame } from "../game/saved.js";
import { ask, faultsOf, whileBusy } from "../play/service.js";
import { orUndefined } from "../play/storage.js";
import { button, byId, el, fill, inputById, reveal } from "../ui/dom.js";
import { onFilesChosen, readText } from "../ui/files.js";
import { announce } from "../ui/notices.js";
import { loadGame } from "./games.js";
import { showPreview, startPreview } from "./preview.js";

const PASTED_KEY = "sickbay-pasted";

const box = inputById("pasted");

export function startImports() {
  startPreview();
  onFilesChosen("import", "roster-files", readFiles);
  byId("read-pasted").onclick = readPasted;
  box.value = orUndefined(() => sessionStorage.getItem(PASTED_KEY)) ?? "";
  box.oninput = keepPasted;
  if (box.value) reveal(byId("paste"));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    readFiles([...event.dataTransfer.files]);
  });
}

const keepPasted = () => orUndefined(() => sessionStorage.setItem(PASTED_KEY, box.value));

async function readPasted() {
  if (box.value.trim() === "") return announce("Paste some lines first.");
  const reading = await whileBusy(read(new File([box.value], "", { type: "text/plain;charset=utf-8" }), box.value));
  if (!reading) return;
  const faults = reading.faults.map(({ line, detail }) =>
    el("p", { class: "fault" }, line && button(`Line ${line}`, () => selectLine(line), { class: "link" }), detail),
  );
  fill(byId("pasted-faults"), faults);
  if (faults.length > 0) return selectLine(reading.faults[0].line ?? 1);
  showPreview([{ ...reading, onTaken: clearPasted }]);
}

function clearPasted() {
  box.value = "";
  byId("paste").removeAttribute("open");
  keepPasted();
}

/** @param {number} number From 1. */
function selectLine(number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  // Not every browser scrolls to a selection. The box does not wrap, so each line is equally high.
  box.scrollTop = (box.scrollHeight * (number - 2)) / lines.length;
  byId("pasted-faults").scrollIntoView({ block: "nearest" });
}

/** @param {File[]} files */
async function readFiles(files) {
  const readings = [];
  for (const file of files) {
    const text = await readText(file);
    // A warning in the masthead could be hidden by an open preview, so the preview tells of these failures too.
    /** @param {string} detail @returns {Reading} */
    const failed = (detail) => ({ name: file.name, newcomers: [], ignored: [], faults: [{ pointer: "", detail }] });
    if (text === null) readings.push(failed("This cannot be read. Drop files, and not a folder."));
    else if (isSavedGame(text)) loadGame(file.name, text);
    else readings.push((await whileBusy(read(file, text))) ?? failed("Try this file again when Sickbay is back."));
  }
  if (readings.length > 0) showPreview(readings);
}

/**
 * Foundry's actors have a call of their own. Any other JSON may be a roster in the API's own form.
 * @param {string} text
 */
function holdsActors(text) {
  const json = orUndefined(() => JSON.parse(text));
  const first = Array.isArray(json) ? json[0] : json;
  return Boolean(first?.system ?? first?.data ?? first?.items);
}

/**
 * Have the service read a file. There is no reading if it is away.
 * @param {File} file
 * @param {string} text
 * @returns {Promise<Reading | undefined>}
 */
async function read(file, text) {
  const isActor = holdsActors(text);
  try {
    /** @type {Pick<Schemas["ListedRoster"], "characters"> & Partial<Schemas["ListedRoster"]>} */
    const answer = await ask(isActor ? "foundry/characters" : "characters", file);
    const { characters, sources, ignored = [], encoding = "utf-8" } = answer;
    const lines = new TextDecoder(encoding).decode(await file.arrayBuffer()).split(/\r\n?|\n/);
    const guessedEncoding = encoding.startsWith("utf-") ? undefined : encoding;
    const newcomers = characters.map((character, place) => ({
      who: personFrom(character),
      isActor,
      file,
      lines: sources?.[place].lines.map((line) => `Line ${line}: ${lines[line - 1]}`) ?? [],
      otherNames: sources?.[place].other_names ?? [],
    }));
    return { name: file.name, newcomers, ignored, faults: [], guessedEncoding };
  } catch (error) {
    const faults = faultsOf(error);
    return faults.length > 0 ? { name: file.name, newcomers: [], ignored: [], faults } : undefined;
  }
}
