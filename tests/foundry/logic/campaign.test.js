// The game in hand: where it is kept, Undo, files, and what earlier releases stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeWorld } from "../stand-in/world.js";
import { damageOf } from "./sheets.js";
import { CREW, released, SYSTEMS, sickbay, sitDown, VOYAGE } from "./table.js";

async function inMisjump() {
  const table = await sitDown();
  table.open(CREW);
  await table.roll("Misjump sickness", { "target number": 3 });
  return table;
}

test("two worlds in one browser have a game each", async () => {
  const table = await inMisjump();
  await table.join("solomani", {});
  assert.equal((await table.rollsOffered())[0], VOYAGE);
  await table.roll("Jump sickness");
  await table.join("spinward");
  assert.equal((await table.rollsOffered())[0], "The misjump, from day 2");
});

test("Undo takes back a roll, which then gives the same dice", async () => {
  const table = await inMisjump();
  const before = table.campaign;
  await table.roll(null, { "days to roll": 5 });
  const after = table.campaign;
  await sickbay.undo();
  assert.deepEqual(table.campaign, before);
  await table.roll(null, { "days to roll": 5 });
  assert.deepEqual(table.campaign, after);
});

test("a file that is not a game is refused", async () => {
  const game = (await inMisjump()).campaign;
  const parts = ["version", "id", "rulings", "characters", "tokens", "aboard", "journey", "unfinished"];
  const spoiled = parts.map((part) => JSON.stringify({ ...game, [part]: -7 }));
  const others = ["", "null", "[]", "Ana 787A96", JSON.stringify(game).slice(0, -9), released("macro-misjump")];
  for (const text of [...spoiled, ...others]) {
    assert.throws(() => sickbay.parseCampaign(text), /not a game exported from this module/, text);
  }
  const newer = JSON.stringify({ ...game, version: game.version + 1 });
  assert.throws(() => sickbay.parseCampaign(newer), /from a newer Sickbay/);
});

test("the script macro's misjump goes on with the same dice, though one of its tokens has been deleted", async () => {
  const table = await sitDown({ seed: null });
  await game.settings.set("sickbay", "misjump-spinward", released("macro-misjump"));
  assert.equal((await table.rollsOffered())[0], "The misjump, from day 10");
  assert.deepEqual(await table.notes(), ["The target number of day 10 is 10."]);
  assert.equal(await table.shown("last day in jump"), "12");
  await table.roll(null, { "days to roll": 2 });

  const { seed, first_day, target_number, characters } = table.campaign.journey.request;
  assert.deepEqual([seed, first_day, target_number], ["old macro", 12, 9]);
  assert.deepEqual(lossesOf(characters), { Ana: 0, guard1: 5, deleted: 0, Cy: 0 });
  assert.ok(table.record("Cy").low_berth);
  await table.roll(null, { "days to roll": "" });
  assert.equal((await table.rollsOffered())[0], VOYAGE);
});

function lossesOf(characters) {
  return Object.fromEntries(characters.map(({ id, loss = 0 }) => [id, loss]));
}

// Each release exported the `campaign` of what it stored.
const WAYS_TO_OPEN = {
  stored: (saved) => game.settings.set("sickbay", "game-spinward", JSON.stringify(saved)),
  exported: (saved) => sickbay.replaceCampaign(sickbay.parseCampaign(JSON.stringify(saved.campaign, null, 2))),
};

for (const [way, open] of Object.entries(WAYS_TO_OPEN)) {
  async function fromRelease(name, sceneId = "deck") {
    const { system, sheets, stored } = JSON.parse(released(name));
    const allSheets = { ...makeWorld({ system }).sheets, ...sheets };
    const table = await sitDown({ system, sheets: allSheets, connected: ["pat", "sam"], seed: null });
    table.open([], sceneId);
    await open(stored);
    return table;
  }

  test(`a misjump that 1.0.0 ${way} goes on with the dice that 1.0.0 rolled next`, async () => {
    const table = await fromRelease("mid-misjump");
    await table.roll("The voyage's next step", { "days to roll": 2 });
    const { first_day, target_number, characters } = table.campaign.journey.request;
    assert.deepEqual([first_day, target_number, lossesOf(characters)], [6, 0, { Ana: 4, Bo: 1, Cy: 0, guard1: 4 }]);
    assert.deepEqual(table.campaign.tokens, { guard1: "Scene.deck.Token.guard1" });
  });

  test(`a roll that 1.0.0 ${way} while it waited for dice asks only for those that are missing`, async () => {
    const table = await fromRelease("waiting-for-dice");
    table.players.sam = () => [6, 6];
    await table.roll("The roll that was interrupted, as it was");
    assert.equal(table.sent.flatMap(({ to }) => to ?? []).join(), "sam");
    const totals = table.messages.slice(2).map(({ rolls }) => rolls[0].total);
    assert.deepEqual(totals, [1 + 1 + 6, 6 + 6 + 6]);
  });

  test(`a misjump that 1.0.0 ${way} keeps its thaw`, async () => {
    const table = await fromRelease("mid-misjump");
    await table.roll("The voyage's next step", { "last day in jump": 4, "days to roll": "" });
    assert.deepEqual([table.record("Cy").low_berth, table.campaign.journey], [false, null]);
  });

  // `ending` is the record that 2.0.0 and its service left when they played the same game out.
  for (const [name, plan] of Object.entries({
    "entry-interrupted": "the day of the exit",
    "mid-misjump": "the day of the exit",
    "thaw-in-4-days": "day 4 after the exit",
    "thaw-waiting": "the day of the exit",
  })) {
    test(`${name}, as 2.0.0 ${way} it, shows its thaw and ends as it would have`, async () => {
      const table = await fromRelease(`2.0.0-${name}`);
      table.players.sam = () => null;
      if (table.campaign.unfinished) await table.roll("The roll that was interrupted, as it was");
      assert.match((await table.notes()).at(-1), new RegExp(`a thaw is planned for ${plan}`));
      await table.roll("The voyage's next step", { "last day in jump": 5, "days to roll": "" });
      assert.deepEqual(table.campaign.characters, JSON.parse(released(`2.0.0-${name}`)).ending);
    });
  }

  // In 3.0.0 a step ran on past the exit, and a worse medic stood in unasked.
  for (const name of ["exit-and-a-day", "day-after-exit-interrupted", "revived-by-a-stand-in"]) {
    test(`${name}, as 3.0.0 ${way} it, opens whole and goes on as it would have`, async () => {
      const { stored, afterDay8, ending } = JSON.parse(released(`3.0.0-${name}`));
      const table = await fromRelease(`3.0.0-${name}`);
      assert.deepEqual(table.campaign, stored.campaign);
      if (way === "stored") assert.deepEqual(sickbay.load(), stored);
      table.players.pat = () => null;
      if (table.campaign.unfinished) await table.roll("The roll that was interrupted, as it was");
      const days = 9 - table.campaign.journey.request.first_day;
      await table.roll("The voyage's next step", { "days to roll": days, "Players roll": false });
      assert.deepEqual(table.campaign.characters, afterDay8);
      await table.roll("The voyage's next step", { "days to roll": "" });
      assert.deepEqual([table.campaign.characters, table.campaign.journey], [ending, null]);
    });
  }

  test(`a thaw that was waiting when 2.0.0 ${way} it can be called off, and stays so`, async () => {
    const table = await fromRelease("2.0.0-thaw-waiting");
    await table.roll(null, { "exit to revival": "", "days to roll": 1 });
    assert.match((await table.notes()).at(-1), /no thaw is planned/);
    await table.roll(null, { "days to roll": "" });
    assert.deepEqual([table.record("Cy").low_berth, table.campaign.journey], [true, null]);
  });

  for (const system of SYSTEMS) {
    test(`${system}: damage that 1.0.0 applied and ${way} is not dealt again, and heals`, async () => {
      const table = await fromRelease(`damage-applied-${system}`, "hold");
      assert.deepEqual(await table.due(), []);
      await table.roll("Recovery", { Days: 60, "Cy has surgery": true });
      assert.deepEqual(await table.apply(), ["Cy: heal 10 damage", "Guard 1: heal 6 damage"]);
      assert.deepEqual([damageOf("cy"), Math.max(...damageOf("guard1"))], [[0, 0, 2], 0]);
    });
  }
}

test("Undo goes back to the game before the last roll of 1.0.0", async () => {
  const table = await sitDown({ seed: null });
  await WAYS_TO_OPEN.stored(JSON.parse(released("mid-misjump")).stored);
  await sickbay.undo();
  assert.deepEqual([table.campaign.journey.request.first_day, table.campaign.version], [1, 3]);
  assert.equal(await table.shown("exit to revival"), "0");
});

test("a step of 3.0.0 that played its exit and a day can be undone, and then stops at the exit", async () => {
  const table = await sitDown({ seed: null });
  const { stored } = JSON.parse(released("3.0.0-exit-and-a-day"));
  await WAYS_TO_OPEN.stored(stored);
  await sickbay.undo();
  await table.roll(null, { "last day in jump": 5, "exit to revival": 4, "days to roll": 1 });
  assert.equal(table.campaign.journey.request.first_day, 6);
  await table.roll();
  assert.deepEqual(table.campaign, stored.campaign);
});
