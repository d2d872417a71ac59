// People read from a list or from Foundry actors: who they might already be, and how they join the roster.

/** @import { State } from "./game.js" */
/** @import { Values } from "./patch.js" */
/** @import { Person } from "./people.js" */
import { SAMPLE_CREW } from "./game.js";
import { harmsOf } from "./health.js";
import { addPerson, isAwake, isSleeper, numberedNames, removePeople, SCORES, WOUNDS } from "./people.js";
import { wordsOf } from "./search.js";

/**
 * @typedef {object} Newcomer
 * @property {Person} who
 * @property {boolean} isActor An actor states everything, so what it lacks is taken away. A list may be silent.
 * @property {unknown} file The file that they came from.
 * @property {string[]} lines The lines that they were read from.
 * @property {string[]} otherNames What else they may be called, if their name was guessed.
 * @property {boolean} [isLeftOut]
 * @property {string} [match] The key of someone on the roster who may be the same person.
 * @property {boolean} [updates] Whether they are taken to be that person.
 *
 * @typedef {(draft: State, newcomers: Newcomer[]) => string[]} Import Returns the keys of those added or updated.
 */

const UPP_DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/**
 * @param {Values} character As the service read it.
 * @returns {Person}
 */
export function personFrom({ id, ...character }) {
  const stated = Object.entries(character).filter(([, value]) => value !== null);
  /** @type {Person} */
  const who = Object.fromEntries(stated);
  dropScoresInUpp(who);
  for (const wound of WOUNDS) if (!who[wound]) delete who[wound];
  // The service numbers the members of a counted group, such as "20x Colonist", with a # in their ids.
  if (/#\d+$/.test(id)) who.counted = true;
  return { ...who, source: sourceOf(id, who.name) };
}

/**
 * A person's `source`: the id that their file gave them, or "" if it gave none and the service made one.
 * @param {string} id
 * @param {string} [name]
 */
export const sourceOf = (id, name) => (name && !id.startsWith(name) ? id : "");

/** @param {Person} who */
const scoresInUpp = ({ upp = "" }) =>
  (String(upp).match(/[0-9A-Z]/gi) ?? []).map((digit) => UPP_DIGITS.indexOf(digit.toUpperCase()));

/**
 * A score that only repeats the UPP would outlive an edit of the UPP.
 * @param {Person} who
 */
function dropScoresInUpp(who) {
  const inUpp = scoresInUpp(who);
  for (const [place, score] of SCORES.entries()) if (who[score] === inUpp[place]) delete who[score];
}

/**
 * The six scores in a UPP's order, with undefined for any that is not stated.
 * @param {Person} who
 */
function scoresOf(who) {
  const inUpp = scoresInUpp(who);
  return [...SCORES.map((score, place) => who[score] ?? inUpp[place]), inUpp[SCORES.length]];
}

/** @param {Person} one @param {Person} other */
function scoresAgree(one, other) {
  const others = scoresOf(other);
  return scoresOf(one).every(
    (score, place) => score === undefined || others[place] === undefined || score === others[place],
  );
}

/** @param {Person} who */
const tidyName = ({ name = "" }) => wordsOf(name).join(" ");

/**
 * As `Map.groupBy`, which Node 20 lacks.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

/** @param {Person} who */
const isSample = ({ name, upp, source }) =>
  source === undefined && SAMPLE_CREW.some((sample) => sample.name === name && sample.upp === upp);

/**
 * Only an actor's id identifies a person: every spreadsheet has a row 1.
 * @param {Newcomer} newcomer
 * @param {Person} known
 */
const isSameActor = ({ who, isActor }, known) => isActor && Boolean(who.source) && who.source === known.source;

/**
 * An update leaves the dead dead, so it would make such a newcomer vanish.
 * @param {Newcomer} newcomer
 * @param {State["people"]} people
 */
export const isLivingNamesakeOfDead = (newcomer, people) => {
  const known = people[newcomer.match ?? ""];
  return Boolean(known?.dead) && !newcomer.who.dead && !isSameActor(newcomer, known);
};

/**
 * Give each newcomer a `match`, if the same actor or a namesake is aboard. Nobody aboard is matched twice.
 * `updates` is set only where it is certain: for the same actor, or for the only bearer of a name in each list, if
 * their scores agree. A counted group's names and the sample crew's say nothing of who someone is.
 * A newcomer who has been here before keeps the referee's choice, or is unticked if their match has changed.
 * @param {Newcomer[]} newcomers
 * @param {State["people"]} people
 */
export function findMatches(newcomers, people) {
  const joining = newcomers.filter(({ isLeftOut }) => !isLeftOut);
  const aboardByName = groupBy(Object.keys(people), (key) => tidyName(people[key]));
  const joiningByName = groupBy(joining, ({ who }) => tidyName(who));
  /** @param {Newcomer} newcomer */
  const namesakesOf = ({ who }) => (tidyName(who) && aboardByName.get(tidyName(who))) || [];
  const taken = new Set();
  /** @param {(newcomer: Newcomer) => string[]} candidatesFor */
  function pairOff(candidatesFor) {
    for (const newcomer of joining.filter(({ match }) => !match)) {
      newcomer.match = candidatesFor(newcomer).find((key) => !taken.has(key));
      taken.add(newcomer.match);
    }
  }
  /** @param {Newcomer} newcomer @param {Person} known */
  function isCertain(newcomer, known) {
    const { who } = newcomer;
    if (isSameActor(newcomer, known)) return true;
    const isUnique = namesakesOf(newcomer).length === 1 && joiningByName.get(tidyName(who))?.length === 1;
    const isAnonymous = who.counted || known.counted || isSample(known);
    return isUnique && !isAnonymous && scoresAgree(who, known) && !isLivingNamesakeOfDead(newcomer, people);
  }
  const earlierMatches = newcomers.map(({ match }) => match);
  for (const newcomer of newcomers) newcomer.match = undefined;
  pairOff((newcomer) => Object.keys(people).filter((key) => isSameActor(newcomer, people[key])));
  pairOff((newcomer) =>
    namesakesOf(newcomer).filter((key) => !people[key].dead && scoresAgree(newcomer.who, people[key])),
  );
  pairOff(namesakesOf);
  for (const [place, newcomer] of newcomers.entries()) {
    const { match, updates } = newcomer;
    if (updates === undefined) newcomer.updates = match !== undefined && isCertain(newcomer, people[match]);
    else newcomer.updates = updates && match === earlierMatches[place];
  }
}

/**
 * Match one newcomer afresh, after the referee has changed them.
 * @param {Newcomer} newcomer
 * @param {Newcomer[]} all
 * @param {State["people"]} people
 */
export function rematch(newcomer, all, people) {
  const claimed = new Set(all.filter((other) => other !== newcomer).map((other) => other.match));
  findMatches([newcomer], Object.fromEntries(Object.entries(people).filter(([key]) => !claimed.has(key))));
}

/**
 * Leave out whoever was already read from another of the files. Lookalikes within one file are different people.
 * A choice that has been made already stands.
 * @param {Newcomer[]} newcomers
 */
export function leaveOutRepeats(newcomers) {
  const firstFile = new Map();
  for (const newcomer of newcomers.filter(({ who }) => !who.counted)) {
    const { who, isActor, file } = newcomer;
    const identity = (isActor && who.source) || (tidyName(who) && `${who.source} ${tidyName(who)} ${scoresOf(who)}`);
    if (!firstFile.has(identity)) firstFile.set(identity, file);
    newcomer.isLeftOut ??= Boolean(identity) && firstFile.get(identity) !== file;
  }
}

/**
 * Add the newcomers, or update whoever they are taken to be.
 * @type {Import}
 */
export function admit(draft, newcomers) {
  const taken = new Set(Object.values(draft.people).map((who) => who.id));
  const keys = newcomers.map(({ who, isActor, match, updates }) => {
    if (updates && match && match in draft.people) {
      update(draft.people[match], who, isActor);
      return match;
    }
    const id = who.source && !taken.has(who.source) ? who.source : undefined;
    taken.add(id);
    return addPerson(draft, { ...who, id });
  });
  keepLabelsOfDead(draft.people, new Set(keys));
  return keys;
}

/**
 * Reports tell namesakes apart by their ids, so a newcomer could turn the late Cy Neil into "Cy Neil (7)". Where that
 * would happen, the newcomer's name gets a number.
 * @param {State["people"]} people
 * @param {Set<string>} newKeys
 */
function keepLabelsOfDead(people, newKeys) {
  for (const namesakes of groupBy(Object.keys(people), (key) => people[key].name ?? "").values()) {
    const earlier = namesakes.filter((key) => !newKeys.has(key)).map((key) => people[key]);
    const { dead, name, id = name } = earlier.length === 1 ? earlier[0] : {};
    if (!dead || !name || id === name) continue;
    const names = numberedNames(name, people);
    for (const key of namesakes) if (newKeys.has(key)) people[key].name = names.next().value;
  }
}

/**
 * A UPP or an actor replaces all the scores. The medical record stays unless the newcomer states some of it, and
 * the dead stay dead whatever it states.
 * @param {Person} known
 * @param {Person} who
 * @param {boolean} isActor
 */
function update(known, who, isActor) {
  if (who.upp || isActor) for (const field of /** @type {const} */ ([...SCORES, "upp"])) delete known[field];
  if (isActor) for (const field of /** @type {const} */ ([...WOUNDS, "medical_skill"])) delete known[field];
  const { dead } = known;
  const source = (isActor && who.source) || known.source || ""; // A list's row number must not replace an actor's id.
  Object.assign(known, who, { source });
  if (dead) known.dead = dead;
  dropScoresInUpp(known);
  if (!known.low_berth) delete known.stays_frozen;
}

/**
 * Make the newcomers the whole roster. Those who update someone keep that person's record.
 * @type {Import}
 */
export function replaceRoster(draft, newcomers) {
  const staying = new Set(newcomers.map(({ match, updates }) => updates && match));
  const leaving = Object.keys(draft.people).filter((key) => !staying.has(key));
  removePeople(draft, leaving);
  return admit(draft, newcomers);
}

/**
 * Try an import on a copy of the state, and return the keys of those whom it affects.
 * `losing` has everyone who would lose any of their medical record, by being removed or overwritten.
 * `woken`, `frozen` and `killed` have those to whom an update would do that. `ended` is a procedure that was underway.
 * @param {Import} take
 * @param {State} state
 * @param {Newcomer[]} newcomers
 */
export function effectsOf(take, state, newcomers) {
  const draft = structuredClone(state);
  const keys = take(draft, newcomers);
  const before = Object.keys(state.people);
  const updated = keys.filter((key) => key in state.people);
  /** @param {string} key */
  const losesRecord = (key) => {
    const after = draft.people[key];
    return harmsOf(state.people[key]).some((harm) => !after || !harmsOf(after).includes(harm));
  };
  return {
    added: keys.filter((key) => !(key in state.people)),
    updated,
    removed: before.filter((key) => !(key in draft.people)),
    losing: before.filter(losesRecord),
    woken: updated.filter((key) => isSleeper(state.people[key]) && isAwake(draft.people[key])),
    frozen: updated.filter((key) => isAwake(state.people[key]) && isSleeper(draft.people[key])),
    killed: updated.filter((key) => !state.people[key].dead && draft.people[key].dead),
    ended: draft.underway ? undefined : state.underway?.procedure,
  };
}
