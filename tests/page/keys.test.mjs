import assert from "node:assert/strict";
import { test } from "node:test";
import { isZ } from "../../service/sickbay/web/page/ui/keys.js";

for (const [layout, key, code, expected] of [
  ["US, with Shift", "Z", "KeyZ", true],
  ["Russian", "я", "KeyZ", true],
  ["Russian", "ч", "KeyX", false],
  ["Greek", "ζ", "KeyZ", true],
  ["German", "z", "KeyY", true],
  ["German", "y", "KeyZ", false],
  ["Dvorak", ";", "KeyZ", false],
  ["Polish, with AltGr", "ż", "KeyZ", false],
]) {
  test(`${layout}: ${key} is ${expected ? "" : "not "}Z`, () => assert.equal(isZ({ key, code }), expected));
}
