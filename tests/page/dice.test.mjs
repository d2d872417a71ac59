import assert from "node:assert/strict";
import { test } from "node:test";
import { changedDice, takeBackLastRound } from "../../service/sickbay/web/page/game/dice.js";

/** Send each throw for one roll, going back between them. After a null, nothing more is sent. */
function toldOf(...throws) {
  const asking = { fields: { dice: { other: [7] } }, sent: { other: 1 }, labels: { onset: "Ana" } };
  for (const [place, dice] of throws.entries()) {
    if (place > 0) takeBackLastRound(asking);
    if (dice) [asking.fields.dice.onset, asking.sent.onset] = [dice, 2];
  }
  return changedDice(asking);
}

test("a die counts as changed if it was ever different or was withdrawn, and not if it was only sent again", () => {
  assert.deepEqual(toldOf([9]), []);
  assert.deepEqual(toldOf([4, 5], [4, 5]), []);
  assert.deepEqual(toldOf([9], [4, 6], [9]), ["Dice changed for Ana: 9, then 4+6, then 9."]);
  assert.deepEqual(toldOf([12], null), ["Dice changed for Ana: 12, then taken back."]);
});
