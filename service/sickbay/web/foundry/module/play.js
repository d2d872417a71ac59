// One roll, from the referee's request to the chat log.

import { amend, load, save } from "./campaign.js";
import { tellChat } from "./chat.js";
import { mergeById } from "./people.js";
import { askPlayer } from "./players.js";
import { labelOf, PROCEDURES } from "./procedures.js";
import { callService } from "./service.js";
import { actorOf } from "./tokens.js";
import { notify } from "./widgets.js";

/** @import { Answer, Campaign, Request, Tokens, Turn, Waiting } from "../types.js" */

/**
 * Play a turn. It is saved as unfinished until it is in chat, so after a reload it goes on with the same dice.
 * @param {Turn} asked
 * @param {Tokens} tokens The game's unlinked tokens, including any that join in this turn.
 */
export async function play(asked, tokens) {
  const turn = structuredClone(asked);
  for (;;) {
    // Keeping the first answer's seed lets the calls below repeat this roll, for the chat and for the referee.
    const answer = /** @type {Answer | Waiting} */ (await send(turn, "format=report&audience=player&detail=summary"));
    turn.request = "awaiting" in answer ? answer.next : { ...turn.request, seed: answer.seed };
    await amend({ unfinished: turn, tokens });
    if (!("awaiting" in answer)) break;
    await collectDice(turn, answer);
  }
  const forPlayers = /** @type {Answer} */ (await send(turn, "format=foundry"));
  const forReferee = /** @type {Answer} */ (await send(turn, "format=report&detail=summary"));
  if (forReferee.left_frozen?.length) {
    forReferee.report[0].lines.push(
      `To open berths, choose "${forReferee.next ? "Revive sleepers now" : "Low passage"}".`,
    );
  }
  await tellChat(forPlayers.messages);
  const before = { ...load().campaign, unfinished: null };
  await save({ campaign: campaignAfter(before, turn, forPlayers), before, report: forReferee.report });
}

/**
 * Tell the chat how these people are. It changes nothing, so there is nothing for Undo to take back.
 * @param {Request} request
 */
export async function tellSickList(request) {
  const { messages } = /** @type {Answer} */ (await callService("status?format=foundry", request));
  await tellChat(messages);
}

/**
 * @param {Turn} turn
 * @param {string} query
 */
function send({ procedure, request }, query) {
  /** @param {string} pointer */
  function nameOf(pointer) {
    const [, field, place] = pointer.split("/");
    return field === "characters"
      ? (request.characters[Number(place)]?.name ?? undefined)
      : labelOf({ procedure, request }, pointer);
  }
  return callService(`${procedure}?${query}&advice=false`, request, { nameOf });
}

/**
 * Ask for every awaited roll at once, and add the faces to the turn. The seed rolls for anyone who gives none.
 * @param {Turn} turn
 * @param {Waiting} waiting
 */
async function collectDice(turn, { awaiting, report }) {
  const { request } = turn;
  // The prompts come from the players' report, because `awaiting` has target numbers that may be secret.
  const [, ...prompts] = report;
  const names = new Set(prompts.map(({ subject }) => subject));
  notify("info", `Sickbay is waiting for the dice of ${[...names].join(", ")}.`);
  const { tokens } = load().campaign;
  const asking = awaiting.map(async ({ id, character, dice }, place) => {
    const { subject: name, outcome: text } = prompts[place];
    const faces = await askPlayer(actorOf(tokens, character), { name, text, dice });
    if (load().campaign.unfinished?.request.seed !== request.seed) {
      throw new Error("Another window finished or dropped this roll while it waited for dice.");
    }
    const roller = request.characters.find((who) => who.id === character);
    if (faces) request.dice = { ...request.dice, [id]: faces };
    else if (roller) roller.rolls_own_dice = false;
    await amend({ unfinished: turn });
  });
  await Promise.all(asking);
}

/**
 * The game once a turn has been answered.
 * @param {Campaign} campaign
 * @param {Turn} turn
 * @param {Answer} answer
 * @returns {Campaign}
 */
function campaignAfter(campaign, { procedure, continuesJourney, playersRoll }, { onward, next }) {
  const { keepsCrew, steps } = PROCEDURES[procedure];
  const journey = next ? { procedure, request: next } : null;
  const ids = onward.characters.map((who) => who.id);
  return {
    ...campaign,
    // Every step of a journey gives the same onward seed. Taking it again could repeat a roll made between two steps.
    seed: continuesJourney ? campaign.seed : onward.seed,
    rulings: onward.rulings,
    characters: mergeById(campaign.characters, onward.characters),
    aboard: keepsCrew && campaign.aboard.length ? campaign.aboard : ids,
    playersRoll,
    journey: steps ? journey : campaign.journey,
  };
}
