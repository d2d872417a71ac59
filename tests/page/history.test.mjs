import assert from "node:assert/strict";
import { test } from "node:test";
import { casualtiesOf, logOf } from "../../service/sickbay/web/page/game/chronicle.js";
import { episodesOf, isRoll, latestState, newGame } from "../../service/sickbay/web/page/game/game.js";
import {
  afterCancel,
  afterRedo,
  afterUndo,
  branchesOf,
  rewoundTo,
  stateWithout,
  takeBack,
  withRetraction,
  withStep,
} from "../../service/sickbay/web/page/game/history.js";
import { difference, patched } from "../../service/sickbay/web/page/game/patch.js";
import { removePeople } from "../../service/sickbay/web/page/game/people.js";
import { readGame } from "../../service/sickbay/web/page/game/saved.js";
import { change, edit, seeded } from "./helpers.mjs";

const roll = (game, title, { procedure = "voyage", days = 0, patch = {} } = {}) =>
  change(game, { title, procedure, request: { seed: title }, days }, patch);
const titles = (game) => episodesOf(game).flatMap(({ rolls }) => rolls.map(({ step }) => step.title));
const lastRoll = (game) => episodesOf(game).at(-1).rolls.at(-1);

test("a patch turns any state into any other, and leaves the first alone", () => {
  const below = seeded(1);
  const leaves = [0, 1, "", "x", true, false, [], [1], {}];
  const state = (depth) =>
    Object.fromEntries(
      [..."abcd"].filter(() => below(2)).map((key) => [key, depth && below(2) ? state(depth - 1) : leaves[below(9)]]),
    );
  for (let round = 0; round < 300; round++) {
    const [before, after] = [state(3), state(3)];
    const original = structuredClone(before);
    assert.deepEqual(patched(before, difference(before, after)), after);
    assert.deepEqual(before, original);
  }
});

test("no run of rolls, edits, undoing and redoing ever loses a roll, or writes a game that cannot be read", () => {
  const below = seeded(7);
  const everyRoll = (game) => {
    const own = [...game.steps, ...game.undone].filter(isRoll).map(({ title }) => title);
    const deeper = branchesOf(game).map((branch) => {
      const shared = branch.steps.findIndex((step) => ![...game.steps, ...game.undone].includes(step));
      return everyRoll({ ...branch, steps: branch.steps.slice(shared) });
    });
    return [...own, ...deeper.flat()];
  };
  for (let round = 0; round < 60; round++) {
    let game = newGame("Test");
    const rolled = [];
    let typing;
    for (let action = 0; action < 25; action++) {
      const kind = below(6);
      if (kind === 0) {
        rolled.push(`Roll ${action}`);
        game = roll(game, rolled.at(-1), { patch: { people: { p1: { loss: action + 1 } } } });
      } else if (kind < 3) {
        const step = { title: "Type" };
        game = change(game, step, { inputs: { voyage: { seed: [null, "a", "b"][below(3)] } } }, typing);
        typing = step;
      } else {
        game = kind === 3 ? afterRedo(game) : afterUndo(game);
      }
    }
    const reopened = readGame(JSON.stringify(game), "");
    assert.deepEqual(everyRoll(reopened).sort(), rolled.sort());
    assert.deepEqual(latestState(reopened), latestState(game));
  }
});

test("an edit that changes nothing leaves Redo as it was", () => {
  const undone = afterUndo(roll(newGame("Test"), "First"));
  assert.deepEqual(titles(afterRedo(edit(undone, {}))), ["First"]);
});

test("rolling again starts from before the roll with later edits, and one Undo brings the first roll back", () => {
  let game = roll(newGame("Test"), "First", { patch: { people: { p5: { dead: true } } } });
  game = edit(game, { people: { p1: { name: "Ana" } } });
  const from = stateWithout(game, lastRoll(game));
  assert.deepEqual([from.people.p5.dead, from.people.p1.name], [undefined, "Ana"]);

  game = roll(change(game, { title: "Roll again", retracts: true }, { people: { p5: { dead: null } } }), "Second");
  assert.deepEqual(titles(game), ["Second"]);
  assert.deepEqual(titles(afterUndo(game)), ["First"]);
  assert.equal(latestState(afterUndo(game)).people.p5.dead, true);
  assert.deepEqual(titles(afterRedo(afterUndo(game))), ["Second"]);
  assert.deepEqual(rewoundTo(game, lastRoll(game)).steps, []);
});

test("rolling again uses the inputs that are on show, even those that the roll itself changed", () => {
  let game = edit(newGame("Test"), { inputs: { voyage: { inaccuracy: 8, exit_after_day: 3 } } });
  game = roll(game, "First", { patch: { inputs: { voyage: { inaccuracy: null, exit_after_day: null } } } });
  game = edit(game, { inputs: { voyage: { inaccuracy: 2 } } });
  assert.deepEqual(stateWithout(game, lastRoll(game)).inputs.voyage, { inaccuracy: 2 });
});

test("a voyage's last step can be rolled again only while its form is on show", () => {
  const entered = roll(newGame("Test"), "Entry", { patch: { underway: { procedure: "voyage", next: { seed: "s" } } } });
  const over = roll(entered, "Exit", { patch: { underway: null, finished: { procedure: "voyage", inputs: [] } } });
  assert.deepEqual(stateWithout(over, lastRoll(over)), latestState(entered));
  assert.equal(stateWithout(edit(over, { finished: null }), lastRoll(over)), undefined);
});

test("a roll cannot be rolled again once another has followed it", () => {
  const game = roll(roll(newGame("Test"), "First"), "Second", { procedure: "recovery" });
  assert.equal(stateWithout(game, episodesOf(game)[0].rolls[0]), undefined);
});

test("going back goes to before the players were asked for dice", () => {
  let game = edit(newGame("Test"), { people: { p1: { rolls_own_dice: true } } });
  game = edit(game, { asking: { procedure: "voyage" } });
  game = roll(game, "First", { patch: { asking: null } });
  assert.deepEqual(rewoundTo(game, lastRoll(game)).steps, game.steps.slice(0, 1));
});

/** Ask for dice, type some, and edit the roster meanwhile. */
function withDiceTyped(game) {
  let asked = edit(game, { asking: { procedure: "voyage", fields: { seed: "s" }, typed: {}, sent: {} } });
  for (const id of "abc") asked = edit(asked, { asking: { typed: { [id]: "7" } } });
  return edit(asked, { people: { p1: { name: "Ana" } } });
}

test("a roll is one Undo and one Redo, however many dice were typed, and also when it was rolled again", () => {
  const first = roll(newGame("Test"), "First");
  for (const before of [first, withRetraction(first, stateWithout(first, lastRoll(first)))]) {
    const rolled = roll(withDiceTyped(before), "Second", { patch: { asking: null } });
    const edited = edit(rolled, { people: { p2: { name: "Bo" } } });
    const undone = afterUndo(afterUndo(edited));
    assert.deepEqual(undone.steps, first.steps);
    assert.deepEqual(afterRedo(undone).steps, rolled.steps);
  }
});

test("cancelling keeps the edits made meanwhile, and the roll that was to be replaced", () => {
  const first = roll(newGame("Test"), "First", { patch: { people: { p5: { dead: true } } } });
  const cancelled = afterCancel(withDiceTyped(withRetraction(first, stateWithout(first, lastRoll(first)))));
  assert.deepEqual(latestState(cancelled), patched(latestState(first), { people: { p1: { name: "Ana" } } }));
  assert.deepEqual(titles(cancelled), ["First"]);
  assert.equal(afterCancel(cancelled), cancelled);
});

test("cancelling a revival takes back the edition and the seed that were tried on its form", () => {
  const game = newGame("Test");
  const patches = [
    { reviving: { procedure: "low-passage", keys: ["p5"] } },
    { rulings: { revival: "classic" } },
    { inputs: { "low-passage": { seed: "s" } } },
    { doctor: { id: "p2" } },
  ];
  const cancelled = afterCancel(patches.reduce(edit, game));
  assert.deepEqual(latestState(cancelled), { ...game.start, doctor: { id: "p2" } });
});

test("removing everyone does not end the asking, which would show a player the referee's screen", () => {
  const draft = structuredClone(latestState(withDiceTyped(newGame("Test"))));
  removePeople(draft, Object.keys(draft.people));
  assert.ok(draft.asking);
});

test("taking back rolls restores what was there before the first of them, and keeps edits", () => {
  const underway = { procedure: "voyage", next: { seed: "s" } };
  let game = edit(newGame("Test"), { people: { p1: { loss: 1 } }, inputs: { voyage: { seed: "a" } } });
  game = roll(game, "Day 1", { patch: { underway, people: { p1: { loss: 2 } }, inputs: { voyage: { seed: "b" } } } });
  game = edit(game, { people: { p1: { name: "Ana" } } });
  game = roll(game, "Day 2", { patch: { people: { p1: { loss: 3 } } } });
  const { people, inputs } = latestState(
    withStep(game, { title: "Abandon" }, (draft) => takeBack(draft, episodesOf(game)[0].rolls)),
  );
  assert.deepEqual([people.p1.loss, people.p1.name, inputs.voyage.seed], [1, "Ana", "a"]);
});

test("the log counts days in the order of play, and numbers a jump that was played in parts once", () => {
  const underway = { procedure: "misjump-sickness", next: { seed: "s" } };
  const legs = { voyage: ["entry", "misjump", "exit"], "jump-sickness": ["entry"], "misjump-sickness": ["misjump"] };
  let game = roll(newGame("Test"), "Voyage", { days: 7 });
  game = roll(game, "Entry", { procedure: "jump-sickness" });
  game = roll(game, "Day 1", { procedure: "misjump-sickness", days: 1, patch: { underway } });
  game = roll(game, "Revival", { procedure: "low-passage" });
  game = roll(game, "The rest", { procedure: "misjump-sickness", days: 4, patch: { underway: null } });
  game = roll(game, "Port", { procedure: "recovery", days: 3 });
  game = roll(game, "Entry", { procedure: "jump-sickness" });
  game = roll(game, "Port", { procedure: "recovery", days: 1 });
  game = roll(game, "Misjump", { procedure: "misjump-sickness", days: 1 });
  assert.deepEqual(
    logOf(game, ({ procedure }) => legs[procedure] ?? []).map(({ when }) => when),
    [
      "Days 1–7, jump 1",
      "Day 8, jump 2",
      "Day 8, jump 2",
      "Day 9",
      "Days 9–12, jump 2",
      "Days 13–15",
      "Day 16, jump 3",
      "Day 16",
      "Day 17, jump 4",
    ],
  );
});

test("casualties are those who got worse, and the dead are named once", () => {
  const game = edit(newGame("Test"), { people: { p1: { loss: 3 }, p2: { chest_damage: 5 } } });
  const people = { p1: { loss: 2 }, p2: { chest_damage: 6 }, p3: { loss: 9, dead: true }, p4: { loss: 1 } };
  const rolled = lastRoll(roll(game, "Voyage", { patch: { people } }));
  assert.deepEqual(casualtiesOf([rolled]), { dead: ["p3"], injured: ["p2"], sick: ["p4"] });
  const recovered = lastRoll(roll(game, "Later", { patch: { people: { p4: { loss: null } } } }));
  assert.deepEqual(casualtiesOf([rolled, recovered]).sick, []);
});
