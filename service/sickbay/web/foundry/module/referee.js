// The referee's dialog, and what its buttons do.

import { apply, changesDue, describe } from "./apply.js";
import { load, newCampaign, parseCampaign, replaceCampaign, stored, undo } from "./campaign.js";
import { fieldsOf, formFor, leftOut, requestFrom, turnFrom } from "./form.js";
import { drawForm, drawReport, drawTrouble, listenToForm } from "./form-view.js";
import { selection } from "./people.js";
import { play, tellSickList } from "./play.js";
import { fetchRevivals } from "./service.js";
import { el } from "./shared/elements.js";
import { dialogContent, list, notify, row } from "./widgets.js";

/** @import { Saved, Selected } from "../types.js" */
/** @import { Form } from "./form.js" */

const { DialogV2 } = foundry.applications.api;

/** @type {Record<string, { label: string, run(form: Form): Promise<void> }>} */
const BUTTONS = {
  roll: { label: "Roll", run: async (form) => play(await turnFrom(form), form.campaign.tokens) },
  status: { label: "Sick list", run: async (form) => tellSickList(await requestFrom(form)) },
  apply: { label: "Apply…", run: applyToSheets },
  undo: { label: "Undo", run: undo },
  export: { label: "Export", run: exportGame },
  import: { label: "Import…", run: importGame },
  new: { label: "New game…", run: startNewGame },
};

/** @type {foundry.applications.api.DialogV2 | undefined} */
let openDialog;
let isBusy = false;

/** Open the dialog for the tokens now selected. */
export async function openSickbay() {
  if (isBusy) return notify("info", "Sickbay is still busy with the last thing that you asked for.");
  try {
    const { people, skipped } = selection();
    if (skipped.length) notify("warn", `Sickbay skips what is not a person: ${skipped.join(", ")}.`);
    await runDialog(people);
  } catch (error) {
    notify("error", messageOf(error));
  }
}

/**
 * Show the dialog again after each action, until the referee closes it.
 * @param {Selected[]} selected
 */
async function runDialog(selected) {
  let entries = new Map();
  let absent = new Set(); // Unlike other entries, "Left out" lasts for as long as the dialog is open.
  let revivals;
  let trouble = "";
  /** @param {unknown} error */
  function noteTrouble(error) {
    trouble ||= messageOf(error);
    return undefined;
  }
  for (;;) {
    // The dialog opens even if the service does not answer, for Export and Undo.
    const fetched = await fetchRevivals().catch(noteTrouble);
    revivals = fetched ?? revivals;
    const shownGame = stored();
    const saved = load();
    const form = formFor(saved.campaign, selected, absent, revivals);
    for (const field of fieldsOf(form)) field.entered = entries.get(field.name);
    const changes = fetched && (await changesDue(form.campaign, form.everyone).catch(noteTrouble));
    const button = await askForButton(saved, form, Boolean(changes?.length), trouble);
    if (!button) return;
    if (stored() === shownGame) {
      absent = leftOut(form);
      isBusy = true;
      trouble = await button.run(form).then(() => "", messageOf);
      isBusy = false;
    } else {
      trouble = "Another window changed the game, so nothing was done. This is the game as it is now.";
    }
    // Keep what the referee typed, so that a slip can be corrected. Once the game has changed, it no longer applies.
    entries = new Map(stored() === shownGame ? fieldsOf(form).map(({ name, entered }) => [name, entered]) : []);
  }
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {Saved} saved
 * @param {Form} form
 * @param {boolean} hasChanges Whether Apply has anything to do.
 * @param {string} trouble What went wrong last, if anything did.
 */
async function askForButton({ campaign, before, report }, form, hasChanges, trouble) {
  /** @type {Record<string, boolean>} */
  const isHidden = { apply: !hasChanges || Boolean(campaign.unfinished), undo: !before && !campaign.unfinished };
  const offered = Object.entries(BUTTONS).filter(([action]) => !isHidden[action]);
  const pressed = await DialogV2.wait({
    window: { title: "Sickbay" },
    position: { width: 680 },
    content: dialogContent(trouble && drawTrouble(trouble), report.length > 0 && drawReport(report), drawForm(form)),
    buttons: offered.map(([action, { label }]) => ({ action, label })),
    render: (_event, dialog) => {
      if (openDialog !== dialog) openDialog?.close(); // Opening it again replaces it.
      openDialog = dialog;
      listenToForm(dialog.element, form);
    },
  });
  return pressed ? BUTTONS[String(pressed)] : null;
}

/** @param {Form} form */
async function applyToSheets({ campaign, everyone }) {
  const before = stored();
  const shown = (await changesDue(campaign, everyone)).map(describe);
  if (!shown.length) return;
  const isAgreed = await DialogV2.confirm({
    window: { title: "Apply to the sheets" },
    content: dialogContent(el("p", {}, "Sickbay will change these sheets:"), list(shown)),
  });
  if (!isAgreed) return;
  // Another window may have played on, or changed a sheet, while the question was open.
  const changes = await changesDue(campaign, everyone);
  if (stored() !== before || changes.map(describe).join() !== shown.join()) {
    throw new Error("The game or the sheets have changed, so nothing was applied.");
  }
  await apply(changes);
}

async function exportGame() {
  const text = JSON.stringify(load().campaign, null, 2);
  foundry.utils.saveDataToFile(text, "application/json", `sickbay-${game.world.id}.json`);
}

async function importGame() {
  const entered = await askToReplace("Import", row("Exported game", el("input", { type: "file", name: "file" })));
  if (!entered) return;
  const file = entered.get("file");
  if (!(file instanceof File) || !file.name) throw new Error("No file was chosen, so nothing was imported.");
  await replaceCampaign(parseCampaign(await foundry.utils.readTextFromFile(file)));
}

async function startNewGame() {
  const seed = row("Seed, or blank for one that nobody can guess", el("input", { type: "text", name: "seed" }));
  const warning =
    "Players can work out a guessable seed, such as 42 or the ship's name, from the dice in chat. " +
    "It then gives away every later roll.";
  const entered = await askToReplace("Start", seed, el("p", { class: "hint" }, warning));
  if (entered) await replaceCampaign(newCampaign(String(entered.get("seed")).trim() || undefined));
}

/**
 * @param {string} label The button's.
 * @param {HTMLElement[]} parts
 */
function askToReplace(label, ...parts) {
  return DialogV2.prompt({
    window: { title: "Sickbay" },
    content: dialogContent(el("p", {}, "This replaces the game in hand and its medical record."), parts),
    ok: {
      label,
      callback: (/** @type {Event} */ _event, /** @type {HTMLButtonElement} */ { form }) =>
        new FormData(form ?? undefined),
    },
  });
}
