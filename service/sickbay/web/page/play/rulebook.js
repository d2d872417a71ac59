// The rulebook, as the service gives it.

/** @import { Values } from "../game/patch.js" */
/** @import { Schemas } from "../shared/http.js" */
import { ask } from "./service.js";
import { redrawAll } from "./session.js";

/** @typedef {{name: string, title: string, medic_takes: "difficulty" | "dm", attendant_score: string | null}} Revival */

/** @type {Schemas["Rulebook"] | undefined} */
export let rulebook;

/** Fetch the rulebook, unless it has come already. */
export async function loadRulebook() {
  if (rulebook) return;
  rulebook = await ask("rules");
  redrawAll();
}

/** @param {string} table @returns {Values} */
const revivalTable = (table) => rulebook?.procedures["low-passage"].tables[table].rows ?? {};

/**
 * Each edition's way of revival, the default first. There are none until the rulebook has come.
 * @returns {Revival[]}
 */
export const revivals = () => Object.entries(revivalTable("revivals")).map(([name, row]) => ({ name, ...row }));

/**
 * @param {Values} rulings
 * @returns {Revival | undefined}
 */
export const revivalOf = (rulings) => revivals().find(({ name }) => name === rulings.revival) ?? revivals()[0];

export const difficulties = () => Object.keys(revivalTable("difficulty_multipliers"));

/** The attendant's scores that count in any edition. The editions' odds are shown side by side, so all are asked for. */
export const attendantScores = () => [...new Set(revivals().flatMap(({ attendant_score }) => attendant_score ?? []))];
