// The page's play/ and procedures/ against a real service, with nothing drawn. test_in_node.py gives the address.

import { patched } from "../../service/sickbay/web/page/game/patch.js";

/** Where notices would go. Nothing reads them back, so they need only be taken. */
class Node {
  append() {}
  focus() {}
  remove() {}
  replaceChildren() {}
  setAttribute() {}
}

/** The path and body of each call that the page has made. */
export const calls = [];

const realFetch = fetch;
const address = (path) => new URL(path, process.env.SICKBAY_URL);
const items = new Map();

Object.assign(globalThis, {
  Node,
  document: { getElementById: () => new Node(), createElement: () => new Node() },
  ResizeObserver: class {
    observe() {}
  },
  localStorage: { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) },
  fetch(path, options) {
    calls.push({ path, body: options.body && JSON.parse(options.body) });
    return realFetch(address(path), options);
  },
});

// A notice's timer must not keep the tests from ending.
const realSetTimeout = setTimeout;
globalThis.setTimeout = (...terms) => realSetTimeout(...terms).unref();

const load = (path) => import(`../../service/sickbay/web/page/${path}.js`);
const { episodesOf, newGame } = await load("game/game");
const { logOf } = await load("game/chronicle");
const { asText } = await load("game/plain-text");
const { readGame } = await load("game/saved");
const { titleOf, wordsOf } = await load("game/telling");
export const { isFaithful, replayAll } = await load("play/answers");
const { nextOf } = await load("play/procedure");
const { completeSummaries } = await load("play/summaries");
export const { PROCEDURES } = await load("procedures/index");
export const rolling = await load("play/rolling");
export const { startReviving } = await load("play/reviving");
export const session = await load("play/session");

/** Call the service as a program would, without the page. */
export async function post(path, body) {
  const response = await realFetch(address(`v1/${path}`), { method: "POST", body: JSON.stringify(body) });
  return path.includes("format=text") ? response.text() : response.json();
}

export const start = (roster) => session.open(newGame("Test", roster), "test");

/** Open a saved game, and wait for whatever words and facts it lacks. */
export async function open(content) {
  session.open(readGame(content, "Old"), "test");
  const lacksNothing = () => rolls().every(({ step }) => step.summary !== undefined && step.facts?.injured);
  completeSummaries();
  while (!lacksNothing()) await new Promise((resume) => realSetTimeout(resume, 2));
}

export const edit = (patch) =>
  session.record({ title: "Edit" }, (draft) => Object.assign(draft, patched(draft, patch)));

export const type = (name, inputs) => edit({ inputs: { [name]: inputs } });

/** Press some of a procedure's buttons, by their labels. */
export async function press(name, ...labels) {
  const procedure = PROCEDURES[name];
  for (const label of labels) {
    const { fields = {} } = procedure.actions(nextOf(session.state, procedure)).find((each) => each.label === label);
    await rolling.roll(procedure, { fields });
  }
}

export const rollAgain = () => rolling.rollAgain(PROCEDURES[rolls().at(-1).step.procedure], rolls().at(-1));

/** Today's answers to the rolls of the latest episode, from which its result is drawn. */
export const answers = () => replayAll(episodesOf(session.game).at(-1).rolls, "summary");

export async function reviveNow(...keys) {
  startReviving(keys);
  await rolling.roll(PROCEDURES[session.state.reviving.procedure], { fields: {} });
}

export const rolls = () => episodesOf(session.game).flatMap((episode) => episode.rolls);

/** The log's entries, each with its heading and its text for both audiences. */
export const log = () =>
  logOf(session.game, (episode) => PROCEDURES[episode.procedure].legs?.(episode.rolls[0].step.request) ?? []).map(
    ({ when, episode, rolls: own }) => ({
      when,
      title: titleOf(episode),
      player: asText(wordsOf(episode, "player", own)),
      referee: asText(wordsOf(episode, "referee", own)),
    }),
  );
