// Opening the low berths in a voyage: by plan, or by name between two steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeWorld } from "../stand-in/world.js";
import { CREW, direct, sickbay, sitDown, VOYAGE } from "./table.js";

const REVIVE = "Revive sleepers now";
const ASLEEP = "In a low berth";
const TO_THE_END = { "last day in jump": 5, "days to roll": "" };
const CHOOSE_A_DOCTOR = "Choose another doctor aboard, or enter an outsider's Medical skill.";

const sleepers = (table) => table.campaign.characters.filter((who) => who.low_berth).map(({ id }) => id);
const chat = (table) => table.messages.map(({ content }) => content).join();
const advice = () => sickbay.load().report[0].lines.join(" ");

/** Play three days of a misjump in which Cy sleeps. */
async function inMisjump(values, world) {
  const table = await sitDown(world);
  table.open(CREW);
  await table.roll(VOYAGE, { inaccuracy: 8, "State: Cy": ASLEEP, ...values });
  await table.roll(null, { "days to roll": 3 });
  return table;
}

test("with no thaw planned the berths stay shut, and the referee is told how to open them", async () => {
  const table = await inMisjump({ "target number": 3 });
  assert.equal((await table.notes()).at(-1), "Misjump: no thaw is planned, so the berths stay shut.");
  await table.roll(null, { "last day in jump": 5 });
  assert.match(advice(), /only when you ask\..* To open berths, choose "Revive sleepers now"\./);
  await table.roll(null, TO_THE_END);
  assert.match(advice(), /only when you ask\..* To open berths, choose "Low passage"\./);
  assert.deepEqual([sleepers(table), table.campaign.journey], [["Cy"], null]);
  await table.roll("Low passage");
  assert.deepEqual(sleepers(table), []);
});

test("a planned thaw waits for the doctor, happens once, and cannot then be moved", async () => {
  const table = await inMisjump({ "target number": 3 });
  await table.roll(null, { "last day in jump": 5, "exit to revival": 0, "days to roll": 2 });
  assert.match(advice(), /Ana is unable to act \(sick bay\), and cannot attend\..* To open berths, choose "Revive/);
  assert.doesNotMatch(advice(), /`/);
  await table.roll(null, { "Medical skill": 3, "days to roll": 1 });
  assert.deepEqual([sleepers(table), (await table.notes()).at(-1)], [[], "Misjump: the planned thaw is over."]);
  await assert.rejects(table.shown("exit to revival"), /no field/);
  assert.ok(!(await table.rollsOffered()).includes(REVIVE));
});

/** Ana is the doctor, and Bo is a worse medic. */
function withTwoMedics(anasEndurance) {
  const { sheets } = makeWorld();
  sheets.Ana.system.characteristics.endurance.value = anasEndurance;
  sheets.Bo.system.characteristics.endurance.value = 15;
  sheets.Bo.items = [{ name: "Medicine", type: "skills", system: { value: 1 } }];
  return { sheets };
}

test("a worse medic does not stand in for a sick doctor until the referee chooses them", async () => {
  const table = await inMisjump({ "target number": 3 }, withTwoMedics(9));
  await table.roll(null, { "last day in jump": 5, "exit to revival": 0 });
  assert.deepEqual(sleepers(table), ["Cy"]);
  assert.match(advice(), /The thaw waits\. Ana is unable to act.* Bo \(Medical 1/);
  await assert.rejects(table.roll(REVIVE, { "Cy is revived": true }), /Bo \(Medical 1.*\nChoose another doctor/);
  await table.roll(null, { Doctor: "Bo", "days to roll": 1 });
  assert.deepEqual(sleepers(table), []);
  assert.match(chat(table), /Bo \(Medical 1, EDU 7\) opens the low berths/);
});

test("a thaw that the doctor's death calls off is not sent again, unless the referee plans it again", async () => {
  const table = await inMisjump({ "target number": 3 }, withTwoMedics(3));
  await table.roll(null, { "exit to revival": 2, "days to roll": 1 });
  assert.match((await table.notes()).at(-1), /a thaw is planned/);
  await table.roll(null, { "days to roll": 26 });
  assert.ok(table.record("Ana").dead);
  assert.match(advice(), /The thaw is called off\. Ana is dead/);
  assert.doesNotMatch(chat(table), /called off/);

  await table.join();
  assert.match((await table.notes()).at(-1), /no thaw is planned/);
  const toTheEnd = { "last day in jump": 30, "days to roll": "" };
  await table.roll(null, toTheEnd);
  assert.deepEqual([sleepers(table), table.campaign.journey], [["Cy"], null]);
  await sickbay.undo();
  await table.roll(null, { ...toTheEnd, "exit to revival": 30 });
  assert.match(chat(table), /Bo \(Medical 1, EDU 7\) opens the low berths/);
});

test("a death that the referee marks calls no thaw off", async () => {
  const table = await inMisjump({ "target number": 12 }, withTwoMedics(9));
  await table.roll(null, { "last day in jump": 5, "exit to revival": 0, "days to roll": 1 });
  await table.roll(null, { "State: Ana": "Dead" });
  assert.match(chat(table), /Bo \(Medical 1, EDU 7\) opens the low berths/);
});

test("a frozen doctor is not replaced at the end of an ordinary jump", async () => {
  const table = await sitDown();
  table.open(CREW);
  await table.roll(VOYAGE, { "State: Ana": ASLEEP });
  await table.roll();
  assert.match(advice(), /cannot attend\. To open berths, choose "Low passage"\.$/);
  await assert.rejects(table.roll("Low passage"), { message: new RegExp(`cannot attend\\.\n${CHOOSE_A_DOCTOR}$`) });
  await assert.rejects(table.roll("Recovery", { Doctor: "Ana" }), /cannot attend\.\nChoose another doctor/);
  await table.roll("Low passage", { Doctor: "Bo" });
  assert.match(chat(table), /Bo \(unskilled/);
});

test("only those who are ticked are revived, no day passes, and the voyage keeps its doctor and its seed", async () => {
  const table = await inMisjump({ "State: Ana": "Stays frozen", "Medical skill": 4 });
  const { seed, journey } = table.campaign;
  await table.roll(REVIVE, { "Ana is revived": true, Doctor: "Bo" });
  assert.match(chat(table), /Bo \(unskilled/);
  assert.deepEqual([sleepers(table), await table.shown("State: Ana"), table.campaign.seed], [["Cy"], "awake", seed]);
  assert.deepEqual({ ...table.campaign.journey.request, characters: [] }, { ...journey.request, characters: [] });
  await sickbay.undo();
  assert.deepEqual(sleepers(table), ["Ana", "Cy"]);
});

for (const [values, attendant] of [
  [{}, { id: "Bo", dm: 1 }],
  [{ DM: 0 }, { id: "Bo", dm: 0 }],
  [{ Doctor: "Ana" }, { id: "Ana", dm: 1 }],
  [{ "Medical skill": 0 }, { skill: 0, dm: 1 }],
]) {
  test(`a revival with ${JSON.stringify(values)} takes the rest from the voyage's doctor`, async () => {
    const table = await inMisjump({ "Edition of": "Mongoose Traveller", Doctor: "Bo", DM: 1 });
    const { request } = await sickbay.turnFrom(await table.fillIn(REVIVE, { "Cy is revived": true, ...values }));
    const spelledOut = await direct("voyage", { ...request, thaw_medic: attendant });
    assert.deepEqual((await direct("voyage", request)).low_passage, spelledOut.low_passage);
    assert.equal(spelledOut.low_passage.results[0].id, "Cy");
  });
}

test("a revival that cannot be played changes nothing, and the dialog says why in its own terms", async () => {
  const table = await inMisjump({ "State: Ana": ASLEEP });
  const before = table.campaign;
  const cy = { "Cy is revived": true };
  for (const [values, message] of [
    [{}, "Tick the sleepers who are to be revived."],
    [cy, `Ana is asleep in a low berth, and cannot attend.\n${CHOOSE_A_DOCTOR}`],
    [{ ...cy, Doctor: "Cy" }, `Doctor: Cy is asleep in a low berth, and cannot attend.\n${CHOOSE_A_DOCTOR}`],
    [{ ...cy, "State: Cy": "Left out" }, "Cy is ticked, but is left out."],
    [{ ...cy, "State: Cy": "Awake" }, "Cy is already awake, and cannot be revived."],
    [{ ...cy, "Medical skill": "1o" }, /^Or an outsider's Medical skill: Must be a whole number/],
  ]) {
    await assert.rejects(table.roll(REVIVE, values), { message });
  }
  assert.deepEqual(table.campaign, before);
});

test("the attendant's and the sleeper's players roll their own dice", async () => {
  const table = await inMisjump({}, { connected: ["pat", "sam"] });
  table.players = { pat: () => [20], sam: () => [1] };
  await table.roll(REVIVE, { "Cy is revived": true, Doctor: "Bo", "Players roll": true });
  const rolls = table.messages.at(-1).rolls.map(({ terms }) => terms[0].results.map(({ result }) => result));
  const asked = table.sent.flatMap(({ to }) => to ?? []);
  assert.deepEqual({ asked, rolls }, { asked: ["pat", "sam"], rolls: [[20], [1]] });
  assert.deepEqual([sleepers(table), table.campaign.journey.request.first_day], [[], 4]);
});
