// Apply, and keeping the record and the sheets in step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { damageOf, setDamage, sheetOf } from "./sheets.js";
import { direct, SYSTEMS, sickbay, sitDown, systemIsDone } from "./table.js";

const INDICATORS = { "twodsix.useWoundedStatusIndicators": true };
const isDead = (tokenId) => sheetOf(tokenId).statuses.has("dead");
const sum = (numbers) => numbers.reduce((total, number) => total + number);

/** The wounds that the service is told of: the sheet's own to STR, DEX and END, and then the berth's. */
async function counted(table, id) {
  await table.roll("Jump sickness");
  return ["strength", "dexterity", "endurance", "chest"].map((part) => table.record(id)[`${part}_damage`] ?? 0);
}

for (const system of SYSTEMS) {
  test(`${system}: a revival's damage reaches the sheet once`, async () => {
    const table = await sitDown({ system });
    table.open(["ana", "cy"]);
    await table.roll("Low passage", { "State: Cy": "In a low berth", "Medical skill": 0 });
    assert.deepEqual(damageOf("cy"), [0, 0, 0]);
    assert.deepEqual(await table.apply(), ["Cy: deal 2 damage"]);
    await table.join();
    assert.deepEqual([damageOf("cy"), await table.due()], [[0, 0, 2], []]);
  });

  test(`${system}: applied damage is not counted again, and a recovery heals it but no other wound`, async () => {
    const table = await sitDown({ system });
    await setDamage("cy", [0, 0, 2]);
    await table.withRecord("cy", { chest_damage: 11 });
    await table.apply();
    assert.deepEqual([sum(damageOf("cy")), await counted(table, "Cy")], [13, [0, 0, 2, 11]]);
    await table.roll("Recovery", { Days: 30 });
    assert.deepEqual(await table.apply(), ["Cy: heal 11 damage"]);
    assert.deepEqual(damageOf("cy"), [0, 0, 2]);
  });

  test(`${system}: all three wounds count, so that chat and sheet agree on who dies in a berth`, async () => {
    const table = await sitDown({ system, settings: INDICATORS, seed: "thaw 39" });
    await setDamage("bo", [5, 3, 6]);
    table.open(["bo"]);
    await table.roll("Low passage", { "State: Bo": "In a low berth", "Medical skill": 0 });
    assert.deepEqual([table.record("Bo").chest_damage, table.record("Bo").dead], [8, true]);
    assert.deepEqual([await table.apply(), isDead("bo")], [["Bo: mark as dead"], true]);
  });

  test(`${system}: Apply says first that it will use up a sheet that was wounded since the roll`, async () => {
    const table = await sitDown({ system, settings: INDICATORS });
    await table.withRecord("bo", { chest_damage: 8 });
    await setDamage("bo", [5, 0, 6]);
    assert.deepEqual(await table.due(), ["Bo: deal 8 damage"]);
    await setDamage("bo", [5, 3, 6]);
    assert.match((await table.apply())[0], /^Bo: deal 6 damage\. That is all that the sheet has left/);
    await systemIsDone();
    assert.deepEqual([damageOf("bo"), await table.shown("State: Bo")], [[7, 7, 6], "dead"]);
  });

  test(`${system}: the sheet loses the points that the service says, and heals back to its own wounds`, async () => {
    const table = await sitDown({ system });
    await setDamage("ana", [1, 2, 3]); // That leaves STR 4, DEX 6 and END 6.
    await table.withRecord("ana", { chest_damage: 11 });
    await table.apply();
    assert.deepEqual(
      [damageOf("ana"), await counted(table, "Ana")],
      [
        [1, 7, 9],
        [1, 2, 3, 11],
      ],
    );
    await table.roll("Recovery", { Days: 30 });
    await table.apply();
    assert.deepEqual(damageOf("ana"), [1, 2, 3]);
  });

  test(`${system}: a wound from a later fight is the sheet's own`, async () => {
    const table = await sitDown({ system });
    await table.withRecord("ana", { chest_damage: 9 });
    await table.apply();
    const ana = sheetOf("ana");
    await (system === "mgt2e" ? ana.applyActualDamageToTraveller(3) : ana.damageActor({ damageValue: 3 }));
    await systemIsDone();
    assert.deepEqual([await counted(table, "Ana"), await table.due()], [[3, 0, 0, 9], []]);
  });

  test(`${system}: after first aid to END, Apply puts the sheet as Sickbay reports it`, async () => {
    const table = await sitDown({ system });
    await setDamage("cy", [0, 0, 2]);
    await table.withRecord("cy", { chest_damage: 9 });
    await table.apply();
    await setDamage("cy", [3, 0, 6]);
    assert.deepEqual(await table.apply(), ["Cy: move 2 damage from STR to END"]);
    assert.deepEqual([damageOf("cy"), await table.due()], [[1, 0, 8], []]);
  });

  test(`${system}: an unlinked token takes its own damage`, async () => {
    const table = await sitDown({ system });
    await table.withRecord("guard1", { chest_damage: 9 });
    assert.deepEqual(await table.apply(), ["Guard 1: deal 9 damage"]);
    assert.deepEqual([sum(damageOf("guard1")), sum(damageOf("guard2"))], [9, 0]);
    await table.roll("Recovery", { Days: 4 });
    assert.deepEqual(await table.apply(), ["Guard 1: heal 4 damage"]);
    assert.equal(sum(damageOf("guard1")), 5);
  });

  test(`${system}: healing on the sheet heals the record, and a later wound is a new one`, async () => {
    const table = await sitDown({ system });
    await table.withRecord("cy", { chest_damage: 6 });
    await table.apply();
    await setDamage("cy", [0, 0, 1]);
    assert.deepEqual(await counted(table, "Cy"), [0, 0, 0, 1]);
    await setDamage("cy", [0, 0, 7]);
    assert.deepEqual([await counted(table, "Cy"), await table.due()], [[0, 0, 6, 1], []]);
  });

  test(`${system}: a death is marked on the sheet, and the dead roll no more`, async () => {
    const table = await sitDown({ system });
    table.open(["ana", "bo"]);
    await table.roll("Low passage", { "State: Bo": "In a low berth", "Edition of": "Classic Traveller", DM: -10 });
    assert.deepEqual(await table.apply(), ["Bo: mark as dead"]);
    assert.ok(sheetOf("bo").statuses.has("dead"));
    const already = table.messages.length;
    await table.roll("Jump sickness", { inaccuracy: 9 });
    const rolledFor = table.messages.slice(already + 1).map(({ content }) => content.match(/<strong>(\w+)/)[1]);
    assert.deepEqual([rolledFor, await table.due()], [["Ana"], []]);
  });

  test(`${system}: in any order of play, Apply leaves the scores that the service reports`, async () => {
    const table = await sitDown({ system });
    await setDamage("cy", [0, 0, 3]);
    await table.withRecord("cy", { chest_damage: 16 });
    const moves = { r: () => table.roll("Recovery", { Days: 1 }), u: sickbay.undo, a: () => table.apply() };
    for (const move of "rrarauarrruararuraarrrrarrua") {
      await moves[move]();
      assert.equal(table.record("Cy").endurance_damage, 3);
      if (move !== "a") continue;
      const { characters, rulings } = table.campaign;
      const { strength, dexterity, endurance } = (await direct("status", { characters, rulings })).results[0].current;
      assert.deepEqual([damageOf("cy"), await table.due()], [[9 - strength, 9 - dexterity, 8 - endurance], []]);
    }
  });
}

test("a game exported before Apply cannot apply it again, and a new game takes it for an ordinary wound", async () => {
  const table = await sitDown();
  await table.withRecord("cy", { chest_damage: 6 });
  const earlier = table.campaign;
  await table.apply();
  await sickbay.replaceCampaign(earlier);
  assert.deepEqual(await table.due(), []);
  await sickbay.replaceCampaign(sickbay.newCampaign());
  assert.deepEqual([await counted(table, "Cy"), await table.due()], [[0, 0, 6, 0], []]);
});

test("damage that Foundry fails to save is still due", async () => {
  const table = await sitDown();
  await table.withRecord("cy", { chest_damage: 6 });
  sheetOf("cy").update = () => Promise.reject(new Error("No."));
  await assert.rejects(table.apply(), /No\./);
  await table.join();
  assert.deepEqual(await table.apply(), ["Cy: deal 6 damage"]);
});

test("damage to the chest alone stays off the sheet", async () => {
  const table = await sitDown();
  await table.withRecord("cy", { chest_damage: 6 });
  await table.roll("Jump sickness", { "Berth damage": "Stays off the sheet" });
  assert.deepEqual([table.record("Cy").chest_damage, await table.due()], [6, []]);
});

test("someone who is dead on the sheet is listed as dead", async () => {
  const table = await sitDown();
  await sheetOf("bo").toggleStatusEffect("dead");
  assert.equal(await table.shown("State: Bo"), "dead");
});

test("Apply heals what Undo has taken back, even if it was that person's first roll", async () => {
  const table = await sitDown();
  table.open(["ana", "cy"]);
  await table.roll("Low passage", { "State: Cy": "In a low berth", "Medical skill": 0 });
  await table.apply();
  await sickbay.undo();
  assert.deepEqual([await table.apply(), damageOf("cy")], [["Cy: heal 2 damage"], [0, 0, 0]]);
});

test("mgt2e: damage to an augmented score all lands, and none is taken for healed", async () => {
  const table = await sitDown({ system: "mgt2e" });
  await sheetOf("bo").update({ "system.characteristics.END": { value: 7, augment: 3 } });
  await table.withRecord("bo", { chest_damage: 9 });
  await table.apply();
  assert.equal(sheetOf("bo").system.characteristics.END.current, 1);
  assert.deepEqual([await counted(table, "Bo"), await table.due()], [[0, 0, 0, 9], []]);
});

test("mgt2e: when a fight gives an augment's points back, Apply puts the sheet as Sickbay reports it", async () => {
  const table = await sitDown({ system: "mgt2e" });
  await sheetOf("bo").update({ "system.characteristics.END": { value: 7, augment: 1 } });
  await table.withRecord("bo", { chest_damage: 10 });
  await table.apply();
  assert.deepEqual(damageOf("bo"), [2, 0, 8]);
  await sheetOf("bo").applyActualDamageToTraveller(0); // Any hit cuts the damage down to the unaugmented score.
  await systemIsDone();
  assert.deepEqual(await table.apply(), ["Bo: move 1 damage from STR to END"]);
  assert.deepEqual([damageOf("bo"), table.record("Bo").chest_damage, await table.due()], [[1, 0, 8], 9, []]);
});

test("healing on the sheet is not dealt again after Undo, or after a roll that was interrupted", async () => {
  const table = await sitDown();
  await table.withRecord("cy", { chest_damage: 6 });
  await table.apply();
  await table.roll("Jump sickness");
  await setDamage("cy", [0, 0, 4]);
  await sickbay.amend({ characters: [{ ...table.record("Cy"), chest_damage: 3 }] });
  assert.deepEqual(await table.apply(), ["Cy: heal 1 damage"]);
  await sickbay.undo();
  assert.deepEqual(await table.due(), ["Cy: deal 1 damage"]); // What Apply healed, but not what the sheet did.
  await table.apply();

  await sickbay.amend({ unfinished: await sickbay.turnFrom(await table.fillIn("Jump sickness")) });
  await setDamage("cy", [0, 0, 1]);
  await sickbay.tellSickList(await sickbay.requestFrom(await table.fillIn()));
  await table.roll("The roll that was interrupted, as it was");
  assert.deepEqual(await table.due(), []);
});

test("mgt2e: an NPC's lost hits are wounds, less those from the berth", async () => {
  const table = await sitDown({ system: "mgt2e" });
  await setDamage("guard1", [9]);
  await table.withRecord("guard1", { chest_damage: 4 });
  await table.apply();
  assert.deepEqual([damageOf("guard1"), await counted(table, "guard1")], [[13], [2, 0, 7, 4]]);
});

test("mgt2e: what an NPC's small pool of hits could not take stays in the record", async () => {
  const table = await sitDown({ system: "mgt2e" });
  await sheetOf("guard1").update({ "system.hits.max": 10 });
  await table.withRecord("guard1", { chest_damage: 12 });
  assert.match((await table.apply())[0], /deal 10 damage\. That is all/);
  await systemIsDone();
  await sheetOf("guard1").toggleStatusEffect("dead", { active: false });
  assert.deepEqual([await counted(table, "guard1"), await table.due()], [[0, 0, 0, 12], []]);
});

function giveEffect(tokenId, type, key, value) {
  return sheetOf(tokenId).update({ changes: [{ type, key: `system.characteristics.${key}`, value }] });
}

// Cy has STR 9, DEX 9 and END 8.
for (const [type, key, value, chestDamage, damage] of [
  ["custom", "strength.value", -2, 3, [0, 0, 3]],
  ["custom", "strength.value", -2, 12, [0, 4, 8]],
  ["custom", "endurance.value", 2, 3, [0, 0, 3]],
  ["custom", "endurance.value", 2, 12, [2, 0, 10]],
  ["custom", "dexterity.current", 2, 12, [4, 0, 8]],
  ["add", "strength.value", -2, 12, [0, 4, 8]],
  ["add", "endurance.damage", 2, 3, [0, 0, 3]],
  ["add", "endurance.damage", 2, 12, [6, 0, 6]],
  ["add", "endurance.damage", -2, 3, [0, 0, 3]],
  ["custom", "endurance.damage", 2, 12, [6, 0, 6]],
]) {
  test(`twodsix: under an effect (${type} ${value} to ${key}), ${chestDamage} damage is dealt and healed`, async () => {
    const table = await sitDown();
    await giveEffect("cy", type, key, value);
    await table.withRecord("cy", { chest_damage: chestDamage });
    assert.deepEqual(await table.apply(), [`Cy: deal ${chestDamage} damage`]);
    assert.deepEqual([damageOf("cy"), await table.due()], [damage, []]);
    await table.roll("Recovery", { Days: 30 });
    await table.apply();
    assert.deepEqual(damageOf("cy"), [0, 0, 0]);
  });
}

test("twodsix: an effect on a score's damage is a wound while it lasts, and does not hide healing", async () => {
  const table = await sitDown();
  await giveEffect("cy", "add", "endurance.damage", 2);
  await table.withRecord("cy", { chest_damage: 3 });
  await table.apply();
  assert.deepEqual(await counted(table, "Cy"), [0, 0, 2, 3]);
  await setDamage("cy", [0, 0, 1]);
  assert.deepEqual(await counted(table, "Cy"), [0, 0, 2, 1]);
  await sheetOf("cy").update({ changes: [] });
  assert.deepEqual([await counted(table, "Cy"), await table.due()], [[0, 0, 0, 1], []]);
});

for (const [key, value] of [
  ["strength.value", -2],
  ["strength.damage", 2],
]) {
  test(`twodsix: Apply warns that it will use up what a Custom effect on ${key} has left`, async () => {
    const table = await sitDown();
    await giveEffect("bo", "custom", key, value); // That leaves 18 points of 20.
    await table.withRecord("bo", { chest_damage: 17 });
    assert.deepEqual(await table.due(), ["Bo: deal 17 damage"]);
    await setDamage("bo", [0, 0, 1]);
    assert.match((await table.due())[0], /^Bo: deal 17 damage\. That is all/);
  });
}

test("mgt2e: taking an augment away heals none of the berth's damage", async () => {
  const table = await sitDown({ system: "mgt2e" });
  await sheetOf("bo").update({ "system.characteristics.END": { value: 7, augment: 3 } });
  await table.withRecord("bo", { chest_damage: 9 });
  await table.apply();
  await sheetOf("bo").update({ "system.characteristics.END.augment": 0 });
  assert.deepEqual(await table.apply(), ["Bo: move 2 damage from END to STR"]);
  assert.deepEqual(
    [damageOf("bo"), await counted(table, "Bo")],
    [
      [2, 0, 7],
      [0, 0, 0, 9],
    ],
  );
});

test("twodsix: Apply warns of a death that the system would find by overlooking a Custom effect", async () => {
  const table = await sitDown({ settings: INDICATORS });
  await giveEffect("bo", "custom", "endurance.value", 2);
  await table.withRecord("bo", { chest_damage: 20 });
  assert.deepEqual(await table.due(), ["Bo: deal 20 damage"]); // DEX has 2 left.

  await giveEffect("bo", "custom", "strength.value", 1);
  await setDamage("bo", [0, 7, 0]);
  await sickbay.amend({ characters: [{ ...table.record("Bo"), chest_damage: 13 }] });
  assert.match((await table.apply())[0], /^Bo: deal 13 damage\. That is all/);
  await systemIsDone();
  assert.ok(isDead("bo"));
});

test("twodsix: when wound indicators take away the dead status, the record keeps the death", async () => {
  const table = await sitDown({ settings: INDICATORS });
  await table.withRecord("bo", { dead: true });
  await table.apply();
  await setDamage("bo", [0, 0, 1]);
  assert.equal(isDead("bo"), false);
  table.open(["ana", "bo"]);
  await table.roll("Recovery");
  assert.deepEqual([table.record("Bo").dead, await table.apply(), isDead("bo")], [true, ["Bo: mark as dead"], true]);
});

for (const [setting, tracks] of [
  ["lifebloodInsteadOfCharacteristics", ["endurance", "strength"]],
  ["showLifebloodStamina", ["stamina", "lifeblood"]],
]) {
  const settings = { [`twodsix.${setting}`]: true };
  const damage = () => tracks.map((track) => sheetOf("guard1").system.characteristics[track].damage);

  test(`twodsix: with ${setting}, berth damage stays off the sheet and the form says why`, async () => {
    const table = await sitDown({ settings });
    assert.match(Object.values((await table.form()).settings.berthDamage.options).join(), /^Stays off.*Lifeblood/);
    await table.withRecord("guard1", { chest_damage: 9 });
    assert.equal(table.campaign.rulings.berth_damage, "chest");
    await sickbay.amend({ rulings: { berth_damage: "characteristics" } }); // As module 1.0.0 left it.
    assert.deepEqual(await table.due(), []);
  });

  test(`twodsix: with ${setting}, what module 1.0.0 dealt still heals`, async () => {
    const table = await sitDown({ settings });
    await table.withRecord("guard1", { chest_damage: 9 });
    await sheetOf("guard1").damageActor({ damageValue: 1 + 9 });
    await sheetOf("guard1").setFlag("sickbay", "applied", { record: `${table.campaign.id} guard1`, damage: 9 });
    await table.roll("Recovery", { Days: 2 });
    assert.deepEqual([await table.apply(), damage()], [["Guard 1: heal 2 damage"], [7, 1]]);
    await table.roll("Recovery", { Days: 30 });
    await table.apply();
    assert.deepEqual(damage(), [1, 0]);
  });
}
