import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutApiAdvice } from "../../service/sickbay/web/page/game/formats.js";

test("advice on what to post is dropped, and the reason before it and a name with backticks are kept", () => {
  const kept = "Dr. `Doc` Ana is dead, and cannot attend.";
  const advice = 'As `thaw_medic`, name someone aboard with {"id": ...}, or describe someone else.';
  assert.equal(withoutApiAdvice(`${kept} ${advice}\n- Day 2`), `${kept}\n- Day 2`);
});
