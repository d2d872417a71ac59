// Apply: makes the sheets agree with the medical record.
//
// It writes a sheet's damage itself. The systems' own calls for damage each share it between STR and DEX in their own
// way, and mgt2e's ignores augments, so a sheet could be left unconscious or dead where the chat says otherwise.

import { mergeById } from "./people.js";
import { callService } from "./service.js";
import { readSheets, recordHealing, setBerthDamage, sheetsOf, sum } from "./sheets.js";
import { abbreviate, gameSystem } from "./systems.js";

/** @import { Campaign, Character, Status } from "../types.js" */
/** @import { Sheet } from "./sheets.js" */
/** @typedef {Sheet & { shares: number[] }} Change `shares` is the berth damage that each track should hold. */

/**
 * @param {Campaign} campaign
 * @param {Character[]} listed The people in the dialog. After Undo, one may have berth damage but no record.
 * @returns {Promise<Change[]>}
 */
export async function changesDue(campaign, listed) {
  const sheets = sheetsOf(campaign, mergeById(listed, campaign.characters)).filter(
    ({ actor }) => !actor.statuses.has("dead"),
  );
  const deaths = sheets.filter(({ who }) => who.dead).map((sheet) => ({ ...sheet, shares: [] }));

  // A sheet with the right total is checked too. If its other wounds have changed, the damage may have to move.
  const dealsDamage = campaign.rulings.berth_damage === "characteristics" && !gameSystem().otherTracks();
  const wounded = sheets.filter(
    ({ who, applied, chestDamage }) => !who.dead && (chestDamage < applied || (dealsDamage && chestDamage > 0)),
  );
  if (!wounded.length) return deaths;
  const characters = await readSheets(wounded);
  const before = await scoresLeft(characters, "chest");
  const after = await scoresLeft(characters, "characteristics");
  const changes = wounded.map((sheet, place) => ({ ...sheet, shares: sharesOf(sheet, before[place], after[place]) }));
  return [...deaths, ...changes.filter((change) => differences(change).some(Boolean))];
}

/**
 * What the service says is left of each person's STR, DEX and END.
 * @param {Character[]} characters
 * @param {"chest" | "characteristics"} berthDamage Where it goes. On the chest, it lowers no score.
 */
async function scoresLeft(characters, berthDamage) {
  const request = { characters, rulings: { berth_damage: berthDamage } };
  const { results } = /** @type {Status} */ (await callService("status", request));
  return results.map(({ current }) => current);
}

/**
 * Both sets of scores come from the service, since a system's own figure for what is left can overlook an effect.
 * @param {Sheet} sheet
 * @param {Record<string, number>} before STR, DEX and END without the berth damage.
 * @param {Record<string, number>} after The same with it.
 */
function sharesOf({ tracks, chestDamage }, before, after) {
  const hasThreeScores = Object.keys(after).every((score) => tracks.some(({ name }) => name === score));
  if (hasThreeScores) return tracks.map(({ name }) => before[name] - after[name]);
  // Other sheets, such as an NPC's pool of hits, are filled one track at a time, starting with the last in the list.
  const room = tracks.map(({ left, fromBerth }) => left + fromBerth);
  return room.map((capacity, place) => Math.min(capacity, Math.max(0, chestDamage - sum(room.slice(place + 1)))));
}

/**
 * The damage that a change adds to each track. Healing is negative.
 * @param {Change} change
 */
function differences({ tracks, shares }) {
  return shares.map((share, place) => share - tracks[place].fromBerth);
}

/** @param {Change} change */
export function describe(change) {
  const { who, tracks } = change;
  if (who.dead) return `${who.name}: mark as dead`;
  const added = differences(change);
  const damage = sum(added);
  if (damage < 0) return `${who.name}: heal ${-damage} damage`;
  if (damage === 0) {
    const names = tracks.map(({ name }) => abbreviate(name));
    const from = names.filter((_, place) => added[place] < 0).join(" and ");
    const to = names.filter((_, place) => added[place] > 0).join(" and ");
    return `${who.name}: move ${sum(added.filter((points) => points > 0))} damage from ${from} to ${to}`;
  }
  const isFatal = tracks.every(({ left }, place) => added[place] >= left);
  const warning = isFatal ? ". That is all that the sheet has left, so the system may mark them dead" : "";
  return `${who.name}: deal ${damage} damage${warning}`;
}

/** @param {Change[]} changes */
export async function apply(changes) {
  await recordHealing(changes);
  for (const change of changes) {
    await (change.who.dead ? gameSystem().markDead(change.actor) : setBerthDamage(change, change.shares));
  }
}
