// Sickbay for Foundry VTT (twodsix and mgt2e). Paste this into a script macro, select tokens, and run it.
// The address must be HTTPS unless it is on this computer.
const SICKBAY = "http://127.0.0.1:8000/";

// A client setting stays in the referee's browser. Journals, flags and whispers are sent to every player's.
const SAVED = ["sickbay", `misjump-${game.world.id}`];
const MISJUMP = "misjump-sickness";

const escaped = (text) => `${text}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

async function post(path, body) {
  const response = await fetch(new URL(path, SICKBAY), { method: "POST", body: JSON.stringify(body) }).catch(() => {
    throw new Error(`Nothing answers at ${SICKBAY}. Check the address at the top of the macro.`);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

async function selectedPeople() {
  // toObject(false) includes active effects. Unlinked tokens share their actor's id, so they take the token's.
  const actors = canvas.tokens.controlled
    .filter((token) => token.actor)
    .map(({ actor, id, name }) => ({ ...actor.toObject(false), _id: actor.isToken ? id : actor.id, name }));
  return actors.length ? (await post("v1/foundry/characters", actors)).characters : [];
}

function askReferee(people, saved) {
  const row = (label, control) => `<div class="form-group"><label>${label} ${control}</label></div>`;
  const number = (name, value = "") => `<input type="number" name="${name}" value="${value}">`;
  const procedures = {
    ...(saved && { resume: `Carry on the misjump, from day ${saved.first_day}` }),
    ...(people.length && {
      "jump-sickness": "Jump sickness",
      [MISJUMP]: saved ? "A new misjump, replacing that one" : "Misjump sickness",
      "low-passage": "Low passage",
      voyage: "Whole voyage",
    }),
  };
  const options = Object.entries(procedures).map(([value, label]) => `<option value="${value}">${label}</option>`);
  return foundry.applications.api.DialogV2.prompt({
    window: { title: "Sickbay" },
    content: [
      row("Procedure", `<select name="procedure">${options.join("")}</select>`),
      row("Inaccuracy of the jump", number("inaccuracy")),
      row("Misjump: last day in jump, once decided", number("exit_after_day")),
      row("Misjump: days to roll now", number("days_to_roll", 1)),
      ...people.map((who, n) => row(`${escaped(who.name)} is in a low berth`, `<input type="checkbox" name="berth${n}">`)),
    ].join(""),
    ok: { label: "Roll", callback: (_event, button) => Object.fromEntries(new FormData(button.form)) },
    rejectClose: false,
  });
}

function requestFrom(form, people, saved) {
  const numbers = (...names) => Object.fromEntries(names.filter((name) => form[name]).map((name) => [name, Number(form[name])]));
  const characters = people.map((who, n) => ({ ...who, low_berth: `berth${n}` in form }));
  return {
    resume: { ...saved, ...numbers("exit_after_day", "days_to_roll") },
    "jump-sickness": { characters, ...numbers("inaccuracy") },
    [MISJUMP]: { characters, ...numbers("exit_after_day", "days_to_roll") },
    "low-passage": { characters },
    voyage: { characters, ...numbers("inaccuracy", "exit_after_day") },
  }[form.procedure];
}

try {
  if (!game.user.isGM) throw new Error("Only the referee can run this.");
  game.settings.register(...SAVED, { scope: "client", config: false, type: String, default: "" });
  const saved = JSON.parse(game.settings.get(...SAVED) || "null");
  const people = await selectedPeople();
  if (!people.length && !saved) throw new Error("Select the tokens of the people aboard first.");

  const form = await askReferee(people, saved);
  if (form) {
    const procedure = form.procedure === "resume" ? MISJUMP : form.procedure;
    const answer = await post(`v1/${procedure}?format=foundry`, requestFrom(form, people, saved));
    if (procedure === MISJUMP) await game.settings.set(...SAVED, answer.next ? JSON.stringify(answer.next) : "");
    for (const { content, rolls } of answer.messages) {
      await ChatMessage.create({ content, rolls: rolls.map((roll) => Roll.fromData(roll)), speaker: { alias: "Sickbay" } });
    }
    ui.notifications.info(`Sickbay rolled with seed ${escaped(answer.seed)}.`);
  }
} catch (error) {
  ui.notifications.error(`Sickbay: ${escaped(error.message)}`);
}
