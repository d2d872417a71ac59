// The console: inputs lead to odds, and the roll leads to a result.

import { asCurl, call, Refused } from "./api.js";
import { controlsFor, PROCEDURES, requestFor } from "./controls.js";
import { askForDice } from "./dice.js";
import { announce, button, byId, copy, el, fill, note } from "./dom.js";
import { showFaults } from "./fields.js";
import { download, game, keep, open, recall } from "./game.js";
import { ODDS } from "./odds.js";
import { joined, RESULTS } from "./results.js";
import { drawRoster, importActors, startRoster } from "./roster.js";
import { loadRulebook } from "./rulebook.js";

const MISJUMP = "misjump-sickness";
const FORECAST_DAYS = 21; // While the day of exit is undecided.

let lastRolls = {}; // By procedure: {request, answer}. A misjump's is kept in the game.
let oddsTimer;
let oddsAsked = 0;
let isRolling = false;

function faultsOf(error) {
  if (error instanceof Refused) return error.faults;
  throw error;
}

function changed() {
  keep();
  oddsAsked++;
  clearTimeout(oddsTimer);
  oddsTimer = setTimeout(drawOdds, 150);
}

async function drawOdds() {
  const { procedure } = game;
  const asked = ++oddsAsked;
  const isOver = procedure === MISJUMP && game.misjump && !game.misjump.next;
  byId("odds-panel").hidden = isOver || !ODDS[procedure];
  if (byId("odds-panel").hidden) {
    fill(byId("glance"));
    return showFaults([]);
  }
  const request = requestFor(procedure);
  if (procedure === MISJUMP && request.exit_after_day == null) request.days_to_roll = FORECAST_DAYS;
  const [odds, faults] = await call(`v1/${procedure}/odds`, request).then((odds) => [odds, []], (error) => [null, faultsOf(error)]);
  if (asked !== oddsAsked) return; // The inputs have moved on.
  showFaults(faults, ":not(.ask *)"); // Odds know nothing of the dice that players are typing.
  // The ship's odds stay beside the inputs, since a result may push the rest out of sight.
  const [ship, ...people] = odds ? ODDS[procedure](odds, request) : [null, note("No odds until that is put right.")];
  fill(byId("glance"), ship);
  fill(byId("odds"), people);
}

async function roll(procedure, request) {
  if (isRolling) return; // Or a double click would play one day twice.
  isRolling = true;
  try {
    const answer = await call(`v1/${procedure}`, request);
    const replay = { ...request, seed: answer.seed };
    showFaults([]);
    if (answer.awaiting) return ask(procedure, replay, answer.awaiting);
    if (procedure === MISJUMP) advanceMisjump(replay, answer);
    else lastRolls[procedure] = { request: replay, answer };
    drawResult();
    (byId("next-day") ?? byId("result-panel")).focus({ preventScroll: true });
    if (procedure !== MISJUMP || game.misjump.answers.length === 1) byId("result-panel").scrollIntoView({ block: "nearest" });
    announce(`Rolled with seed ${answer.seed}.`);
  } catch (error) {
    showFaults(faultsOf(error))?.focus();
  } finally {
    isRolling = false;
  }
}

function ask(procedure, request, awaiting) {
  const send = (dice) => roll(procedure, { ...request, dice: { ...request.dice, ...dice } });
  byId("result-panel").hidden = false;
  fill(byId("result"), askForDice(awaiting, request.characters, send)).querySelector("input").focus();
}

function advanceMisjump(request, answer) {
  // Results come in the order of the waking rows. Fixing their ids lets people be renamed mid-misjump.
  const sent = request.characters.filter((who) => !who.low_berth);
  const rows = game.roster.filter((who) => !who.low_berth);
  answer.results.forEach(({ id, loss, sick }, place) => {
    const isSame = (who) => who && who.id === sent[place].id && who.name === sent[place].name;
    const row = isSame(rows[place]) ? rows[place] : rows.find(isSame);
    if (row) Object.assign(row, { id, loss, sick });
  });
  const next = answer.next && { seed: answer.seed, first_day: answer.next.first_day, target_number: answer.next.target_number };
  game.misjump = { request, next, answers: [...(game.misjump?.answers ?? []), { ...answer, next }] };
  drawRoster();
  drawControls();
  changed();
}

function newMisjump() {
  if (!confirm("Discard this misjump, and give everyone back what they lost to it?")) return;
  game.misjump = null;
  for (const who of game.roster) Object.assign(who, { loss: undefined, sick: undefined });
  draw();
  keep();
}

const rollDay = () => roll(MISJUMP, { ...requestFor(MISJUMP), days_to_roll: 1 });

function rollToTheEnd() {
  const request = requestFor(MISJUMP);
  if (request.exit_after_day != null) return roll(MISJUMP, request);
  showFaults([{ pointer: "/exit_after_day", detail: "Decide this first." }]).focus();
}

function drawControls() {
  const { procedure, misjump } = game;
  const toTheEnd = button("Roll to the end", rollToTheEnd);
  const buttons =
    procedure !== MISJUMP ? el("button", { class: "primary" }, "Roll")
    : misjump ? button("New misjump", newMisjump)
    : [el("button", { class: "primary" }, "Roll day 1"), toTheEnd];
  fill(byId("controls"), controlsFor(procedure, changed), el("div", { class: "buttons" }, buttons));
}

function drawResult() {
  const { procedure, misjump } = game;
  const last = procedure === MISJUMP ? misjump && { request: misjump.request, answer: joined(misjump.answers) } : lastRolls[procedure];
  byId("result-panel").hidden = !last;
  if (!last) return fill(byId("result"));
  const { request, answer } = last;
  const forPlayers = () => call(`v1/${procedure}?format=text&audience=player`, request).then(copy, (error) => announce(error.message));
  fill(byId("result"),
    procedure === MISJUMP && misjump.next &&
      el("div", { class: "buttons" }, button("Next day", rollDay, { id: "next-day", class: "primary" }), button("Roll to the end", rollToTheEnd)),
    RESULTS[procedure](answer, request),
    el("div", { class: "buttons replay" },
      el("p", {}, "Seed ", el("code", { id: "seed" }, answer.seed)),
      button("Copy for players", forPlayers),
      button("Copy as curl", () => copy(asCurl(`v1/${procedure}`, request)))));
}

function drawProcedure() {
  byId("procedures").elements[game.procedure].checked = true;
  drawControls();
  drawResult();
  fill(byId("odds"));
  drawOdds();
}

function draw() {
  drawRoster();
  drawProcedure();
}

async function loadGame(file) {
  try {
    open(await file.text());
    lastRolls = {};
    draw();
    keep();
    announce("Game loaded.");
  } catch (error) {
    announce(error.message);
  }
}

for (const [procedure, title] of Object.entries(PROCEDURES)) {
  const onchange = () => {
    game.procedure = procedure;
    keep();
    drawProcedure();
  };
  byId("procedures").append(el("label", {}, el("input", { type: "radio", name: "procedure", id: procedure, onchange }), title));
}
byId("controls").onsubmit = (event) => {
  event.preventDefault();
  if (game.procedure !== MISJUMP) roll(game.procedure, requestFor(game.procedure));
  else if (!game.misjump) rollDay();
};
byId("save").onclick = download;
byId("load").onclick = () => byId("game-file").click();
byId("game-file").onchange = async ({ target }) => {
  await loadGame(target.files[0]);
  target.value = "";
};
byId("macro").onclick = () =>
  call("foundry-macro.js").then(
    (macro) => copy(macro.replace("http://127.0.0.1:8000/", new URL(".", location).href)),
    (error) => announce(error.message),
  );
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  importActors([...event.dataTransfer.files]);
});
// Another tab has played on, and this one must not write an older game over it.
addEventListener("storage", () => {
  recall();
  draw();
});

recall();
startRoster(changed);
await loadRulebook().catch((error) => announce(error.message));
draw();
