import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame } from "../../service/sickbay/web/page/game/game.js";
import { addPerson, copyOf } from "../../service/sickbay/web/page/game/people.js";

test("copies, and copies of copies, are numbered on from the original", () => {
  const { start } = newGame("Test", [{ name: "Marine", id: "Marine" }]);
  for (const key of ["p1", "p2", "p3", "p1"]) addPerson(start, copyOf(start.people[key], start.people));
  assert.deepEqual(
    Object.values(start.people).map(({ name }) => name),
    ["Marine", "Marine (2)", "Marine (3)", "Marine (4)", "Marine (5)"],
  );
});

test("a copy does not take a number that the service has given a namesake, or will", () => {
  for (const second of [{ name: "Marine" }, { name: "Marine", id: "Marine (2)" }]) {
    const people = { p1: { name: "Marine" }, p2: second };
    assert.equal(copyOf(people.p1, people).name, "Marine (3)");
  }
});

test("a copy has the scores and the berth, but no id, wounds or record", () => {
  const kept = { upp: "787A96", medical_skill: 1, low_berth: true, stays_frozen: true };
  const who = { ...kept, name: "Ana", id: "7", source: "7", loss: 2, sick: true, strength_damage: 1, dead: true };
  assert.deepEqual(copyOf(who, { p1: who }), { ...kept, name: "Ana (2)" });
});
