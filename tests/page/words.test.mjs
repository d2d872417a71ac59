// What the log says of real rolls, against what the service says of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE_CREW } from "../../service/sickbay/web/page/game/game.js";
import { requestOf } from "../../service/sickbay/web/page/game/people.js";
import { casualtyLine } from "../../service/sickbay/web/page/game/telling.js";
import { saved } from "./helpers.mjs";
import { calls, edit, log, open, post, press, reviveNow, rolls, session, start, type } from "./tab.mjs";

const MISJUMP = "misjump-sickness";
const FRAIL_CREW = [{ name: "Captain", upp: "111777" }, ...SAMPLE_CREW.slice(1)];

/** Each call explains a condition once, in brackets, so those are left out. */
const eventsIn = (text) =>
  text.slice(text.indexOf("\n- ")).replace(/(sick|worsens?|improves?|duty)(: [a-z ]+) \(.*\)/g, "$1$2");

test("a roll's text is the service's own for both audiences, whatever markup a name holds", async () => {
  const names = ["[[1d6]] [a](b)", "``c`` @{d} %{e} ?{f} &{g}", "*Ana* #macro", "Bo*"];
  for (const [name, label] of [
    ["jump-sickness", "Roll"],
    [MISJUMP, "Roll day 1"],
    ["low-passage", "Roll"],
    ["voyage", "Roll"],
    ["recovery", "Pass the days"],
  ]) {
    start(names.map((each, place) => ({ name: each, upp: "555555", chest_damage: 1, low_berth: place % 2 === 0 })));
    type(name, { seed: "b3", ...(name === MISJUMP && { target_number: 2 }) });
    await press(name, label);
    for (const audience of ["referee", "player"]) {
      const path = `${name}?format=text&detail=summary&advice=false&audience=${audience}`;
      assert.equal(log()[0][audience], await post(path, requestOf(rolls()[0])));
    }
  }
});

test("players' text counts a crowd, as the service's does", async () => {
  start(Array.from({ length: 30 }, () => ({ name: "Marine", upp: "777777" })));
  type("jump-sickness", { inaccuracy: 0 });
  await press("jump-sickness", "Roll");
  assert.match(log()[0].player, /^- 30 people \(Marine, .* more\): /m);
});

test("a voyage by steps, with the roster edited, has the heading and the events of one call", async () => {
  const plans = [
    { inaccuracy: 2 },
    { exit_after_day: 3, target_number: 2 },
    { exit_after_day: 3, target_number: 2, thaw_after_days: 0 },
    { exit_after_day: 2, target_number: 6, thaw_after_days: 2 },
  ];
  const titles = [];
  for (const inputs of plans.flatMap((plan) => ["beowulf", "b3", "c"].map((seed) => ({ ...plan, seed })))) {
    start(FRAIL_CREW);
    type("voyage", inputs);
    await press("voyage", "Play by steps");
    edit({ people: { p3: { intelligence: 9 } } });
    await press("voyage", "Next step");
    if (session.state.underway) await press("voyage", "Roll to the end");
    const atOnce = await post("voyage?format=text&detail=summary&audience=player", {
      ...inputs,
      characters: FRAIL_CREW,
    });
    const [{ title, player }] = log();
    assert.deepEqual([title, player.split("\n")[0]], [atOnce.split("\n")[0], title]);
    assert.equal(eventsIn(player), eventsIn(atOnce));
    titles.push(title);
  }
  for (const toll of [/1 dead, \d injured in low berths/, /2 left frozen/]) assert.match(titles.join("\n"), toll);
});

test("a sleeper who wakes injured is counted, even if they heal before the same roll ends", async () => {
  start([...SAMPLE_CREW, ...[..."ABCDEFGH"].map((name) => ({ name, upp: "777777", low_berth: true }))]);
  type("voyage", { seed: "beowulf", exit_after_day: 5, target_number: 2, thaw_after_days: 0 });
  edit({ doctor: { id: "other", skill: 1 } });
  await press("voyage", "Play by steps", "Roll to the end");
  const { report, onward } = await post("voyage?format=report&detail=summary", requestOf(rolls()[1]));
  const injured = Number(report[0].outcome.match(/(\d+) injured/)[1]);
  assert.ok(onward.characters.filter((who) => who.chest_damage && !who.dead).length < injured);
  assert.equal(log()[0].title, `Voyage: ${report[0].outcome}`);
});

test("a misjump is headed by all who were sick, however it is played, and players do not hear its name", async () => {
  for (const labels of [["Roll to the end"], ["Roll day 1", "Next day", "Next day", "Next day", "Roll to the end"]]) {
    for (const [crew, target_number, outcome] of [
      [SAMPLE_CREW, 7, "3 of 4 were sick"],
      [SAMPLE_CREW, 30, "nobody was sick"],
      [FRAIL_CREW, 2, "3 of 4 were sick, 1 dead"],
    ]) {
      start(crew);
      type(MISJUMP, { seed: "beowulf", target_number, exit_after_day: target_number === 7 ? 3 : 5 });
      await press(MISJUMP, ...labels);
      const [{ title, player }] = log();
      assert.deepEqual([title, player.split("\n")[0]], [`Misjump sickness: ${outcome}`, `Sickness aboard: ${outcome}`]);
      assert.doesNotMatch(player, /isjump|TN|beowulf/);
    }
  }
});

test("a revival in the middle of a misjump is logged between its days", async () => {
  start();
  type(MISJUMP, { seed: "beowulf", target_number: 30, exit_after_day: 4 });
  await press(MISJUMP, "Roll day 1", "Next day");
  await reviveNow("p5");
  await press(MISJUMP, "Roll to the end");
  const entries = log();
  assert.match(entries[1].referee, /\(left in a low berth\): Old prospector/);
  assert.deepEqual(
    entries.map(({ when, title }) => `${when}. ${title.split(":")[0]}`),
    ["Days 1–2, jump 1. Misjump sickness, so far", "Day 3. Low passage", "Days 3–4, jump 1. Misjump sickness"],
  );
  assert.deepEqual(
    entries.map(({ player }) => player.match(/aboard, days? \d/g)),
    [["aboard, day 1", "aboard, day 2"], null, ["aboard, days 3"]],
  );
});

test("a roll posts its request twice, even the last of a voyage", async () => {
  start();
  type("voyage", { seed: "b3", exit_after_day: 2, target_number: 30 });
  for (const label of ["Play by steps", "Next step", "Roll to the end"]) {
    calls.length = 0;
    await press("voyage", label);
    await open(JSON.stringify(session.game));
    assert.equal(calls.filter(({ path }) => path.startsWith("v1/voyage")).length, 2);
  }
});

test("every word that the log of version 3 or 4 showed is still in it", async () => {
  for (const name of ["3", "3-misjumps-over", "3-thaw-waiting", "4", "4-misjump-by-days"]) {
    const { steps } = JSON.parse(saved(name));
    await open(saved(name));
    for (const audience of ["referee", "player"]) {
      const text = log().reduce((all, entry) => all + entry[audience], "");
      // Version 4 showed its words for a whole episode in place of those of the episode's rolls.
      const summaries = rolls().map(({ place }) => steps[place].summary);
      const shown = summaries.slice(
        Math.max(
          0,
          summaries.findIndex((summary) => summary.whole),
        ),
      );
      for (const summary of shown) assert.ok(text.includes((summary.whole ?? summary)[audience]), name);
    }
  }
});

test("a misjump of version 4 is headed by all who were sick, above the words that it saved", async () => {
  await open(saved("4-misjump-by-days"));
  assert.equal(log()[0].title, "Misjump sickness: 3 of 4 were sick");
});

test("the log of version 1 says that it lacks its early days", async () => {
  await open(saved("1-in-jump"));
  for (const audience of ["referee", "player"])
    assert.match(log()[0][audience], /kept no words for the days before day 3/);
});

test("only the referee's log holds secrets", async () => {
  start();
  type("voyage", { seed: "beowulf", target_number: 43, exit_after_day: 29 });
  await press("voyage", "Play by steps", "Next step", "Next step");
  const [{ player, referee }] = log();
  assert.match(player, /day 2/);
  assert.doesNotMatch(player, /beowulf|43|TN|29|isjump/);
  for (const secret of [/beowulf/, /43/, /TN/]) assert.match(referee, secret);
});

test("an entry keeps its jump and the names of its day, even from version 3, which saved no facts", async () => {
  const everyone = (change) => ({
    people: Object.fromEntries(Object.keys(session.state.people).map((key) => [key, change])),
  });
  const headings = () => [log()[0].title, casualtyLine(rolls())];
  start(Array.from({ length: 30 }, () => ({ name: "Marine", upp: "222222" })));
  type("voyage", { seed: "b3", inaccuracy: 1 });
  await press("voyage", "Play by steps");
  edit(everyone({ low_berth: true }));
  await press("voyage", "Next step");
  const told = headings();
  assert.match(told.join(" "), /^Voyage: an inaccurate jump \(inaccuracy 1\), .*Marine \(/);
  edit(everyone(null));
  await open(JSON.stringify({ ...session.game, version: 3 }, (key, value) => (key === "facts" ? undefined : value)));
  assert.deepEqual(headings(), told);
});

test("a voyage of version 2 gains no events from the ordinary week", async () => {
  await open(saved("2-death")); // The Pilot was sick when the voyage began.
  assert.match(log()[1].player, /opens the low berths/);
  assert.doesNotMatch(log()[1].player, /In jump/);
});

test("an older game's rolls are summarized once, even if they are refused or wait for dice", async () => {
  const game = JSON.parse(saved("2"));
  const kept = game.steps.filter(({ request, trial }) => request && !trial);
  kept[1].request.medic = { id: "Nobody" };
  kept[2].changes.people.p1 = { rolls_own_dice: true };
  await open(JSON.stringify(game));
  calls.length = 0;
  await open(JSON.stringify(session.game));
  assert.deepEqual(calls, []);
  assert.deepEqual(
    log().map(({ when }) => when),
    ["Day 1", "Day 1", "Days 2–3, jump 1"],
  );
  const told = log().reduce((all, { player }) => all + player, "");
  assert.match(told, /wakes with damaged organs.*- Old prospector: 8 chest damage/s);
  assert.equal(told.match(/under earlier rules/g).length, 2);
  assert.doesNotMatch(told, /isjump/);
});
