// The game in hand. It is a client setting, which stays in the referee's browser: Foundry sends world settings,
// flags, journals and whispers to every player's.

import { PROCEDURES } from "./procedures.js";
import { findTokens } from "./tokens.js";

/** @import { Campaign, Request, Saved, StoredCampaign } from "../types.js" */

const VERSION = 3;

// One browser's client settings are shared by all the worlds at an address.
const gameKey = () => /** @type {const} */ (`game-${game.world.id}`);
const macroKey = () => /** @type {const} */ (`misjump-${game.world.id}`);

export function registerStorage() {
  for (const key of [gameKey(), macroKey()]) {
    game.settings.register("sickbay", key, { scope: "client", config: false, type: String, default: "" });
  }
}

/**
 * @param {string} [seed]
 * @returns {Campaign}
 */
export function newCampaign(seed) {
  return {
    version: VERSION,
    id: foundry.utils.randomID(),
    seed,
    rulings: { berth_damage: "characteristics" }, // Neither system's sheet has a track for the chest.
    characters: [],
    tokens: {},
    aboard: [],
    playersRoll: false,
    journey: null,
    unfinished: null,
  };
}

/** What is stored, as text, to notice when another window has changed it. */
export function stored() {
  return game.settings.get("sickbay", gameKey());
}

/** @returns {Saved} */
export function load() {
  if (!stored()) return { campaign: firstCampaign(), before: null, report: [] };
  const { campaign, before, report } = JSON.parse(stored());
  return { campaign: upgrade(campaign), before: before && upgrade(before), report };
}

/**
 * Version 2 added `tokens`. From version 3, a misjump has a thaw only if its request plans one.
 * @param {StoredCampaign} campaign
 * @returns {Campaign}
 */
function upgrade(campaign) {
  const upgraded = structuredClone(campaign);
  for (const call of [upgraded.journey, upgraded.unfinished]) {
    if (campaign.version < 3 && call?.procedure === "voyage") keepThaw(call.request);
  }
  return { ...upgraded, version: VERSION, tokens: campaign.tokens ?? findTokens(campaign) };
}

/**
 * Every voyage of an older game has a thaw, which is on the day of the exit unless it says otherwise.
 * @param {Request & { thaw_tried_after_days?: number }} request
 */
function keepThaw(request) {
  request.thaw_after_days ??= 0;
  delete request.thaw_tried_after_days; // The service takes this for a plan, so the thaw could not be called off.
}

/** @param {Saved} saved */
export async function save(saved) {
  await game.settings.set("sickbay", gameKey(), JSON.stringify(saved));
}

/**
 * Change the game, and leave what Undo goes back to as it is.
 * @param {Partial<Campaign>} changes
 */
export async function amend(changes) {
  const saved = load();
  await save({ ...saved, campaign: { ...saved.campaign, ...changes } });
}

/** @param {Campaign} campaign */
export async function replaceCampaign(campaign) {
  await save({ campaign, before: load().campaign, report: [] });
}

/** Take back the last roll, which is the interrupted one if there is one. */
export async function undo() {
  const { campaign, before } = load();
  if (campaign.unfinished) await amend({ unfinished: null });
  else if (before) await save({ campaign: before, before: null, report: [] });
}

/**
 * A new game, which carries on any misjump that Sickbay's script macro left in this browser.
 * @returns {Campaign}
 */
function firstCampaign() {
  const campaign = newCampaign();
  const misjump = game.settings.get("sickbay", macroKey());
  if (!misjump) return campaign;
  /** @type {Request} */
  const request = JSON.parse(misjump);
  return upgrade({
    ...campaign,
    tokens: undefined, // The macro kept none, so `upgrade` finds them.
    rulings: { ...campaign.rulings, ...request.rulings },
    characters: request.characters,
    aboard: request.characters.map((who) => who.id),
    journey: { procedure: "misjump-sickness", request },
  });
}

/**
 * Read an exported game. The service judges its values; this checks only what the dialog needs in order to open.
 * @param {string} text
 * @returns {Campaign}
 */
export function parseCampaign(text) {
  const notOurs = new Error("That file is not a game exported from this module.");
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw notOurs;
  }
  if (file?.version > VERSION) throw new Error("That game is from a newer Sickbay. Update the module to open it.");
  const { version, id, rulings, characters, tokens, aboard, journey, unfinished } = file ?? {};
  const isWhole =
    (version === 1 || ([2, VERSION].includes(version) && tokens instanceof Object)) &&
    typeof id === "string" &&
    rulings instanceof Object &&
    isRoster(characters) &&
    Array.isArray(aboard) &&
    (journey === null || (PROCEDURES[journey?.procedure]?.steps && isRoster(journey.request?.characters))) &&
    (unfinished === null || (PROCEDURES[unfinished?.procedure] && isRoster(unfinished.request?.characters)));
  if (!isWhole) throw notOurs;
  return upgrade(file);
}

/** @param {unknown} characters */
function isRoster(characters) {
  return Array.isArray(characters) && characters.every((who) => typeof who?.id === "string");
}
