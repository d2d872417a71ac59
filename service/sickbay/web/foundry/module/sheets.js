// Reads and writes people's sheets. Berth damage stays in the medical record, which heals it. A flag on the actor says
// how much of it is on each track of the sheet too, so that it is neither applied nor counted twice, whichever browser
// or saved game is in use.

import { load, save } from "./campaign.js";
import { callService } from "./service.js";
import { gameSystem, pointsAt } from "./systems.js";
import { actorOf } from "./tokens.js";

/** @import { Campaign, Character, Schemas } from "../types.js" */
/** @typedef {ReturnType<typeof compare>} Sheet */

const MAX_SHEETS_PER_CALL = 50; // A sheet can be tens of kilobytes, and the service limits a body's size.

/**
 * These people's sheets. Anyone who has no sheet is skipped.
 * @param {Campaign} campaign
 * @param {Character[]} people
 */
export function sheetsOf(campaign, people) {
  return people.flatMap((who) => {
    const actor = actorOf(campaign.tokens, who.id);
    // An unlinked token inherits its actor's flags, so a flag names the person as well as the game.
    return actor ? compare(who, actor, `${campaign.id} ${who.id}`) : [];
  });
}

/**
 * Compare a person's record with their sheet. `applied` is the berth damage that is on the sheet now. `chestDamage` is
 * the record's, less any that has been healed on the sheet itself.
 * @param {Character} who
 * @param {Actor} actor
 * @param {string} owner Names this game and this person. A flag that was written for another is ignored.
 */
function compare(who, actor, owner) {
  const flag = actor.getFlag("sickbay", "applied");
  const flagged = flag?.record === owner ? flag.damage : 0;

  // An effect may be aimed at a track's damage. Writing back the figure with effects would make that permanent.
  const stored = actor.toObject();
  const system = gameSystem();
  let applied = 0;
  const tracks = system.tracks(actor).map((track) => {
    const damage = pointsAt(stored, track.path);
    // A flag from module 1.0.0 has no damage by track, so its total is counted against the first tracks in the list.
    const fromBerth = Math.min(damage, flag?.tracks?.[track.name] ?? flagged, flagged - applied);
    applied += fromBerth;
    return { ...track, damage, fromBerth };
  });
  const recorded = who.chest_damage ?? 0;
  const notYetApplied = Math.max(0, recorded - flagged);
  const chestDamage = Math.min(recorded, applied + notYetApplied);
  return { who, actor, owner, tracks, applied, chestDamage, wasHealed: applied < flagged };
}

/**
 * Write the damage and its flag in one update, so that a reload or a failure cannot leave one without the other.
 * @param {Sheet} sheet
 * @param {number[]} shares The berth damage that each track is to hold.
 */
export async function setBerthDamage({ actor, owner, tracks }, shares) {
  const wounds = tracks.flatMap(({ path, damage, fromBerth }, place) =>
    shares[place] === fromBerth ? [] : [[path, damage - fromBerth + shares[place]]],
  );
  const byTrack = Object.fromEntries(tracks.map(({ name }, place) => [name, shares[place]]));
  const flag = { record: owner, damage: sum(shares), tracks: byTrack };
  await actor.update({ ...Object.fromEntries(wounds), "flags.sickbay.applied": flag });
}

/**
 * Save the healing that was done on these sheets, so that a later wound is not taken for the berth's. The game that
 * Undo goes back to is healed too, or Apply would deal the damage again.
 * @param {Sheet[]} sheets
 */
export async function recordHealing(sheets) {
  for (const sheet of sheets.filter(({ wasHealed }) => wasHealed)) {
    const saved = load();
    for (const who of [...saved.campaign.characters, ...(saved.before?.characters ?? [])]) {
      if (who.id === sheet.who.id) who.chest_damage = compare(who, sheet.actor, sheet.owner).chestDamage;
    }
    await save(saved);
    const remaining = sheet.tracks.map(({ fromBerth }) => fromBerth);
    await setBerthDamage(sheet, remaining);
  }
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * The people with the scores, skill and wounds that their sheets have now. Berth damage is given as `chest_damage`
 * alone, and not among their other wounds as well.
 * @param {Sheet[]} sheets
 * @returns {Promise<Character[]>}
 */
export async function readSheets(sheets) {
  /** @type {Schemas["ImportedCharacter"][]} */
  const read = [];
  for (let first = 0; first < sheets.length; first += MAX_SHEETS_PER_CALL) {
    const batch = sheets.slice(first, first + MAX_SHEETS_PER_CALL).map(exportOf);
    const { characters } = /** @type {Schemas["ImportedRoster"]} */ (await callService("foundry/characters", batch));
    read.push(...characters);
  }
  return sheets.map(({ who, chestDamage }, place) => ({ ...who, ...read[place], chest_damage: chestDamage }));
}

/**
 * A sheet as the service reads one: with active effects applied, and without equipment or berth damage.
 * @param {Sheet} sheet
 */
function exportOf({ who, actor, tracks }) {
  const { type, system, items } = actor.toObject(false);
  const exported = JSON.parse(JSON.stringify({ _id: who.id, name: who.name, type, system }));
  exported.items = items.filter((item) => String(item.type) === "skills");
  // twodsix works out its skill levels, effects included, into a field that `toObject` leaves out.
  exported.system.skills = Object.assign({}, foundry.utils.getProperty(actor, "system.skills"));
  for (const { path, fromBerth } of tracks) {
    foundry.utils.setProperty(exported, path, Math.max(0, pointsAt(actor, path) - fromBerth));
  }
  return exported;
}
