// Posts results to the chat log. Every browser receives a whisper, so even a whisper holds only what players may know.

/** @import { Message } from "../types.js" */

const PUBLIC_MODES = ["publicroll", "public", "ic"];
const SELF_MODES = ["selfroll", "self"];
const MAX_UNFOLDED_ROLLS = 2;

/** @param {Message[]} messages */
export async function tellChat(messages) {
  const setting = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const mode = String(game.settings.get("core", setting));
  for (const message of messages) {
    const rolls = (message.rolls ?? []).map((data) =>
      Roll.fromData(/** @type {Roll.Data} */ (/** @type {object} */ (data))),
    );
    const content = message.content + (await renderRolls(rolls));
    // Foundry 13 applies the mode only to a message with rolls, so a private one names its readers itself.
    // No rolls are attached to it, because Foundry would then show everyone else that something was rolled.
    const audience = PUBLIC_MODES.includes(mode) ? { rolls } : { whisper: readers(mode) };
    await ChatMessage.create({ content, speaker: { alias: "Sickbay" }, ...audience }, { [setting]: mode });
  }
}

/**
 * Foundry draws a message's rolls only if its content has no elements, so we draw them into the content.
 * @param {Roll.Any[]} rolls
 */
async function renderRolls(rolls) {
  const html = (await Promise.all(rolls.map((roll) => roll.render()))).join("");
  return rolls.length > MAX_UNFOLDED_ROLLS
    ? `<details><summary>${rolls.length} rolls</summary>${html}</details>`
    : html;
}

/** @param {string} mode */
function readers(mode) {
  const users = SELF_MODES.includes(mode) ? [game.user] : game.users.filter((user) => user.isGM);
  return users.map((user) => user.id);
}
