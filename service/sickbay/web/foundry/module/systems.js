// All that differs between the two game systems.

/** @import { Mgt2eActor, Track } from "../types.js" */

/**
 * @typedef {object} GameSystem
 * @property {string[]} people The types of actor that are people.
 * @property {(actor: Actor) => Track[]} tracks Where a sheet keeps its damage, in the order that it heals.
 * @property {() => string | undefined} otherTracks What takes damage in this world, if not STR, DEX and END.
 * @property {(actor: Actor) => Promise<unknown>} markDead
 */

const THREE_SCORES = ["dexterity", "strength", "endurance"];

/** @param {string} score Such as "strength", which is STR. */
export const abbreviate = (score) => score.slice(0, 3).toUpperCase();

/**
 * The points at a path in a sheet, which can hold a number as text, a blank, or one below 0.
 * @param {object} sheet
 * @param {string} path
 */
export function pointsAt(sheet, path) {
  return Math.max(0, Number(foundry.utils.getProperty(sheet, path)) || 0);
}

/**
 * twodsix works out `current`, and who is dead, before effects of type Custom. So a score is used up by whichever
 * comes first: that figure, or the true one.
 * @param {Actor} actor
 * @param {string} name
 * @returns {Track}
 */
function twodsixTrack(actor, name) {
  const score = `system.characteristics.${name}`;
  const [value, damage, current] = ["value", "damage", "current"].map((key) => pointsAt(actor, `${score}.${key}`));
  return { name, path: `${score}.damage`, left: Math.min(current, Math.max(0, value - damage)) };
}

/** Six of twodsix's rulesets keep damage elsewhere. The system itself goes by these two settings. */
function twodsixRuleset() {
  if (game.settings.get("twodsix", "lifebloodInsteadOfCharacteristics")) {
    return { tracks: ["strength", "endurance"], words: "Endurance and Lifeblood" };
  }
  if (game.settings.get("twodsix", "showLifebloodStamina")) {
    return { tracks: ["lifeblood", "stamina"], words: "Stamina and Lifeblood" };
  }
  return { tracks: THREE_SCORES };
}

/** @type {Record<string, GameSystem | undefined>} */
const SYSTEMS = {
  twodsix: {
    people: ["traveller"],
    tracks: (actor) => twodsixRuleset().tracks.map((name) => twodsixTrack(actor, name)),
    otherTracks: () => twodsixRuleset().words,
    markDead: (actor) => actor.toggleStatusEffect("dead", { active: true, overlay: true }),
  },
  mgt2e: {
    people: ["traveller", "npc"],
    tracks(actor) {
      // Most NPCs have a pool of hits instead of damage to each score.
      if (!foundry.utils.getProperty(actor, "system.damage")) {
        return [{ name: "hits", path: "system.hits.damage", left: pointsAt(actor, "system.hits.value") }];
      }
      return THREE_SCORES.map((name) => ({
        name,
        path: `system.damage.${abbreviate(name)}.value`,
        left: pointsAt(actor, `system.characteristics.${abbreviate(name)}.current`),
      }));
    },
    otherTracks: () => undefined,
    // This is what its `setDeadEffect` calls, but that cannot be waited for.
    markDead: (actor) => /** @type {Actor & Mgt2eActor} */ (actor).setEffect("dead", true, true, false, "Bad"),
  },
};

export function gameSystem() {
  const system = SYSTEMS[game.system.id];
  if (!system) throw new Error(`Sickbay works with the twodsix and mgt2e systems, and this is ${game.system.id}.`);
  return system;
}
