// Actors, with what twodsix 7.5 and mgt2e 0.22 add to them and do after a change. Each system lacks the other's calls.

import { getProperty, merge, setProperty, world, write } from "./server.js";

export class Actor {
  /** An unlinked token shares its actor's id. It stores only its own changes, and inherits the rest of the sheet. */
  constructor(id, token = null) {
    this.id = id;
    this.token = token;
    this.isToken = Boolean(token);
  }

  get #data() {
    const { [this.id]: sheet, [this.token?.uuid]: delta } = world().sheets;
    return delta ? merge(structuredClone(sheet), delta) : sheet;
  }

  get name() {
    return this.#data.name;
  }

  get type() {
    return this.#data.type;
  }

  get system() {
    return this.toObject(false).system;
  }

  get statuses() {
    return new Set(this.#data.statuses);
  }

  toObject() {
    return structuredClone({ items: [], ...this.#data, _id: this.id });
  }

  testUserPermission(user) {
    return user.isGM || this.#data.owner === user.id;
  }

  getFlag(scope, key) {
    return this.#data.flags?.[scope]?.[key];
  }

  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  async update(changes) {
    const before = this.system;
    const key = this.token?.uuid ?? this.id;
    write(changes, ({ sheets }) => Object.assign(sheets, { [key]: merge(sheets[key] ?? {}, changes) }));
    setTimeout(() => this.afterUpdate?.(before, merge({}, changes))); // Foundry does not wait for a system's hooks.
  }

  async toggleStatusEffect(status, { active = !this.statuses.has(status) } = {}) {
    const others = [...this.statuses].filter((other) => other !== status);
    await this.update({ statuses: active ? [...others, status] : others });
  }
}

class TwodsixActor extends Actor {
  /**
   * A sheet's `changes` stand for its active effects, and each adds its `value` at its `key`. That may be a stored
   * field, such as a score's `damage`, which then differs from what `update` last wrote. Effects of type "custom" come
   * after `current` has been worked out, so `current` knows nothing of them.
   */
  get system() {
    const sheet = super.toObject();
    const { items, changes = [], system } = sheet;
    function applyChanges(ofType) {
      for (const { key, type, value } of changes) {
        if (type === ofType) setProperty(sheet, key, getProperty(sheet, key) + value);
      }
    }
    system.skills = Object.fromEntries(items.map((skill) => [skill.name, skill.system.value]));
    applyChanges("add");
    for (const score of Object.values(system.characteristics ?? {})) score.current = score.value - score.damage;
    applyChanges("custom");
    return system;
  }

  /** Effects are counted only if `source` is false. Skill levels and `current` are derived, and are always left out. */
  toObject(source = true) {
    if (source) return super.toObject();
    const { skills: _, ...system } = this.system;
    for (const score of Object.values(system.characteristics ?? {})) delete score.current;
    return { ...super.toObject(), system };
  }

  /** The characteristics that take damage, in order. */
  get #tracks() {
    if (game.settings.get("twodsix", "lifebloodInsteadOfCharacteristics")) return ["endurance", "strength"];
    if (game.settings.get("twodsix", "showLifebloodStamina")) return ["stamina", "lifeblood"];
    return ["endurance", "strength", "dexterity"];
  }

  #hits({ characteristics }) {
    return this.#tracks.reduce((hits, key) => hits + Math.max(0, characteristics[key].current), 0);
  }

  /** A wound as the system deals it in a fight, once armour has been taken off. */
  async damageActor({ damageValue }) {
    const { characteristics } = this.system;
    const wounds = {};
    let rest = damageValue;
    for (const key of this.#tracks) {
      const { value, damage } = characteristics[key];
      const points = Math.min(rest, value - damage);
      wounds[`system.characteristics.${key}.damage`] = damage + points;
      rest -= points;
    }
    await this.update(wounds);
  }

  /** With wound indicators on, any change of hits makes the `dead` status follow the scores, whoever had set it. */
  afterUpdate(before, changes) {
    if (!changes.system || !game.settings.get("twodsix", "useWoundedStatusIndicators")) return;
    const hits = this.#hits(this.system);
    if (hits !== this.#hits(before)) this.toggleStatusEffect("dead", { active: hits <= 0 });
  }
}

const PHYSICAL = ["STR", "DEX", "END"];

class Mgt2eActor extends Actor {
  /** A score's `current` counts its augment, and so does the limit on its damage. Neither changes what is stored. */
  toObject(source = true) {
    const sheet = super.toObject();
    if (source) return sheet;
    const { characteristics = {}, damage = {} } = sheet.system;
    for (const [key, score] of Object.entries(characteristics)) {
      const full = score.value + (score.augment ?? 0);
      if (damage[key]) damage[key].value = Math.min(damage[key].value, full);
      score.current = full - (damage[key]?.value ?? 0);
    }
    if (sheet.type === "npc") sheet.system.hits.value = sheet.system.hits.max - sheet.system.hits.damage;
    return sheet;
  }

  /** A wound as the system deals it in a fight. It ignores augments at the end, and does not wait for its update. */
  async applyActualDamageToTraveller(points) {
    const { characteristics: scores, damage } = this.system;
    let rest = points;
    const take = (key) => {
      const taken = Math.min(rest, scores[key].current);
      damage[key].value += taken;
      rest -= taken;
    };
    if (damage.END.value < scores.END.value) take("END");
    const isStrengthFirst = scores.STR.current <= scores.DEX.current && scores.STR.current > rest;
    for (const key of isStrengthFirst ? ["STR", "DEX"] : ["DEX", "STR"]) take(key);
    for (const key of PHYSICAL) damage[key].value = Math.min(damage[key].value, scores[key].value);
    if (PHYSICAL.every((key) => damage[key].value === scores[key].value)) this.setDeadEffect(true);
    setTimeout(() => this.update({ "system.damage": damage }));
  }

  async setEffect(status, active) {
    await new Promise((resolve) => setTimeout(resolve));
    await this.toggleStatusEffect(status, { active });
  }

  setDeadEffect(active) {
    this.setEffect("dead", active);
  }

  /** A sheet with nothing left is marked dead, and one with little left unconscious. Healing removes neither mark. */
  afterUpdate(_before, changes) {
    const { characteristics, hits } = this.system;
    if (changes.system?.damage) {
      const zeros = PHYSICAL.filter((key) => characteristics[key].current < 1).length;
      if (zeros >= 2) this.setEffect(zeros === 3 ? "dead" : "unconscious", true);
    } else if (changes.system?.hits && this.type === "npc" && hits.value <= hits.max / 10) {
      this.setEffect(hits.value <= 0 ? "dead" : "unconscious", true);
    }
  }
}

export const SYSTEM_ACTORS = { twodsix: TwodsixActor, mgt2e: Mgt2eActor };
