// What the page needs to know of a procedure, and the request that one makes.

/** @import { Values } from "../game/patch.js" */
/** @import { Block, State } from "../game/game.js" */
/** @import { Child } from "../shared/elements.js" */
/** @import { Reported } from "./answers.js" */
import { charactersOf } from "../game/people.js";
import { loadRulebook } from "./rulebook.js";
import { fetchIds } from "./status.js";

/**
 * `next` is there while the procedure is underway.
 * @typedef {object} Procedure
 * @property {string} name Its name in the API.
 * @property {string} title
 * @property {string} [occasion] What one playing of it is called, such as "voyage".
 * @property {(next: Values | undefined, from: State) => Child} fields Its form, for a roll from some state. The values
 * are kept in the state's `inputs`.
 * @property {(next?: Values) => Action[]} actions Its buttons, the usual one first.
 * @property {(inputs: Values, context: Context) => Values} request Its own fields of a request.
 * @property {(story: Story<any>) => Child} result
 * @property {(request: Values, signal: AbortSignal) => Promise<{glance: Child, details: Child}>} [odds]
 * @property {() => Child} [obstacle] What to show in place of its buttons, if it cannot be rolled now.
 * @property {(request: Values, signal: AbortSignal) => Promise<void>} [check] Refuses a roll that the service would
 * allow, but that the referee may not mean.
 * @property {(request: Values) => string[]} [legs] The parts of a jump that it plays. The log numbers jumps by these.
 * @property {string[]} [clearedWhenOver] The inputs that belong to one occasion, such as the last day in jump.
 * @property {boolean} [passesDays] It cannot be played while another that passes days is underway.
 *
 * @typedef {{label: string, fields?: Values}} Action A button, and what it adds to the request.
 * @typedef {{state: State, ids: Record<string, string | undefined>, next?: Values}} Context
 */

/**
 * The answers of one roll, or of all those of a misjump or voyage so far.
 * @template Answer
 * @typedef {object} Story
 * @property {Block} headline Of the whole story, once it is over.
 * @property {boolean} isOver
 * @property {Reported<Answer>[]} answers In summary.
 * @property {Values} [earlier] The days before those, from a version 1 game.
 * @property {() => Promise<Reported<Answer>[]>} inFull The same answers, with every roll.
 * @property {(fields: Values, signal: AbortSignal, place?: number) => Promise<Reported<Answer>>} replayWith
 * Fetch one of them in full, with the same dice and some more fields in its request.
 */

/**
 * The request that carries on a procedure, if it is underway.
 * @param {State} state
 * @param {Procedure} procedure
 */
export const nextOf = ({ underway }, { name }) => (underway?.procedure === name ? underway.next : undefined);

/**
 * A procedure's request. Its roster is always the one in the state, so that edits between rolls count.
 * @param {State} state
 * @param {Procedure} procedure
 * @param {Values} fields What a button, or the players' dice, add to it.
 * @returns {Promise<Values>}
 */
export async function requestFor(state, procedure, fields = {}) {
  const ids = await fetchIds(state);
  await loadRulebook();
  const own = procedure.request(state.inputs[procedure.name] ?? {}, { state, ids, next: nextOf(state, procedure) });
  // Up to version 4, someone could be removed after typing their dice. The service would refuse those, so they go.
  // A roll's id is such as "entry.check:Ana", with the person's id after the colon.
  const aboard = new Set(Object.values(ids));
  const dice = Object.entries(fields.dice ?? {}).filter(([id]) => aboard.has(id.slice(id.indexOf(":") + 1)));
  return {
    ...own,
    ...fields,
    dice: dice.length > 0 ? Object.fromEntries(dice) : undefined,
    rulings: state.rulings,
    characters: charactersOf(state.people),
  };
}
