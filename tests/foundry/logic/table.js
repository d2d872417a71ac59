// A referee who uses the module without its dialog, in the stand-in for Foundry and against the real service.
// test_logic.py starts the service and unpacks its zip, and names the folder in SICKBAY_MODULE.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { select, start } from "../stand-in/foundry.js";
import { connect, world } from "../stand-in/server.js";
import { makeWorld } from "../stand-in/world.js";

export const CREW = ["ana", "bo", "cy"];
export const VOYAGE = "Voyage, step by step";
export const SYSTEMS = ["twodsix", "mgt2e"];

const folder = pathToFileURL(`${process.env.SICKBAY_MODULE}/`);
const manifest = JSON.parse(readFileSync(new URL("module.json", folder)));
export const SERVICE = manifest.url.slice(0, -1);

/** Everything that the module's scripts export. */
export const sickbay = {};
for (const name of ["campaign", "form", "people", "play", "service", "apply"]) {
  Object.assign(sickbay, await import(new URL(`${name}.js`, folder)));
}

let loads = 0;

/** Make a world in a new browser, and join it as the referee. Unless `seed` is null, start a game with that seed. */
export async function sitDown({ seed = "beowulf", ...changes } = {}) {
  await systemIsDone(); // With the last test's world.
  const storage = new Map();
  const localStorage = { getItem: (key) => storage.get(key) ?? null, setItem: (key, text) => storage.set(key, text) };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  const table = new Table();
  await table.join("spinward", changes);
  if (seed) await sickbay.replaceCampaign(sickbay.newCampaign(seed));
  return table;
}

class Table {
  /** How each connected player answers a question, by their id. */
  players = {};
  #selected = [];
  #revivals;

  /** Load the page. If `changes` is given, make the world first. */
  async join(worldId = "spinward", changes = undefined) {
    connect(worldId, changes && makeWorld(changes));
    const loadModule = () => import(new URL(`main.js?load=${++loads}`, folder));
    const deliver = async (to, _name, question) => this.players[to](question);
    await start({ worldId, userId: "referee", manifest, loadModule, deliver });
    this.open();
  }

  /** Select some tokens and open the dialog. Return the names of what was skipped. */
  open(tokenIds = [], sceneId = "deck") {
    select(tokenIds, sceneId);
    const { people, skipped } = sickbay.selection();
    this.#selected = people;
    return skipped;
  }

  async form() {
    this.#revivals ??= await sickbay.fetchRevivals(); // That call gives the whole rulebook, so once is enough.
    return sickbay.formFor(this.campaign, this.#selected, new Set(), this.#revivals);
  }

  async names() {
    return (await this.form()).people.map(({ who }) => who.name);
  }

  async rollsOffered() {
    return Object.values((await this.form()).roll.options);
  }

  /** What the form says of the voyage or misjump under way. */
  async notes() {
    return (await this.form()).choices.next.notes;
  }

  /** What a field of the form shows when it opens. */
  async shown(label) {
    return sickbay.shownIn(findField(await this.form(), label));
  }

  /** Choose a roll or leave the first, and fill in fields by a part of their labels. Options go by their labels too. */
  async fillIn(roll, values = {}) {
    const form = await this.form();
    for (const [label, value] of Object.entries(roll ? { Roll: roll, ...values } : values)) {
      const field = findField(form, label);
      const { options } = field;
      const entry = options ? Object.keys(options).find((key) => options[key] === value) : value;
      assert.notEqual(entry, undefined, `${label} has no option "${value}"`);
      field.entered = typeof entry === "number" ? String(entry) : entry;
    }
    return form;
  }

  async roll(roll, values) {
    const form = await this.fillIn(roll, values);
    await sickbay.play(await sickbay.turnFrom(form), form.campaign.tokens);
  }

  /** What Apply says that it would do. */
  async due() {
    const { campaign, everyone } = await this.form();
    return (await sickbay.changesDue(campaign, everyone)).map(sickbay.describe);
  }

  async apply() {
    const { campaign, everyone } = await this.form();
    const changes = await sickbay.changesDue(campaign, everyone);
    await sickbay.apply(changes);
    return changes.map(sickbay.describe);
  }

  /** Put one person in the game, with these entries in their record. */
  async withRecord(tokenId, record) {
    this.open([tokenId]);
    await this.roll("Jump sickness");
    await sickbay.amend({ characters: [{ ...this.campaign.characters[0], ...record }] });
  }

  get campaign() {
    return sickbay.load().campaign;
  }

  record(id) {
    return this.campaign.characters.find((who) => who.id === id);
  }

  get messages() {
    return world().messages;
  }

  /** All that players' browsers have been sent. */
  get sent() {
    return world().sent;
  }
}

/** A field in a person's row goes by its label and their name, such as "State: Bo". */
function findField(form, label) {
  const rows = form.people.flatMap(({ who, fields }) =>
    Object.values(fields).filter((field) => `${field.label}: ${who.name}`.includes(label)),
  );
  const { fields } = form.choices[sickbay.shownIn(form.roll)];
  const found =
    [form.roll, ...fields, ...Object.values(form.settings)].find((it) => it.label.includes(label)) ?? rows[0];
  return found ?? assert.fail(`The form has no field "${label}"`);
}

/** Wait for what a system does after a change. The stand-in puts off each of at most three steps by one timer. */
export async function systemIsDone() {
  for (let step = 0; step < 3; step++) await new Promise((resolve) => setTimeout(resolve));
}

/** The answer that a program would get from the service. */
export async function direct(path, body) {
  const response = await fetch(`${SERVICE}/v1/${path}`, { method: "POST", body: JSON.stringify(body) });
  assert.equal(response.status, 200, await response.clone().text());
  return response.json();
}

/** A file of what an earlier release stored. */
export const released = (name) => readFileSync(new URL(`../released/${name}.json`, import.meta.url), "utf8");
