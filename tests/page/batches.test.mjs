import assert from "node:assert/strict";
import { test } from "node:test";
import { BATCH_EDITS, groupsOf } from "../../service/sickbay/web/page/game/batches.js";
import { newGame } from "../../service/sickbay/web/page/game/game.js";
import { afterUndo } from "../../service/sickbay/web/page/game/history.js";
import { change, edit } from "./helpers.mjs";

const roll = (game, people) => change(game, { title: "Roll", procedure: "voyage", request: { seed: "s" } }, { people });

test("the just revived are the survivors of the last revival, for as long as they are aboard and awake", () => {
  let game = edit(newGame("Test"), { people: { p3: { low_berth: true }, p4: { low_berth: true } } });
  game = roll(game, { p4: { low_berth: null } });
  game = roll(game, { p3: { low_berth: null }, p5: { low_berth: null }, p6: { low_berth: null, dead: true } });
  game = roll(game, { p1: { loss: 1 } });
  const groups = groupsOf(game);
  assert.deepEqual([groups["Just revived"], groups.Dead, groups.Sleepers], [["p3", "p5"], ["p6"], []]);
  assert.deepEqual(groupsOf(edit(game, { people: { p3: null, p5: { low_berth: true } } }))["Just revived"], []);
  assert.deepEqual(groupsOf(afterUndo(afterUndo(game)))["Just revived"], ["p4"]);
});

test("the just imported are those whom the last import added, and who are still aboard", () => {
  const imported = (game, keys) =>
    change(
      game,
      { title: "Import", imported: keys },
      { people: Object.fromEntries(keys.map((key) => [key, { loss: 1 }])) },
    );
  const game = imported(imported(newGame("Test"), ["p7"]), ["p2", "p8", "p9"]);
  assert.deepEqual(groupsOf(edit(game, { people: { p9: null } }))["Just imported"], ["p8"]);
  assert.deepEqual(groupsOf(imported(game, ["p1"]))["Just imported"], []);
  assert.deepEqual(groupsOf(newGame("Test"))["Just imported"], []);
});

test("each edit is offered only for the living whom it would change", () => {
  const people = [{}, { low_berth: true }, { low_berth: true, stays_frozen: true }, { dead: true, stays_frozen: true }];
  assert.deepEqual(
    people.map((who) => BATCH_EDITS.filter(({ appliesTo }) => appliesTo(who)).map(({ label }) => label)),
    [["Berth", "Stay frozen"], ["Stay frozen"], ["Wake with the rest"], []],
  );
});
