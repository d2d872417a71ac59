import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { allSteps, episodesOf, isRoll, latestState, newGame } from "../../service/sickbay/web/page/game/game.js";
import { afterRedo, afterUndo } from "../../service/sickbay/web/page/game/history.js";
import { agreesWithRecord, requestOf } from "../../service/sickbay/web/page/game/people.js";
import { fileOf, readGame } from "../../service/sickbay/web/page/game/saved.js";
import { Unreadable } from "../../service/sickbay/web/page/game/shape.js";
import { edit, saved } from "./helpers.mjs";

const open = (name) => readGame(saved(name), "Old");

for (const file of readdirSync(new URL("games", import.meta.url))) {
  test(`${file} opens, and what it becomes opens unchanged`, () => {
    const content = JSON.stringify(open(file.replace(".json", "")));
    assert.equal(JSON.parse(content).version, 5);
    assert.equal(JSON.stringify(readGame(content, "Other")), content);
  });
}

test("version 2 keeps every person and step, and what was undone", () => {
  for (const name of ["2", "2-death", "2-mongoose", "2-voyage-by-steps", "2-waiting-for-dice"]) {
    const [old, opened] = [JSON.parse(saved(name)), open(name)];
    assert.deepEqual(latestState(opened).people, latestState(old).people);
    assert.deepEqual(latestState(opened).underway?.next.first_day, latestState(old).underway?.next.first_day);
    assert.deepEqual([opened.steps.length, opened.undone.length], [old.steps.length, old.undone.length]);
  }
  const redone = afterRedo(afterRedo(open("2")));
  assert.deepEqual(latestState(redone).asking.typed, { "day3.onset:Captain": "3 4" });
});

test("version 3 keeps every person, step and word, in what was set aside too", () => {
  const outline = ({ title, summary, days, changes, setAside }) => [
    title,
    summary,
    days,
    changes.people,
    setAside?.map(outline),
  ];
  for (const name of ["3", "3-misjumps-over", "3-misjump-underway", "3-thaw-moved", "3-thaw-waiting", "3-unseen"]) {
    assert.deepEqual(allSteps(open(name)).map(outline), allSteps(JSON.parse(saved(name))).map(outline));
  }
});

test("every voyage of version 3 has its thaw planned, and the form shows that of one underway", () => {
  const thaws = (name) =>
    open(name)
      .steps.filter(isRoll)
      .map(({ request }) => request.thaw_after_days);
  assert.deepEqual(
    [thaws("3-misjumps-over"), thaws("3-thaw-moved")],
    [
      [0, 0, 0, 0],
      [0, 0, 40],
    ],
  );
  const shown = (name) => latestState(open(name)).inputs.voyage.thaw_after_days;
  assert.deepEqual(["3-misjumps-over", "3-misjump-underway", "3-thaw-moved"].map(shown), [undefined, 0, 40]);
  assert.doesNotMatch(JSON.stringify(open("3-thaw-moved")), /thaw_tried_after_days|jump_sick_seconds/);
});

test("a voyage of version 3 that was set aside, or that waits for its first dice, keeps its thaw too", () => {
  const old = JSON.parse(saved("3-misjumps-over"));
  const asking = { procedure: "voyage", fields: { seed: "b3" }, typed: {}, sent: {} };
  old.steps = [...old.steps.slice(0, 3), { title: "Ask for dice", changes: { asking }, setAside: old.steps.slice(3) }];
  const game = readGame(JSON.stringify(old), "");
  assert.equal(latestState(game).inputs.voyage.thaw_after_days, 0);
  assert.equal(game.steps[3].setAside[0].request.thaw_after_days, 0);
});

test("a roll of version 3 for which players typed dice is one Undo", () => {
  assert.equal(afterUndo(open("3-unseen")).steps.at(-1).title, "Change “Seed”");
});

test("trials are no part of the log, and the referee is told of one that was left unkept", () => {
  const game = open("2-death");
  const procedures = episodesOf(game).map(({ procedure }) => procedure);
  assert.deepEqual(procedures, ["misjump-sickness", "voyage", "recovery"]);
  assert.match(game.notes.join(), /“Jump sickness: 5 of 5 sick .*”, was never kept/);
  assert.deepEqual(open("2").notes, []);
});

test("the doctor that was in use becomes the ship's, and each procedure keeps its Extra DM", () => {
  const { doctor, inputs } = latestState(open("2-mongoose"));
  assert.deepEqual([doctor, inputs["low-passage"].medic, inputs.voyage.medic], [{ id: "p4" }, { dm: -4 }, {}]);
  assert.deepEqual(latestState(open("2-voyage-by-steps")).doctor, { id: "p4" });
  assert.deepEqual(latestState(open("1-in-jump")).doctor, { id: "other", skill: "none", education: 9 });
});

test("a voyage that is underway keeps its own doctor, whatever was on show", () => {
  const old = { ...JSON.parse(saved("2-voyage-by-steps")), procedure: "low-passage" };
  old.start.inputs["low-passage"] = { medic: { id: "p2" } };
  const game = readGame(JSON.stringify(old), "");
  assert.deepEqual(latestState(game).doctor, { id: "p4" });
  assert.match(game.notes.join(), /now share one doctor/);
});

test("a replayed death agrees with the record, though version 2 erased the fatal loss", () => {
  const [roll] = episodesOf(open("2-death"))[0].rolls;
  const characters = [{ id: "Captain", dead: true, loss: 3, sick: true }];
  assert.equal(agreesWithRecord({ onward: { characters } }, roll), true);
});

test("only a Mongoose game with an Extra DM is told that INT now counts", () => {
  const isTold = (content) => readGame(content, "").notes.some((note) => note.includes("INT"));
  const content = saved("2-mongoose");
  const others = [content.replaceAll('"mongoose"', '"classic"'), content.replaceAll('"dm":-4', '"dm":0')];
  assert.deepEqual([content, ...others].map(isTold), [true, false, false]);
});

test("a roll that waited for dice keeps those that were sent and typed, and its jump roll", () => {
  const { asking, inputs } = latestState(open("2-waiting-for-dice"));
  assert.deepEqual(asking.fields, { seed: "beowulf", dice: { "entry.check:Captain": [6, 5] } });
  assert.equal(asking.typed["exit.check:Captain"], "6 4");
  assert.deepEqual(inputs["jump-sickness"], { seed: "beowulf", scale: "jump_roll", jump_roll: 5 });
});

test("a replay is sent with the ids of its day, and is believed only if it ends as the record does", () => {
  const [roll] = episodesOf(open("2"))[0].rolls;
  assert.equal(requestOf(roll).characters[5].id, "Old prospector");
  const answer = (record) => ({ onward: { characters: [{ id: "Old prospector", low_berth: false, ...record }] } });
  const same = answer({ chest_damage: 12, needs_surgery: true });
  const answers = [
    same,
    answer({ chest_damage: 11, needs_surgery: true }),
    { ...same, next: {} },
    { awaiting: [] },
    {},
  ];
  const verdicts = answers.map((each) => agreesWithRecord(each, roll));
  assert.deepEqual(verdicts, [true, false, false, false, false]);
});

test("a bad file is refused, with the place of its fault", () => {
  const old = JSON.parse(saved("1"));
  const withMisjump = (fields) => JSON.stringify({ ...old, misjump: { ...old.misjump, ...fields } });
  for (const [content, message] of [
    ["{", /cut short, or is not a saved game/],
    ["[]", /It is not a saved game/],
    ['{"format": "sickbay-game", "version": 99}', /newer Sickbay/],
    ['{"format": "sickbay-game"}', /version is missing/],
    [withMisjump({ answers: [] }), /misjump\/answers is empty/],
    [withMisjump({ next: { first_day: 3 } }), /misjump\/next\/seed is missing/],
    [saved("1").replace('"next"', '"nxet"'), /misjump\/nxet is unknown/],
    [saved("1").replace('"upp"', '"up"'), /roster\/0\/up is unknown/],
    [saved("2").replace('"underway"', '"underwya"'), /underwya is unknown/],
    [saved("2").replace('"request"', '"requets"'), /requets is unknown/],
    [saved("2").replace('"procedure":"recovery"', '"procedure":"surgery"'), /procedure is wrong/],
  ]) {
    assert.throws(
      () => readGame(content, ""),
      (error) => error instanceof Unreadable && message.test(error.message),
    );
  }
});

const without = (game, place) => JSON.stringify({ ...game, steps: game.steps.toSpliced(place, 1) });

test("a file that lacks any one of its steps is refused", () => {
  const file = JSON.parse(fileOf(open("4")));
  assert.equal(readGame(JSON.stringify(file), "").steps.length, 19);
  for (const place of file.steps.keys()) assert.throws(() => readGame(without(file, place), ""), /a step is missing/);
});

test("an older file, which has no count, is refused if a later step needs the one that it lacks", () => {
  let enrolling = newGame("Test");
  for (const enrolled of [7, 8]) enrolling = edit(enrolling, { enrolled, people: { [`p${enrolled}`]: { name: "A" } } });
  const { steps, ...third } = JSON.parse(saved("3"));
  for (const content of [
    without(enrolling, 0),
    without(JSON.parse(saved("4-misjump-by-days")), 4), // Day 2.
    without(JSON.parse(saved("2-voyage-by-steps")), 5), // Day 1.
    JSON.stringify({ ...third, steps: [{ title: "Roll again", retracts: true }] }),
  ]) {
    assert.throws(() => readGame(content, ""), /a step is missing before steps\/\d/);
  }
});

test("a misspelt key is refused, unless it is a field of a request, which the service judges", () => {
  const content = JSON.stringify(open("2"));
  const ofRequests = /^(seed|days|medic|surgery|id|p6|dice|rulings|inaccuracy|target_number|first_day|days_to_roll)$/;
  const unnoticed = [...content.matchAll(/"([a-z0-9_-]+)":/g)].filter(({ index }) => {
    try {
      return readGame(`${content.slice(0, index + 1)}x${content.slice(index + 1)}`, "");
    } catch (error) {
      assert.ok(error instanceof Unreadable);
      return false;
    }
  });
  assert.deepEqual(
    unnoticed.map((match) => match[1]).filter((key) => !ofRequests.test(key)),
    [],
  );
});
