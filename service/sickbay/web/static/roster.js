// The roster: rows to edit, pasted lists and Foundry actors.

import { call } from "./api.js";
import { announce, button, byId, el, fill } from "./dom.js";
import { fieldsFor } from "./fields.js";
import { game } from "./game.js";
import { spoken } from "./words.js";

// A profile is told from a surname by having a digit or being in capitals. The server reads it.
const PROFILES = [/(?=\w*\d)[0-9a-zA-Z]{6}/, /[A-H]{6}/, /[0-9A-H]{3} [0-9A-H]{3}/, /(?:[0-9A-H] ){5}[0-9A-H]/];
const PASTED_LINE = PROFILES.map(({ source }) => new RegExp(`^(?:(.*?)[\\s,;:(]+)?(${source}(?:-\\w){0,2})[\\s,;)]*$`));

let changed;

export function startRoster(onChange) {
  changed = onChange;
  byId("add").onclick = () => insert(game.roster.length, { name: `Traveller ${game.roster.length + 1}`, upp: "777777" });
  byId("import").onclick = () => byId("actor-files").click();
  byId("actor-files").onchange = async ({ target }) => {
    await importActors([...target.files]);
    target.value = "";
  };
  byId("add-pasted").onclick = () => takePasted(game.roster);
  byId("replace-pasted").onclick = () => takePasted([]);
}

export function drawRoster() {
  fill(byId("roster"), game.roster.map(row));
  countHeads();
}

function countHeads() {
  const asleep = game.roster.filter((who) => who.low_berth).length;
  byId("headcount").textContent = `${game.roster.length - asleep} awake, ${asleep} in low berths`;
}

function redraw() {
  drawRoster();
  changed();
}

function insert(place, who) {
  game.roster.splice(place, 0, who);
  redraw();
  const details = byId("roster").children[place].firstChild;
  details.open = true;
  details.querySelector("input").select();
}

function headline(who) {
  const marks = [
    who.low_berth && "low berth",
    who.medical_skill != null && `Medical ${who.medical_skill}`,
    who.susceptibility && spoken(`${who.susceptibility}`),
    who.endurance_damage > 0 && "wounded",
    who.loss > 0 && `${who.loss} lost`,
    who.rolls_own_dice && "own dice",
  ];
  return [
    el("span", { class: "who" }, who.name ?? "Unnamed"),
    marks.map((mark) => (mark ? el("span", { class: "mark" }, mark) : null)),
    el("code", {}, who.upp ?? `END ${who.endurance ?? "?"}`),
  ];
}

function row(who, place) {
  const summary = el("summary", {}, headline(who));
  const { text, number, signed, flag, choice } = fieldsFor(who, `/characters/${place}`, () => {
    fill(summary, headline(who));
    countHeads();
    changed();
  });
  const remove = () => {
    game.roster.splice(place, 1);
    redraw();
    byId("add").focus();
  };
  const fields = [
    text("name", "Name"),
    text("upp", "UPP", { placeholder: "777777", autocapitalize: "characters" }),
    number("endurance", "END", "from UPP"),
    number("endurance_damage", "Wounds to END", "0"),
    number("medical_skill", "Medical skill", "none"),
    choice("susceptibility", "Jump sickness", ["normal", "susceptible", "highly_susceptible"]),
    signed("sickness_dm", "Extra DM against it", "0"),
    number("loss", "Lost to misjump", "0"),
    text("id", "Id for dice", { placeholder: "the name" }),
    flag("low_berth", "In a low berth"),
    flag("rolls_own_dice", "Rolls own dice"),
    flag("overworked", "Works while sick"),
  ];
  const duplicate = () => insert(place + 1, { ...who, id: undefined, name: `Another ${who.name ?? "traveller"}` });
  const actions = el("div", { class: "buttons" }, button("Duplicate", duplicate), button("Remove", remove));
  return el("li", {}, el("details", {}, summary, el("div", { class: "fields" }, fields), actions));
}

function takePasted(kept) {
  const lines = byId("pasted").value.split("\n").map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
  if (!lines.length) return announce("Paste some lines first.");
  game.roster = kept.concat(
    lines.map((line) => {
      // A line with no profile becomes a row, where the server's message asks for one.
      const [, name, upp] = PASTED_LINE.map((pattern) => pattern.exec(line)).find(Boolean) ?? [line, line];
      return { name: name || undefined, upp };
    }),
  );
  byId("pasted").value = "";
  redraw();
}

export async function importActors(files) {
  const faults = [];
  for (const file of files) {
    try {
      (await call("v1/foundry/characters", file)).characters.forEach(admit);
    } catch (error) {
      faults.push(el("p", { class: "fault" }, `${file.name}: ${error.message}`));
    }
  }
  fill(byId("import-faults"), faults);
  redraw();
}

/** Add an actor, or bring its row up to date. */
function admit(actor) {
  const { strength, dexterity, endurance, education, ...withProfile } = actor;
  const known = game.roster.find((who) => who.id === actor.id);
  const fields = actor.upp ? withProfile : actor;
  if (known) Object.assign(known, fields);
  else game.roster.push(fields);
}
