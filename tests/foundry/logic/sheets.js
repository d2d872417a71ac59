// Reads and edits a token's sheet as its player would, in either system.

import { getProperty } from "../stand-in/server.js";
import { systemIsDone } from "./table.js";

export const sheetOf = (tokenId, sceneId = "deck") => game.scenes.get(sceneId).tokens.get(tokenId).actor;

function damagePaths({ type }) {
  if (type === "npc") return ["system.hits.damage"];
  if (game.system.id === "mgt2e") return ["STR", "DEX", "END"].map((key) => `system.damage.${key}.value`);
  return ["strength", "dexterity", "endurance"].map((key) => `system.characteristics.${key}.damage`);
}

/** The stored damage to STR, DEX and END, or else to the hits of an mgt2e NPC. */
export function damageOf(tokenId, sceneId) {
  const sheet = sheetOf(tokenId, sceneId);
  return damagePaths(sheet).map((path) => getProperty(sheet.toObject(), path));
}

export async function setDamage(tokenId, points) {
  const sheet = sheetOf(tokenId);
  await sheet.update(Object.fromEntries(damagePaths(sheet).map((path, place) => [path, points[place]])));
  await systemIsDone();
}
