import { readFileSync } from "node:fs";
import { withStep } from "../../service/sickbay/web/page/game/history.js";
import { overwrite, patched } from "../../service/sickbay/web/page/game/patch.js";
import { procedureNames } from "../../service/sickbay/web/page/game/shape.js";

for (const name of ["jump-sickness", "misjump-sickness", "low-passage", "voyage", "recovery"]) procedureNames.add(name);

/** The text of a game that a released page saved. */
export const saved = (name) => readFileSync(new URL(`games/${name}.json`, import.meta.url), "utf8");

/** Add a step that applies a patch. */
export const change = (game, step, patch, replaced) =>
  withStep(game, step, (draft) => overwrite(draft, patched(draft, patch)), replaced);

export const edit = (game, patch) => change(game, { title: "Edit" }, patch);

/** A seeded source of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
