// Playing new games and older ones against the real service.

import assert from "node:assert/strict";
import { test } from "node:test";
import { latestState } from "../../service/sickbay/web/page/game/game.js";
import { harmsOf } from "../../service/sickbay/web/page/game/health.js";
import { afterUndo } from "../../service/sickbay/web/page/game/history.js";
import { saved } from "./helpers.mjs";
import {
  answers,
  edit,
  isFaithful,
  log,
  open,
  PROCEDURES,
  press,
  reviveNow,
  rollAgain,
  rolling,
  rolls,
  session,
  start,
  type,
} from "./tab.mjs";

const MISJUMP = "misjump-sickness";

const seedsRolled = () => session.game.steps.flatMap(({ request }) => request?.seed ?? []);
const harms = () => Object.values(session.state.people).flatMap(harmsOf);

test("rolling again never brings back earlier dice, but takes a seed that was typed since", async () => {
  start();
  type("jump-sickness", { seed: "first" });
  await press("jump-sickness", "Roll");
  await rollAgain();
  await rollAgain();
  type("jump-sickness", { seed: "typed" });
  await rollAgain();
  await rollAgain();
  const seeds = seedsRolled();
  assert.deepEqual([seeds[0], seeds[3], new Set(seeds).size], ["first", "typed", 5]);
});

test("a day of a misjump can be rolled again", async () => {
  start();
  type(MISJUMP, { seed: "beowulf" });
  await press(MISJUMP, "Roll day 1", "Next day");
  await rollAgain();
  await rollAgain();
  assert.equal(new Set(seedsRolled().slice(1)).size, 3);
  await press(MISJUMP, "Next day");
  assert.deepEqual(
    log().map(({ when }) => when),
    ["Days 1–3, jump 1"],
  );
});

test("cancelling a Roll again that asks for dice leaves the earlier roll standing", async () => {
  start();
  type("low-passage", { seed: "b3" });
  await press("low-passage", "Roll");
  edit({ people: { p4: { rolls_own_dice: true } } });
  await rollAgain();
  assert.ok(session.isPlayerLooking());
  rolling.cancelRoll();
  assert.deepEqual(
    [rolls().map(({ step }) => step.request.seed), session.state.people.p6.needs_surgery],
    [["b3"], true],
  );
});

test("the dice of someone who was removed in an older game do not stop the roll", async () => {
  await open(saved("2-waiting-for-dice"));
  edit({ people: { p1: null } });
  await rolling.roll(PROCEDURES["jump-sickness"], { fields: session.state.asking.fields });
  assert.equal((await answers())[0].results[0].id, "Pilot");
});

test("a misjump that is ended early leaves the sick to recover in port", async () => {
  start();
  type(MISJUMP, { seed: "beowulf", target_number: 2 });
  await press(MISJUMP, "Roll day 1", "Next day");
  rolling.endHere(PROCEDURES[MISJUMP]);
  assert.notDeepEqual(harms(), []);
  type("recovery", { days: 200 });
  await press("recovery", "Pass the days");
  assert.deepEqual(harms(), []);
});

/** The doctor is at death's door, there is a worse medic, and a thaw is planned. Play until the doctor has died. */
async function loseTheDoctor() {
  start([
    { name: "Doctor", upp: "111CC7", medical_skill: 4, loss: 2 },
    { name: "Steward", upp: "CCC777", medical_skill: 0 },
    { name: "Colonist", upp: "868655", low_berth: true },
  ]);
  type("voyage", { seed: "b3", exit_after_day: 20, target_number: 60, thaw_after_days: 0 });
  await press("voyage", "Play by steps");
  while (!session.state.people.p1.dead) await press("voyage", "Next step");
}

const WITH_A_STEWARD = [
  { name: "Doc", upp: "777CC7", medical_skill: 4 },
  { name: "Steward", upp: "777757", medical_skill: 0 },
  { name: "Sleeper", upp: "777777", low_berth: true },
];

test("a thaw that the doctor's death called off is not sent again, unless the referee plans it again", async () => {
  for (const isPlannedAgain of [false, true]) {
    await loseTheDoctor();
    assert.match(log()[0].referee, /The thaw is called off/);
    assert.doesNotMatch(log()[0].player, /thaw/);
    assert.equal(session.state.inputs.voyage.thaw_after_days, undefined);
    if (isPlannedAgain) type("voyage", { thaw_after_days: 0 });
    await press("voyage", "Roll to the end");
    assert.equal(/Steward .* opens the low berths/.test(log()[0].player), isPlannedAgain);
  }
});

test("once an edit has taken the doctor away, nobody worse opens the berths until the referee picks them", async () => {
  const plans = [{}, { exit_after_day: 2, target_number: 99, thaw_after_days: 0 }];
  for (const [plan, fate] of plans.flatMap((each) =>
    [{ dead: true }, { low_berth: true }, null].map((to) => [each, to]),
  )) {
    start(WITH_A_STEWARD);
    type("voyage", plan);
    await press("voyage", "Play by steps");
    edit({ people: { p1: fate } });
    await assert.rejects(press("voyage", "Roll to the end"), ({ faults }) => /Doc was to open/.test(faults[0].detail));
    edit({ doctor: { id: "p2" } });
    await press("voyage", "Roll to the end");
    assert.match(log()[0].player, /Steward .* opens the low berths/);
  }
});

test("an equal takes over from a doctor whom an edit has killed, and with no thaw there is nothing to ask", async () => {
  for (const [others, plan] of [
    [[{ ...WITH_A_STEWARD[0], name: "Locum" }], {}],
    [[], { exit_after_day: 2, target_number: 99 }],
  ]) {
    start([...WITH_A_STEWARD, ...others]);
    type("voyage", plan);
    await press("voyage", "Play by steps");
    edit({ people: { p1: { dead: true } } });
    await press("voyage", "Roll to the end");
    assert.equal(/Locum .* opens the low berths/.test(log()[0].player), others.length > 0);
  }
});

test("a replay that calls off a thaw is not the step that kept it, as version 4's did", async () => {
  await loseTheDoctor();
  const [roll, answer] = [structuredClone(rolls().at(-1)), (await answers()).at(-1)];
  assert.equal(isFaithful(answer, roll), true);
  roll.after.underway.next.thaw_after_days = 0;
  assert.equal(isFaithful(answer, roll), false);
});

test("a revival by name does not tell of a thaw that has been cleared", async () => {
  start(WITH_A_STEWARD);
  type("voyage", { exit_after_day: 1, target_number: 99, thaw_after_days: 3 });
  await press("voyage", "Play by steps", "Next step");
  type("voyage", { thaw_after_days: null });
  await reviveNow("p3");
  assert.equal(session.state.underway.next.thaw_after_days, undefined);
});

test("taking back the doctor's death, by Roll again or by abandoning, brings back the thaw", async () => {
  await loseTheDoctor();
  await rollAgain();
  assert.equal(rolls().at(-1).step.request.thaw_after_days, 0);
  await loseTheDoctor();
  rolling.abandon(PROCEDURES.voyage, rolls());
  assert.equal(session.state.inputs.voyage.thaw_after_days, 0);
});

test("a stand-in's revival from version 4 keeps its people and its words, though it would now be refused", async () => {
  const old = JSON.parse(saved("4-stand-in"));
  await open(saved("4-stand-in"));
  assert.deepEqual(await answers(), [{}]);
  assert.deepEqual(session.state, latestState(old));
  const [{ title, player, referee }] = log();
  assert.deepEqual([title, { referee, player }], [old.steps.at(-1).title, old.steps.at(-1).summary]);
});

test("a day adds only what changed to a save", async () => {
  start(Array.from({ length: 26 }, (_, place) => ({ name: `Marine ${place}`, upp: "777777" })));
  type(MISJUMP, { target_number: 30 });
  await press(MISJUMP, "Roll day 1", "Next day");
  const { changes, request, summary } = session.game.steps.at(-1);
  assert.deepEqual(
    [Object.keys(changes), request.characters, summary.referee.blocks.length],
    [["underway"], undefined, 1],
  );
});

test("a misjump that was saved in version 1 or 2 plays on", async () => {
  for (const version of ["1", "2"]) {
    await open(saved(version));
    await press(MISJUMP, "Next day");
    const played = [rolls().find(({ step }) => step.earlier)?.step.earlier ?? [], await answers()].flat();
    const daily = (field, days) => days.map((day) => day[field]);
    assert.deepEqual(
      daily(
        "endurance",
        played.flatMap(({ results }) => results[1].days),
      ),
      [6, 6, 5],
    );
    assert.deepEqual(
      daily(
        "target_number",
        played.flatMap(({ days }) => days),
      ),
      [7, 7, 5],
    );
  }
});

test("a misjump of version 3 that is underway opens its berths on the day that the released page did", async () => {
  for (const [name, day] of Object.entries({ "3-misjump-underway": 3, "3-thaw-waiting": 34, "3-thaw-moved": 41 })) {
    await open(saved(name));
    await press("voyage", "Roll to the end");
    assert.match(log()[0].player, new RegExp(`Low passage, after day ${day}: `));
    assert.deepEqual(harmsOf(session.state.people.p6), ["12 chest damage", "needs surgery"]);
  }
});

test("a roll of version 4 that played the exit and a further day keeps its words and people, and play goes on", async () => {
  const old = JSON.parse(saved("4-exit-and-a-day")); // Nobody was sick, so only its days tell it from today's roll.
  await open(saved("4-exit-and-a-day"));
  assert.deepEqual(
    (await answers()).map((answer, place) => isFaithful(answer, rolls()[place])),
    [true, true, true, false],
  );
  assert.deepEqual(session.state, latestState(old));
  await press("voyage", "Next step");
  assert.match(rolls().at(-1).step.title, /^Voyage, day 4:/);
  await press("voyage", "Roll to the end");
  const [{ when, referee }] = log();
  assert.equal(when, "Days 1–12, jump 1");
  assert.ok(referee.includes(old.steps.at(-1).summary.referee));
  assert.deepEqual(referee.match(/The ship emerges|opens the low berths/g), [
    "The ship emerges",
    "opens the low berths",
  ]);
});

test("a replay that ends on another day is not believed, even of a game that did not count its days", async () => {
  await open(
    JSON.stringify(JSON.parse(saved("4-exit-and-a-day")), (key, value) =>
      ["days", "summary"].includes(key) ? undefined : value,
    ),
  );
  assert.deepEqual(
    rolls().map(({ step }) => step.summary === null),
    [false, false, false, true],
  );
});

test("finished misjumps of version 3 are replayed with their thaws", async () => {
  await open(saved("3-misjumps-over")); // One was rolled at once, and the next a day at a time.
  assert.equal(log().at(-1).title, "Voyage: a misjump (inaccuracy 8), 1 injured in low berths");
  for (const words of ["Colonist wakes", "Old prospector wakes with damaged organs"]) {
    const answer = (await answers()).at(-1);
    assert.ok(isFaithful(answer, rolls().at(-1)));
    assert.ok(answer.log.some(({ text }) => text.startsWith(words)));
    for (let undone = 0; undone < 6; undone++) session.changeGame(afterUndo);
  }
});
