// Players' own dice, as they are typed.

/** @import { Asking } from "./game.js" */
import { parseNumber } from "../shared/numbers.js";
import { setAt } from "./patch.js";

/**
 * "3 5" and "3+5" are two faces. "8" is a list of one, which the service takes for a sum.
 * @param {string} typed
 */
export const parseDice = (typed) =>
  typed
    .split(/[\s,+]+/)
    .filter(Boolean)
    .map(parseNumber);

/** @param {Asking} asking */
export const lastRound = ({ sent }) => Math.max(0, ...Object.values(sent));

/**
 * Take back the last dice that were sent, and remember them. What was typed stays in its fields.
 * @param {Asking} asking It is changed in place.
 */
export function takeBackLastRound(asking) {
  const { fields, sent } = asking;
  const last = lastRound(asking);
  delete fields.wait_for_players;
  for (const id of Object.keys(sent).filter((each) => sent[each] === last)) {
    const dice = fields.dice?.[id];
    if (dice) setAt(asking, ["takenBack", id], [...(asking.takenBack?.[id] ?? []), dice]);
    delete sent[id];
    delete fields.dice?.[id];
  }
}

/**
 * A sentence for each die that a player changed. By trying several, a player can find a secret TN and then pass it.
 * @param {Asking} [asking]
 */
export const changedDice = (asking) =>
  Object.entries(asking?.takenBack ?? {}).flatMap(([id, earlier]) => {
    const tries = [...earlier, asking?.fields.dice?.[id]].map((dice) => dice?.join("+") ?? "taken back");
    const changes = tries.filter((dice, place) => dice !== tries[place - 1]);
    return changes.length > 1 ? `Dice changed for ${asking?.labels?.[id] ?? id}: ${changes.join(", then ")}.` : [];
  });
