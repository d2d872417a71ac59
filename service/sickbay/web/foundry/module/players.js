// Players' own dice: the referee's browser asks, and the player's rolls.

import { el } from "./shared/elements.js";
import { dialogContent, notify } from "./widgets.js";

/** @import { Prompt } from "../types.js" */

const TIMEOUT_MS = 60_000;

/**
 * The player who is present and owns this sheet, preferring the one whose character it is.
 * @param {Actor | undefined} actor
 */
export function playerOf(actor) {
  const owners = game.users.filter((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
  return owners.find((user) => user.character?.id === actor?.id) ?? owners[0];
}

/**
 * Ask a person's player for a roll. Return the faces, or null if they are away, decline or send what dice cannot show.
 * @param {Actor | undefined} actor
 * @param {Prompt} prompt
 */
export async function askPlayer(actor, prompt) {
  const player = playerOf(actor);
  if (!player) return null;
  const faces = await player.query("sickbay.roll", prompt, { timeout: TIMEOUT_MS }).catch(() => null);
  const [count, sides] = prompt.dice.split("d").map(Number);
  const isFace = (/** @type {number} */ face) => Number.isInteger(face) && face >= 1 && face <= sides;
  return Array.isArray(faces) && faces.length === count && faces.every(isFace) ? faces : null;
}

/**
 * Runs in the player's browser. Any user can send this question, so it must reveal and change nothing.
 * @param {Prompt} prompt
 */
export async function rollWhenAsked({ name, text, dice }) {
  if (!/^\dd(6|20)$/.test(dice)) return null;
  const choice = await foundry.applications.api.DialogV2.wait({
    window: { title: "Sickbay" },
    content: dialogContent(el("p", {}, `${name}: ${text}`)),
    buttons: [
      { action: "roll", label: `Roll ${dice}`, default: true },
      { action: "decline", label: "Roll for me" },
    ],
    render: (_event, dialog) => void setTimeout(() => dialog.close(), TIMEOUT_MS),
  });
  if (choice !== "roll") return null;
  const roll = await new Roll(dice).evaluate();
  const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  notify("info", `You rolled ${faces.join(" + ")} for ${name}.`);
  return faces;
}
