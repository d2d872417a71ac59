// Who is aboard: the selected tokens, and their entries in the medical record.

import { gameSystem } from "./systems.js";
import { actorOf } from "./tokens.js";

/** @import { Campaign, Character, Selected } from "../types.js" */

/** The selected people, and the names of whatever else is selected. */
export function selection() {
  /** @type {Map<string, Selected>} */
  const people = new Map();
  const skipped = [];
  for (const { actor, id, name, document } of canvas.tokens?.controlled ?? []) {
    if (!id || !actor?.id || !isPerson(actor)) skipped.push(name);
    else if (actor.isToken) people.set(id, { id, name, uuid: document.uuid });
    else if (!people.has(actor.id)) people.set(actor.id, { id: actor.id, name });
  }
  return { people: [...people.values()], skipped };
}

/** @param {Actor} actor */
function isPerson(actor) {
  return gameSystem().people.includes(actor.type);
}

/**
 * The people to list in the dialog, and whether each is left out unless the referee says otherwise.
 * @param {Campaign} campaign
 * @param {Character[]} selected
 * @param {Set<string>} absent The ids of those whom the referee has left out already.
 */
export function listedPeople(campaign, selected, absent) {
  const wanted = selected.filter(({ id }) => !absent.has(id));
  const record = new Map(campaign.characters.map((who) => [who.id, who]));
  const lastTime = campaign.aboard.flatMap((id) => record.get(id) ?? []);
  // During a voyage or misjump, the crew is those who are on it, whichever tokens happen to be selected.
  const travellers = campaign.journey?.request.characters;
  // Otherwise the crew is the selection, or else those who took part last, or else the players' characters.
  const crew = travellers ?? [wanted, lastTime].find((people) => people.length) ?? playerCharacters();
  const crewIds = new Set(crew.map((who) => who.id));
  return mergeById(crew, selected).map(({ id, name }) => {
    const dead = record.get(id)?.dead || actorOf(campaign.tokens, id)?.statuses.has("dead");
    return { who: { ...record.get(id), id, name, dead }, isLeftOut: !crewIds.has(id) };
  });
}

/**
 * Everyone in either list, in order. If both lists have an id, the newer entry is kept.
 * @param {Character[]} older
 * @param {Character[]} newer
 */
export function mergeById(older, newer) {
  return [...new Map([...older, ...newer].map((who) => [who.id, who])).values()];
}

/** @returns {Character[]} */
function playerCharacters() {
  const actors = game.users.contents.flatMap((user) => user.character ?? []);
  return actors.filter(isPerson).map(({ id, name }) => ({ id, name }));
}
