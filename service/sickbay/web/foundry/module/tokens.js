// Finds the sheet behind a person's id. That id is the actor's for a linked token, and the token's own for an unlinked
// one. A token's id is unique only within its scene, so a game also keeps the UUID of each unlinked token.

/** @import { Selected, StoredCampaign, Tokens } from "../types.js" */

/**
 * People whose token has been deleted have no sheet, and play on from the record.
 * @param {Tokens} tokens
 * @param {string} id
 * @returns {Actor | undefined}
 */
export function actorOf(tokens, id) {
  if (!tokens[id]) return game.actors.get(id);
  const token = /** @type {TokenDocument | null} */ (fromUuidSync(tokens[id]));
  return token?.actor ?? undefined;
}

/**
 * Give each selected person their id in this game. If a token in another scene already has it, the UUID is used.
 * @param {Tokens} known
 * @param {Selected[]} selected
 */
export function identify(known, selected) {
  const tokens = { ...known };
  const idsByUuid = new Map(Object.entries(known).map(([id, uuid]) => [uuid, id]));
  const people = selected.map(({ id, name, uuid }) => {
    if (!uuid) return { id, name };
    const idInGame = idsByUuid.get(uuid) ?? (id in tokens ? uuid : id);
    tokens[idInGame] = uuid;
    return { id: idInGame, name };
  });
  return { tokens, people };
}

/**
 * Find the tokens of a game that was stored without their UUIDs. Of several with one id, prefer the one that has this
 * game's berth damage, and then the one in view.
 * @param {StoredCampaign} campaign
 * @returns {Tokens}
 */
export function findTokens({ id: gameId, characters, unfinished }) {
  const found = [...characters, ...(unfinished?.request.characters ?? [])].flatMap(({ id }) => {
    const candidates = [canvas.scene, ...game.scenes].flatMap((scene) => scene?.tokens.get(id) ?? []);
    const damaged = candidates.find(({ actor }) => actor?.getFlag("sickbay", "applied")?.record.startsWith(gameId));
    const token = damaged ?? candidates[0];
    return token ? [[id, token.uuid]] : [];
  });
  return Object.fromEntries(found);
}
