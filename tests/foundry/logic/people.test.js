// Who takes part, and what is read from their sheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeWorld } from "../stand-in/world.js";
import { damageOf, setDamage } from "./sheets.js";
import { CREW, SYSTEMS, sickbay, sitDown } from "./table.js";

for (const system of SYSTEMS) {
  test(`${system}: linked tokens are one person, unlinked ones are several, and the rest are skipped`, async () => {
    const table = await sitDown({ system });
    const skipped = table.open(["robot", "ana", "ana2", "guard1", "guard2", "raft", "crate"]);
    await table.roll("Jump sickness");
    assert.deepEqual(table.campaign.aboard, ["Ana", "guard1", "guard2"]);
    assert.deepEqual(skipped, ["Robot", "Raft", "Crate"]);
  });
}

test("a token that has no id yet is skipped", async () => {
  const table = await sitDown();
  table.open(["ana", "guard1"]);
  canvas.tokens.controlled[1].id = null;
  assert.deepEqual(sickbay.selection(), { people: [{ id: "Ana", name: "Ana" }], skipped: ["Guard 1"] });
});

test("tokens with one id in two scenes are two people, whichever scene is in view", async () => {
  const table = await sitDown();
  await setDamage("guard1", [0, 0, 1]);
  await table.withRecord("guard1", { chest_damage: 4 });
  table.open(["guard1"], "hold");
  await table.roll("Jump sickness");
  await table.apply();
  assert.deepEqual([damageOf("guard1", "deck")[2], damageOf("guard1", "hold")[2]], [5, 0]);
  await table.roll("Jump sickness");
  const wounds = table.campaign.characters.map((who) => [who.id, who.endurance_damage, who.chest_damage].join());
  assert.deepEqual(wounds, ["guard1,1,4", "Scene.hold.Token.guard1,,"]);
});

test("with no selection, the last crew is listed as it was left", async () => {
  const table = await sitDown();
  table.open(["ana", "guard1"]);
  await table.roll("Jump sickness", { "State: Guard 1": "In a low berth", "Jump sickness: Ana": "Susceptible" });
  await table.roll("A task while jump sick", { Level: 1 });
  await table.join();
  assert.deepEqual(await table.names(), ["Ana", "Guard 1"]);
  assert.equal(await table.shown("State: Guard 1"), "asleep");
  assert.equal(await table.shown("Jump sickness: Ana"), "susceptible");
});

test("with no scene and no game, the players' characters are listed", async () => {
  const table = await sitDown({ scenes: [], seed: null });
  await table.roll("Jump sickness");
  assert.deepEqual(await table.names(), ["Bo", "Cy"]);
});

test("sheets are read at each roll, with the effects on a twodsix skill", async () => {
  const table = await sitDown();
  table.open(["ana"]);
  await table.roll("Jump sickness");
  const endurance = { value: 12, damage: 4 };
  const changes = [{ key: "system.skills.Medicine", type: "add", value: 1 }];
  await game.actors.get("Ana").update({ "system.characteristics.endurance": endurance, changes });
  await table.roll("Jump sickness");
  assert.deepEqual(table.record("Ana"), {
    ...table.record("Ana"),
    endurance: 12,
    endurance_damage: 4,
    medical_skill: 3,
  });
});

test("a shipload of sheets is read, though together they are larger than the service's limit on a body", async () => {
  const tokens = Array.from({ length: 120 }, (_, number) => ({ id: `t${number}`, name: "Colonist", actor: "Guard" }));
  const { sheets } = makeWorld();
  sheets.Guard.system.bio = "x".repeat(40_000);
  const table = await sitDown({ tokens, sheets });
  table.open(tokens.map(({ id }) => id));
  await table.roll("Jump sickness");
  const scores = table.campaign.characters.map(({ endurance }) => endurance);
  assert.deepEqual(scores, Array(120).fill(7));
});

test("a faulty sheet is named, and can be left out", async () => {
  const table = await sitDown();
  await game.actors.get("Bo").update({ "system.characteristics.endurance.value": "" });
  table.open(CREW);
  await assert.rejects(table.roll("Jump sickness"), /'Bo' has a blank Endurance/);
  await table.roll("Jump sickness", { "State: Bo": "Left out" });
  assert.deepEqual(table.campaign.aboard, ["Ana", "Cy"]);
});

test("a roll for nobody is refused", async () => {
  const table = await sitDown();
  table.open(["bo"]);
  await assert.rejects(table.roll("Jump sickness", { "State: Bo": "Left out" }), /Nobody takes part/);
});

test("another game system is named", async () => {
  const table = await sitDown({ system: "dnd5e", seed: null });
  assert.throws(() => table.open(["ana"]), /works with the twodsix and mgt2e systems, and this is dnd5e/);
});
