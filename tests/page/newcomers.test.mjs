import assert from "node:assert/strict";
import { test } from "node:test";
import { latestState, newGame, SAMPLE_CREW } from "../../service/sickbay/web/page/game/game.js";
import { afterRedo, afterUndo, withStep } from "../../service/sickbay/web/page/game/history.js";
import {
  admit,
  effectsOf,
  findMatches,
  leaveOutRepeats,
  personFrom,
  rematch,
  replaceRoster,
} from "../../service/sickbay/web/page/game/newcomers.js";
import { removePeople } from "../../service/sickbay/web/page/game/people.js";

/** Someone as the service reads them, with the id that it would make if their file gave none. */
const listed = (name, upp, fields = {}, file = 1) => ({
  who: personFrom({ id: name, name, upp, medical_skill: null, endurance_damage: 0, ...fields }),
  isActor: false,
  file,
});
const actor = (...details) => ({ ...listed(...details), isActor: true });
const stateWith = (...people) => newGame("Test", people).start;
const ID = { id: "a1B2c3D4e5F6g7H8" };

const labelled = (name, scores) => listed(name, null, scores);
const typed = (name, upp, fields) => ({ who: { name, upp, ...fields } });
const dead = (newcomer) => ({ ...newcomer, who: { ...newcomer.who, dead: true } });
const group = (size, file) =>
  Array.from({ length: size }, (_, place) => listed("Colonist", "777777", { id: `Colonist#${place + 1}` }, file));
const verdictOf = ({ match, updates }) => (match ? (updates ? "updates" : "offered") : "new");

for (const [what, known, newcomer, expected] of [
  ["a second sheet's row 1", listed("Ana", "787A96", { id: "1" }), listed("Bo", "787A96", { id: "1" }), "new"],
  [
    "a second sheet's Passenger 1",
    listed("Passenger 1", "787A96", { id: "1" }),
    listed("Passenger 1", "B4C355", { id: "1" }),
    "offered",
  ],
  [
    "the same person in another row",
    listed("Ana", "787A96", { id: "1" }),
    listed("Ana", "787A96", { id: "2" }),
    "updates",
  ],
  ["an actor with an id, all changed", actor("Ana", "787A96", ID), actor("Bo", "555555", ID), "updates"],
  ["another actor of that name", actor("Ana", "787A96", ID), actor("Ana", "787A97", { id: "z9" }), "offered"],
  ["an actor with no id, with a score raised", actor("Ana", "787A96"), actor("Ana", "788A96"), "offered"],
  ["a name that was tidied", actor("zoe  o'hara", "777777"), actor("Zoë O’Hara", "777777"), "updates"],
  ["a longer name", actor("Ana", "787A96"), actor("Dr. Ana Reyes", "787A96"), "new"],
  ["labelled scores after a UPP", listed("Ana", "7J7A96"), labelled("Ana", { dexterity: 18, endurance: 7 }), "updates"],
  ["a UPP after labelled scores", labelled("Ana", { endurance: 7 }), listed("Ana", "787A96"), "updates"],
  ["labelled scores that differ", listed("Ana", "787A96"), labelled("Ana", { endurance: 8 }), "offered"],
  ["a UPP that was typed loosely", typed("Ana", "787-a96"), listed("Ana", "787A96"), "updates"],
  [
    "a typed score that overrules the UPP",
    typed("Ana", "787A96", { endurance: 2 }),
    listed("Ana", "787A96"),
    "offered",
  ],
  ["a typed name with other scores", typed("Ana", "777777"), actor("Ana", "589AB6", ID), "offered"],
  ["someone alive, after a dead namesake", dead(listed("Cy", "777777")), labelled("Cy", { endurance: 7 }), "offered"],
  ["an actor alive, after a dead namesake", dead(listed("Cy", "777777")), actor("Cy", "777777", ID), "offered"],
  ["someone dead in both lists", dead(listed("Cy", "777777")), dead(listed("Cy", "777777")), "updates"],
  ["the actor of someone dead", dead(actor("Cy", "777777", ID)), actor("Cy", "777777", ID), "updates"],
  ["the sample's doctor", { who: SAMPLE_CREW[3] }, listed("Doctor", "577CB7"), "offered"],
  ["the last of a counted group", group(1)[0], listed("Colonist", "777777"), "offered"],
  ["a counted group of one", listed("Colonist", "777777"), group(1)[0], "offered"],
  ["someone with no name", listed(undefined, "777777", { id: "1" }), listed(undefined, "777777", { id: "1" }), "new"],
]) {
  test(`${what}: ${expected}`, () => {
    findMatches([newcomer], { p1: known.who });
    assert.equal(verdictOf(newcomer), expected);
  });
}

test("a name that either list has twice is only offered", () => {
  const [one, other] = [() => listed("Ana", "787A96"), () => listed("Ana", "555555")];
  const [alone, pair] = [[one()], [one(), other()]];
  findMatches(alone, stateWith(one().who, other().who).people);
  findMatches(pair, stateWith(one().who).people);
  assert.deepEqual([...alone, ...pair].map(verdictOf), ["offered", "offered", "new"]);
});

test("a second counted group joins the first, from a later import or from another file", () => {
  const state = stateWith(...group(20).map(({ who }) => who));
  const newcomers = [...group(30, 1), ...group(5, 2)];
  leaveOutRepeats(newcomers);
  findMatches(newcomers, state.people);
  assert.equal(newcomers.filter(({ isLeftOut, updates }) => isLeftOut || updates).length, 0);
  assert.equal(newcomers.filter(({ match }) => match).length, 20);
  assert.equal(effectsOf(admit, state, newcomers).added.length, 35);
});

test("your own doctor takes nothing from the sample's", () => {
  const { start } = newGame("Test");
  const state = structuredClone(start);
  const newcomers = [listed("Doctor", "666666")];
  findMatches(newcomers, state.people);
  const [key] = replaceRoster(state, newcomers);
  assert.deepEqual([Object.keys(state.people), state.people[key].medical_skill], [[key], undefined]);
});

for (const read of [listed, actor]) {
  test(`an update (${read.name}) never brings the dead back`, () => {
    const state = stateWith({ ...read("Ana", "787A96", ID).who, dead: true });
    const newcomers = [read("Ana", "787A96", { ...ID, dead: false })];
    findMatches(newcomers, state.people);
    assert.deepEqual(admit(state, [{ ...newcomers[0], updates: true }]), ["p1"]);
    assert.equal(state.people.p1.dead, true);
  });
}

test("typing in a name may untick an update, but never ticks one", () => {
  const { people } = stateWith(listed("Ana", "787A96").who);
  const newcomer = listed("Ana", "787A96");
  findMatches([newcomer], people);
  const verdicts = ["ANA", "An", "Ana", "Ana "].map((name) => {
    newcomer.who.name = name;
    rematch(newcomer, [newcomer], people);
    return verdictOf(newcomer);
  });
  assert.deepEqual(verdicts, ["updates", "new", "offered", "offered"]);
});

test("an update by a few labelled scores keeps the others", () => {
  const state = stateWith(listed("Ana", "787A96").who);
  admit(state, [{ ...labelled("Ana", { strength: 7, endurance: 9 }), match: "p1", updates: true }]);
  assert.deepEqual(state.people.p1, { name: "Ana", upp: "787A96", endurance: 9, source: "" });
});

test("the effects name whoever would lose some of their record, and change nothing", () => {
  const state = stateWith(
    { name: "Ana", upp: "787A96", chest_damage: 4 },
    { name: "Bo", upp: "777777", loss: 2 },
    { name: "Cy", upp: "777777", dead: true },
    { name: "Dee", upp: "777777" },
  );
  const original = structuredClone(state);
  const newcomers = [listed("Ana", "787A96", { chest_damage: 0 }), listed("Bo", "777777"), listed("Eve", "777777")];
  findMatches(newcomers, state.people);
  const both = { added: ["p5"], updated: ["p1", "p2"], woken: [], frozen: [], killed: [], ended: undefined };
  assert.deepEqual(effectsOf(admit, state, newcomers), { ...both, removed: [], losing: ["p1"] });
  assert.deepEqual(effectsOf(replaceRoster, state, newcomers), {
    ...both,
    removed: ["p3", "p4"],
    losing: ["p1", "p3"],
  });
  assert.deepEqual(state, original);
});

test("the effects name whoever a sheet would wake with no revival, or mark as dead", () => {
  const sleepers = ["Ana", "Bo", "Cy"].map((name) => ({ name, upp: "777777", low_berth: true }));
  const newcomers = [
    listed("Ana", "777777", { low_berth: false }),
    listed("Bo", "777777", { low_berth: false, dead: true }),
    listed("Cy", "777777"),
  ];
  const state = stateWith(...sleepers);
  findMatches(newcomers, state.people);
  for (const take of [admit, replaceRoster]) {
    const { woken, killed } = effectsOf(take, state, newcomers);
    assert.deepEqual([woken, killed], [["p1"], ["p2"]]);
  }
});

test("someone whom a numbered list has updated is still known by their actor's id", () => {
  const state = stateWith(actor("Ana", "787A96", ID).who);
  admit(state, [{ ...listed("Ana", "787A96", { id: "1" }), match: "p1", updates: true }]);
  const renamed = actor("Ana Reyes", "787A96", ID);
  findMatches([renamed], state.people);
  assert.equal(verdictOf(renamed), "updates");
});

test("namesakes pair off by their scores, and the living come before the dead", () => {
  const roster = [listed("Guard", "999999", { dead: true }), listed("Guard", "555555"), listed("Guard", "999999")];
  const newcomers = [listed("Guard", "999999"), listed("Guard", "555555")];
  findMatches(newcomers, stateWith(...roster.map(({ who }) => who)).people);
  assert.deepEqual(
    newcomers.map(({ match }) => match),
    ["p3", "p2"],
  );
});

test("a person in two files is left out of the second, but lookalikes in one file are not", () => {
  const newcomers = [
    actor("Ana", "787A96", ID, 1),
    actor("Ana Reyes", "788A96", ID, 2),
    actor("Bo", "665777", {}, 3),
    actor("Bo", "665777", {}, 4),
    listed("Guard", "777777", {}, 5),
    listed("Guard", "777777", { id: "Guard (2)" }, 5),
  ];
  leaveOutRepeats(newcomers);
  assert.deepEqual(
    newcomers.map(({ isLeftOut }) => isLeftOut),
    [false, true, false, true, false, false],
  );
});

for (const [read, kept] of [
  [actor, {}],
  [listed, { medical_skill: 3, strength_damage: 2 }],
]) {
  test(`an update (${read.name}) replaces the scores, keeps the record, and takes away only what an actor lacks`, () => {
    const record = { name: "Ana", id: "Ana", chest_damage: 4 };
    const state = stateWith({ ...record, upp: "777777", endurance: 2, medical_skill: 3, strength_damage: 2 });
    admit(state, [{ ...read("Ana", "589AB6"), match: "p1", updates: true }]);
    assert.deepEqual(state.people, { p1: { ...record, ...kept, upp: "589AB6", source: "" } });
  });
}

test("replacing the roster keeps the record of whoever is updated, and frees the ids of the rest", () => {
  const state = stateWith({ name: "Ana", upp: "787A96", loss: 2 }, { name: "Bo", upp: "777777", id: "7" });
  state.doctor = { id: "p2" };
  const newcomers = [listed("Ana", "787A96"), listed("Cy", "555555", { id: "7" })];
  findMatches(newcomers, state.people);
  replaceRoster(state, newcomers);
  const rows = Object.values(state.people).map(({ name, loss, id }) => [name, loss, id]);
  assert.deepEqual(rows, [
    ["Ana", 2, undefined],
    ["Cy", undefined, "7"],
  ]);
  assert.equal(state.doctor, undefined);
});

test("a newcomer whose id is taken joins without it", () => {
  const state = stateWith({ name: "Ana", id: "1" });
  admit(state, [listed("Bo", "777777", { id: "1" })]);
  assert.deepEqual(
    Object.values(state.people).map(({ id }) => id),
    ["1", undefined],
  );
});

test("a removed person and a replaced roster can be undone", () => {
  const names = (game) => Object.values(latestState(game).people).map(({ name }) => name);
  const removed = withStep(newGame("Test"), { title: "Remove" }, (draft) => removePeople(draft, ["p2"]));
  const replaced = withStep(removed, { title: "Replace" }, (draft) => replaceRoster(draft, [listed("Ana", "787A96")]));
  const undone = afterUndo(afterUndo(replaced));
  assert.deepEqual(names(replaced), ["Ana"]);
  assert.deepEqual(names(undone), names(newGame("Test")));
  assert.deepEqual(names(afterRedo(afterRedo(undone))), ["Ana"]);
});

test("the actor of someone typed replaces their scores and skill, and is known thereafter by its id", () => {
  const state = stateWith({ ...SAMPLE_CREW[3], endurance: 2 });
  const [first, renamed] = ["Doctor", "Renamed"].map((name) => actor(name, "777777", { ...ID, endurance_damage: 2 }));
  findMatches([first], state.people);
  assert.equal(verdictOf(first), "offered");
  admit(state, [{ ...first, updates: true }]);
  assert.deepEqual(state.people, { p1: { name: "Doctor", upp: "777777", endurance_damage: 2, source: ID.id } });
  findMatches([renamed], state.people);
  assert.deepEqual([admit(state, [renamed]), state.people.p1.name], [["p1"], "Renamed"]);
});

test("the effects name whoever a manifest that is pasted again would freeze", () => {
  const manifest = () => ["Ana", "Bo", "Cy"].map((name) => listed(name, "777777", { low_berth: true }));
  const state = stateWith(...manifest().map(({ who }) => ({ ...who, low_berth: who.name === "Bo" })));
  const newcomers = manifest();
  findMatches(newcomers, state.people);
  for (const take of [admit, replaceRoster]) assert.deepEqual(effectsOf(take, state, newcomers).frozen, ["p1", "p3"]);
});

test("what is underway ends only if the whole roster goes", () => {
  const state = { ...stateWith(listed("Ana", "787A96").who), underway: { procedure: "voyage", next: {} } };
  const ended = (name) => {
    const newcomers = [listed(name, "787A96")];
    findMatches(newcomers, state.people);
    return [admit, replaceRoster].map((take) => effectsOf(take, state, newcomers).ended);
  };
  assert.deepEqual(ended("Bo"), [undefined, "voyage"]);
  assert.deepEqual(ended("Ana"), [undefined, undefined]);
});

test("a namesake of someone dead is numbered, if reports would otherwise add an id to the dead one's name", () => {
  const namesAfter = (known) => {
    const state = stateWith({ name: "Cy", ...known });
    admit(state, [listed("Cy", "777777"), actor("Cy", "555555", ID), listed("Bo", "777777")]);
    return Object.values(state.people).map(({ name }) => name);
  };
  assert.deepEqual(namesAfter({ dead: true, id: "7" }), ["Cy", "Cy (2)", "Cy (3)", "Bo"]);
  for (const known of [{ dead: true }, { dead: true, id: "Cy" }, { id: "7" }]) {
    assert.deepEqual(namesAfter(known), ["Cy", "Cy", "Cy", "Bo"]);
  }
});

test("another file leaves the referee's choices as they were, and its own people are matched", () => {
  const from = (file, ...names) => names.map((name) => listed(name, "777777", {}, file));
  const { people } = stateWith(...from(0, "Ana", "Bo", "Cy", "Dee").map(({ who }) => who));
  const newcomers = [];
  const add = (more) => {
    newcomers.push(...more);
    leaveOutRepeats(newcomers);
    findMatches(newcomers, people);
  };
  add(from(1, "Ana", "Bo", "Cy"));
  newcomers[1].updates = false;
  newcomers[2].isLeftOut = true;
  add(from(2, "Ana", "Dee"));
  assert.deepEqual(
    newcomers.map((each) => (each.isLeftOut ? "left out" : verdictOf(each))),
    ["updates", "offered", "left out", "left out", "updates"],
  );
});
