import assert from "node:assert/strict";
import { test } from "node:test";
import { episodesOf, newGame } from "../../service/sickbay/web/page/game/game.js";
import { afterUndo } from "../../service/sickbay/web/page/game/history.js";
import { asText } from "../../service/sickbay/web/page/game/plain-text.js";
import { casualtyLine, titleOf, wordsOf } from "../../service/sickbay/web/page/game/telling.js";
import { change, edit } from "./helpers.mjs";

const CREW = [
  { id: "Marine", name: "Marine" },
  { id: "Marine (2)", name: "Marine" },
  { id: "7", name: "Ana" },
];

const event = (subject, outcome, ...lines) => [{ subject, outcome, lines }];

/** Add a step of a voyage, with the words that the service would have saved. `played` is null once it is over. */
function step(game, title, { request = {}, played = ["entry"], people = {}, events = [], facts } = {}) {
  const [subject, outcome = "news"] = title.split(": ");
  const passage = { heading: { subject, outcome, lines: ["A fact."] }, blocks: events };
  const summary = { player: passage, referee: passage };
  const underway = played && { procedure: "voyage", next: { seed: "s", played } };
  return change(
    game,
    { title, procedure: "voyage", request: { seed: "s", ...request }, summary, facts },
    { underway, people },
  );
}

function dayOfADeath() {
  const first = { request: { inaccuracy: 8, days_to_roll: 1 }, events: event("Entry", "In.") };
  const entered = step(newGame("Test", CREW), "Voyage, entry", first);
  return step(entered, "Voyage, day 1: 0 of 3 sick, 1 dead", {
    request: { played: ["entry"], dice: { a: [7] } },
    people: { p2: { dead: true } },
    facts: { labels: { p2: "Marine (2)" } },
    events: event("Day 1", "Dies.", "Alas."),
  });
}

function playedOut(game) {
  const exit = { request: { played: ["entry"], exit_after_day: 2, dice: { b: [8] } }, played: ["entry", "exit"] };
  const facts = { labels: {}, jump: { kind: "misjump", inaccuracy: 8 } };
  const emerged = step(game, "Voyage, day 2", { ...exit, facts, events: event("Exit", "Out.") });
  return step(emerged, "Voyage, day 3: 0 of 2 sick", { request: { played: ["entry", "exit"] }, played: null });
}

const latest = (game) => episodesOf(game).at(-1);
const textOf = (episode, audience) => asText(wordsOf(episode, audience));

test("a voyage by steps is headed by all of them, and its events are copied for players under that heading", () => {
  assert.equal(titleOf(latest(dayOfADeath())), "Voyage, so far: 1 dead");
  assert.equal(
    textOf(latest(playedOut(dayOfADeath())), "player"),
    "Voyage: a misjump (inaccuracy 8), 1 dead\n  | Died: Marine (2).\n- Entry: In.\n- Day 1: Dies.\n  | Alas.\n- Exit: Out.\n",
  );
});

test("the referee is told each seed once, after the last roll that it gave", () => {
  const reseeded = step(dayOfADeath(), "Voyage, day 2", { request: { seed: "other" } });
  const headings = textOf(latest(reseeded), "referee").match(/^(Voyage[^:]*|Seed.*)/gm);
  assert.deepEqual(headings, ["Voyage, entry", "Voyage, day 1", "Seed: s", "Voyage, day 2", "Seed: other"]);
});

test("ending a voyage early is told to everyone, without naming the misjump, until it is undone", () => {
  const ended = edit(dayOfADeath(), { underway: null });
  assert.equal(titleOf(latest(ended)), "Voyage, ended early: 1 dead");
  for (const audience of ["player", "referee"]) assert.match(textOf(latest(ended), audience), /ended it here.\n$/);
  assert.doesNotMatch(textOf(latest(ended), "player"), /isjump/);
  assert.doesNotMatch(textOf(latest(afterUndo(ended)), "referee"), /ended/);
});

test("casualties keep the names of their day, whichever namesakes come and go", () => {
  let game = step(dayOfADeath(), "Voyage, day 2", { people: { p3: { dead: true } } });
  game = edit(game, { enrolled: 4, people: { p1: null, p4: { id: "Ana", name: "Ana" } } });
  assert.equal(casualtyLine(latest(playedOut(game)).rolls), "Died: Marine (2), Ana.");
});

test("players get the title of a roll that cannot be retold only once it is over, and never that of an entry", () => {
  const told = (game) => {
    for (const roll of latest(game).rolls) roll.step.summary = null;
    return textOf(latest(game), "player");
  };
  const misjump = { title: "Misjump sickness, day 1", procedure: "misjump-sickness", request: { seed: "s" } };
  const entry = { title: "On a misjump", procedure: "jump-sickness", request: { seed: "s", checks: ["entry"] } };
  const underway = change(newGame("Test", CREW), misjump, { underway: { procedure: misjump.procedure, next: {} } });
  assert.doesNotMatch(told(underway), /isjump/);
  assert.doesNotMatch(told(change(newGame("Test", CREW), entry, {})), /isjump/);
  assert.match(told(change(underway, { ...misjump }, { underway: null })), /earlier rules: Misjump sickness, day 1\n/);
});
