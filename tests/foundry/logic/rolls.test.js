// From the referee's entries to the chat log.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CREW, direct, SERVICE, SYSTEMS, sickbay, sitDown, VOYAGE } from "./table.js";

const ROSTER = [
  { id: "Ana", strength: 5, dexterity: 8, endurance: 9, intelligence: 10, education: 11, medical_skill: 2 },
  { id: "Bo", strength: 7, dexterity: 7, endurance: 6, intelligence: 7, education: 7 },
  { id: "Cy", strength: 9, dexterity: 9, endurance: 8, intelligence: 7, education: 7 },
];
const CY_SLEEPS = { "State: Cy": "In a low berth" };

/** What a program would get for the same people and seed. `marks` has more fields for some of them, by id. */
function sameCall(procedure, { among = ["Ana", "Bo", "Cy"], marks = {}, revival, ...fields }) {
  const crew = ROSTER.filter(({ id }) => among.includes(id));
  const characters = crew.map((who) => ({ ...who, name: who.id, low_berth: false, ...marks[who.id] }));
  const rulings = { berth_damage: "characteristics", revival };
  return direct(`${procedure}?format=foundry`, { seed: "beowulf", characters, rulings, ...fields });
}

function assertChatHas(table, { messages }) {
  const posted = table.messages.map(({ content, rolls }) => [content.replace(/(?<=<\/div>).*/, ""), rolls]);
  const expected = messages.map(({ content, rolls }) => [content, rolls]);
  assert.deepEqual(posted, expected);
}

const asleep = { Cy: { low_berth: true } };
const CALLS = [
  ["Jump sickness", { Checks: "Exit", inaccuracy: " +7 " }, "jump-sickness", { checks: ["exit"], inaccuracy: 7 }],
  ["Jump sickness", { Effect: -2 }, "jump-sickness", { inaccuracy: 2 }],
  ["Jump sickness", { "jump roll": 3 }, "jump-sickness", { inaccuracy: 5 }],
  ["A task while jump sick", { Who: "Bo", Level: 0 }, "jump-sickness/task", { level: 0, among: ["Bo"] }],
  ["Misjump sickness", { "target number": 4, "days to": 3 }, "misjump-sickness", { target_number: 4, days_to_roll: 3 }],
  ["Low passage", CY_SLEEPS, "low-passage", { marks: asleep }],
  [
    "Low passage",
    { ...CY_SLEEPS, "Edition of": "Mongoose Traveller", Doctor: "Ana", DM: "−2" },
    "low-passage",
    { marks: asleep, medic: { id: "Ana", dm: -2 }, revival: "mongoose" },
  ],
  ["Recovery", { Days: 3, "Medical skill": 4 }, "recovery", { days: 3, medic: { skill: 4 } }],
  ["Recovery", { "Medical skill": " " }, "recovery", { days: 7 }],
  [VOYAGE, { "State: Cy": "Left out" }, "voyage", { days_to_roll: 1, among: ["Ana", "Bo"] }],
];
for (const system of SYSTEMS) {
  for (const [roll, values, procedure, fields] of CALLS) {
    test(`${system}: ${roll} with ${JSON.stringify(values)} is the call that its fields describe`, async () => {
      const table = await sitDown({ system });
      table.open(CREW);
      await table.roll(roll, values);
      assertChatHas(table, await sameCall(procedure, fields));
    });
  }
}

test("a misjump by steps over two sessions ends as one call does", async () => {
  const table = await sitDown();
  table.open(CREW);
  await table.roll(VOYAGE, { inaccuracy: 8, "target number": 6, ...CY_SLEEPS });
  await table.roll(null, { "days to roll": 3 });
  await table.join();
  table.open(["guard1"]);
  assert.equal(await table.shown("State: Guard 1"), "absent");
  await table.roll(null, { "last day in jump": 5, "exit to revival": 20, "days to roll": "" });

  const fields = { marks: asleep, inaccuracy: 8, target_number: 6, exit_after_day: 5, thaw_after_days: 20 };
  const { characters, seed } = (await sameCall("voyage", fields)).onward;
  assert.deepEqual(table.campaign, { ...table.campaign, characters, seed, journey: null });
});

test("a step stops at the exit, and the chat says who can act and when the others will", async () => {
  const table = await sitDown();
  table.open(CREW);
  await table.roll(VOYAGE, { inaccuracy: 8, "target number": 3 });
  await table.roll(null, { "days to roll": 5 });
  const already = table.messages.length;
  await table.roll(null, { "last day in jump": 5, "days to roll": 7 });
  const told = table.messages
    .slice(already)
    .map(({ content }) => content)
    .join();
  const { lines } = sickbay.load().report.find(({ subject }) => subject === "Exit, after day 5");
  assert.equal(lines[0], "Nobody can act at emergence. The first will be Bo, after 10 s.");
  assert.match(lines[3], /^Cy is jump sick.* From emergence: no tasks until 2 min, -3 and vomiting until 3 min/);
  for (const line of lines) assert.ok(told.includes(line), line);
  const { played, first_day, days_to_roll } = table.campaign.journey.request;
  assert.deepEqual([played, first_day, days_to_roll], [["entry", "exit"], 6, 7]);
});

test("a blank number of days plays past the exit to the end, though a player is asked for dice on the way", async () => {
  const table = await sitDown({ connected: ["pat"] });
  table.players.pat = ({ text }) => (text.startsWith("Day 5") ? [6, 6] : [1, 1]);
  table.open(CREW);
  await table.roll(VOYAGE, { inaccuracy: 8, "target number": 3, "Players roll": true });
  await table.roll(null, { "last day in jump": 5, "days to roll": "" });
  const asked = table.sent.flatMap(({ question }) => question?.text ?? []).join();
  assert.match(asked, /Day 5.*on exit.*Day 6/);
  assert.equal(table.campaign.journey, null);
});

test("no two rolls share a seed, even between the steps of a voyage", async () => {
  const table = await sitDown();
  table.open(CREW);
  const seeds = [];
  for (const roll of [VOYAGE, "Jump sickness", "The voyage's next step", "Jump sickness"]) {
    await table.roll(roll);
    seeds.push(sickbay.load().report.at(-1).outcome);
  }
  assert.deepEqual([seeds[0], seeds[2], new Set(seeds).size], ["beowulf", "beowulf", 3]);
});

test("someone who stays frozen sleeps through a voyage's revival, and is listed so afterwards", async () => {
  const table = await sitDown();
  table.open(CREW);
  await table.roll(VOYAGE, { "State: Bo": "Stays frozen", ...CY_SLEEPS });
  await table.roll("The voyage's next step");
  assert.deepEqual([await table.shown("State: Bo"), await table.shown("State: Cy")], ["frozen", "awake"]);
  await table.roll("Low passage", { "State: Bo": "In a low berth" });
  assert.equal(table.record("Bo").low_berth, false);
});

test("a doctor who was named at the start of a voyage can be taken off at its next step", async () => {
  const table = await sitDown();
  table.open(CREW);
  await table.roll(VOYAGE, { Doctor: "Bo", ...CY_SLEEPS });
  assert.equal(await table.shown("Doctor"), "Bo");
  const form = await table.fillIn(null, { Doctor: "The ship's best medic, or the line's if it has none" });
  const { request } = await sickbay.turnFrom(form);
  assert.deepEqual([request.medic.id, form.campaign.journey.request.medic.id], [undefined, "Bo"]);
});

test("two accuracies are refused, by the label of one", async () => {
  const table = await sitDown();
  await assert.rejects(table.roll(VOYAGE, { Effect: 1, inaccuracy: 3 }), /Effect of the jump check.*: /);
});

test("a revival that the service gains is offered and asked for", async (t) => {
  const table = await sitDown();
  const rules = await sickbay.callService("rules");
  rules.procedures["low-passage"].tables.revivals.rows.t5 = { title: "Traveller 5" };
  t.mock.method(globalThis, "fetch", async () => Response.json(rules), { times: 1 });
  const turn = await sickbay.turnFrom(await table.fillIn("Low passage", { "Edition of": "Traveller 5" }));
  assert.equal(turn.request.rulings.revival, "t5");
});

test("surgery is offered to those who need it", async () => {
  const table = await sitDown();
  await table.withRecord("cy", { chest_damage: 10, needs_surgery: true });
  await table.roll("Recovery", { Days: 3 });
  assert.equal(table.record("Cy").chest_damage, 10);
  await table.roll("Recovery", { Days: 3, "Cy has surgery": true });
  assert.equal(table.record("Cy").chest_damage, 7);
});

for (const [generation, setting, mode, readers] of [
  [13, "rollMode", "gmroll", ["referee", "assistant"]],
  [13, "rollMode", "blindroll", ["referee", "assistant"]],
  [13, "rollMode", "selfroll", ["referee"]],
  [14, "messageMode", "gm", ["referee", "assistant"]],
  [14, "messageMode", "blind", ["referee", "assistant"]],
  [14, "messageMode", "self", ["referee"]],
]) {
  test(`Foundry ${generation}'s mode ${mode} whispers every message, with its dice drawn but not attached`, async () => {
    const table = await sitDown({ system: "mgt2e", generation });
    await game.settings.set("core", setting, mode);
    table.open(CREW);
    await table.roll("Jump sickness", { inaccuracy: 9 });
    const audiences = table.messages.map(({ whisper, rolls }) => [whisper, rolls]);
    assert.deepEqual(audiences, Array(4).fill([readers, []]));
    assert.match(table.messages[1].content, /dice-roll/);
  });
}

test("Foundry 13's public mode sends the words and the rolls to everyone", async () => {
  const table = await sitDown({ system: "mgt2e", generation: 13 });
  table.open(CREW);
  await table.roll("Jump sickness", { inaccuracy: 6 });
  assertChatHas(table, await sameCall("jump-sickness", { inaccuracy: 6 }));
  assert.deepEqual(new Set(table.messages.map(({ whisper }) => whisper.length)), new Set([0]));
});

for (const typed of [`${SERVICE}/`, ` ${SERVICE} `, `${SERVICE}/foundry/module.json`]) {
  test(`the address may be typed as "${typed}"`, async () => {
    const table = await sitDown({ settings: { "sickbay.address": typed } });
    await table.roll("Jump sickness");
    assert.deepEqual(table.campaign.aboard, ["Bo", "Cy"]);
  });
}

test("the address may have a path", async (t) => {
  const table = await sitDown({ settings: { "sickbay.address": `${SERVICE}/tools/sickbay` } });
  const realFetch = fetch;
  t.mock.method(globalThis, "fetch", (url, options) => realFetch(SERVICE + url.split("/tools/sickbay")[1], options));
  await table.roll("Jump sickness");
  assert.deepEqual(table.campaign.aboard, ["Bo", "Cy"]);
});

for (const [typed, words] of [
  ["localhost:8000", /must be like http/],
  ["http://127.0.0.1:80o0", /must be like http/],
  [`${SERVICE}/nowhere`, /other than Sickbay.*nowhere/s],
]) {
  test(`the wrong address ${typed} is explained`, async () => {
    const table = await sitDown({ settings: { "sickbay.address": typed } });
    await assert.rejects(table.roll("Jump sickness"), words);
  });
}

test("a Foundry on HTTPS is told that it may not call a public service on HTTP", async (t) => {
  const table = await sitDown({ settings: { "sickbay.address": "http://sickbay.example" } });
  globalThis.location = new URL("https://foundry.example");
  t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await assert.rejects(table.roll("Jump sickness"), /Use an https:\/\/ address/);
});

test("the manual's recipe for a module of one's own shows the dice", async () => {
  const manual = readFileSync(new URL("../../../docs/integrations.md", import.meta.url), "utf8");
  const [, recipe] = manual.match(/## Foundry VTT.*?```javascript\n(.*?)```/s);
  const table = await sitDown();
  const answer = await sameCall("jump-sickness", { among: ["Bo"] });
  await new Function("answer", `return (async () => { ${recipe} })()`)(answer);
  assertChatHas(table, answer);
  assert.equal(table.messages.at(-1).content.match(/dice-roll/g).length, 2);
});
