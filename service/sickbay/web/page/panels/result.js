// The last result of the procedure on show.

/** @import { Block, Episode, Step } from "../game/game.js" */
/** @import { Values } from "../game/patch.js" */
import { casualtiesOf } from "../game/chronicle.js";
import { changedDice } from "../game/dice.js";
import { isOver, isPreparingRoll, lastRollOf, latestEpisode } from "../game/game.js";
import { stateWithout } from "../game/history.js";
import { requestOf } from "../game/people.js";
import { asText } from "../game/plain-text.js";
import { casualtyLine, headingOf, namesOf, titleOf, wordsOf } from "../game/telling.js";
import { isFaithful, partsOf, replayAll, reportPath } from "../play/answers.js";
import { roll, rollAgain } from "../play/rolling.js";
import { ask, updater } from "../play/service.js";
import { game, procedureName, show, state } from "../play/session.js";
import { PROCEDURES } from "../procedures/index.js";
import { button, byId, el, faultNote, fill, note, redraw } from "../ui/dom.js";
import { copy, reportFailedCopy } from "../ui/notices.js";
import { showingFaults } from "../widgets/faults.js";

const panel = byId("result-panel");
const update = updater((error) => fill(byId("result"), note(error.message)));

/**
 * When this changes, another episode is to be shown, and the old one must not stay while that is fetched.
 * @type {Step | undefined}
 */
let firstStepShown;

/** Bring a new result into view, with the button that rolls above it. */
export function revealResult() {
  if (panel.hidden) return;
  const above = document.getElementById("roll") ?? panel;
  if (document.activeElement === document.body) above.focus({ preventScroll: true });
  const isLow = panel.getBoundingClientRect().top > innerHeight * 0.7;
  if (isLow) requestAnimationFrame(() => above.scrollIntoView({ block: "start" }));
}

/**
 * Make a roll that has been prepared, perhaps in another tab, and show its result.
 * @param {string} procedure
 * @param {Values} fields
 */
export async function rollAndReveal(procedure, fields) {
  show(procedure);
  await showingFaults(roll(PROCEDURES[procedure], { fields }));
  revealResult();
}

/** A result is shown while anyone who was rolled for is still on the roster. */
function episodeToShow() {
  const episode = latestEpisode(game, procedureName);
  const crew = Object.keys(episode?.rolls.at(-1)?.before.people ?? {});
  return crew.some((key) => key in state.people) && !isPreparingRoll(state) ? episode : undefined;
}

export function drawResult() {
  const episode = episodeToShow();
  const last = episode?.rolls.at(-1);
  panel.hidden = !last;
  if (firstStepShown !== episode?.rolls[0].step) {
    fill(byId("result-subject"));
    fill(byId("result"), episode && note(isOver(episode) ? titleOf(episode) : last?.step.title), note("Fetching…"));
  }
  firstStepShown = episode?.rolls[0].step;
  byId("again").hidden = !(last && stateWithout(game, last));
  byId("roll-again").onclick = () => last && showingFaults(rollAgain(PROCEDURES[procedureName], last));
  const latestNews = episode?.endedBy ?? last?.step.facts ?? last?.step;
  update(latestNews, (signal) => episode && drawEpisode(episode, signal));
}

/**
 * Draw the latest rolls of an episode for which today's rules still give what the game recorded.
 * @param {Episode} episode
 * @param {AbortSignal} signal
 */
async function drawEpisode(episode, signal) {
  const replayed = await replayAll(episode.rolls, "summary", signal);
  const first = replayed.findLastIndex((answer, place) => !isFaithful(answer, episode.rolls[place])) + 1;
  const [rolls, answers] = [episode.rolls.slice(first), replayed.slice(first)];
  const headline = rolls.length > 0 ? headlineToShow(episode, partsOf(answers.at(-1).report).heading) : undefined;
  const view =
    headline &&
    PROCEDURES[episode.procedure].result({
      headline,
      isOver: isOver(episode),
      answers,
      earlier: rolls[0].step.earlier,
      inFull: () => replayAll(rolls, "full"),
      replayWith: (fields, cancel, place = 0) =>
        ask(reportPath(episode.procedure, "full"), { ...requestOf(rolls[place]), ...fields }, { signal: cancel }),
    });
  fill(byId("result-subject"), headline?.subject);
  redraw(
    byId("result"),
    changedDice(lastRollOf(episode).before.asking).map(faultNote),
    view ?? el("h3", {}, titleOf(episode)),
    first > 0 && note("What was rolled under earlier rules is in the campaign log, and cannot be shown in full."),
    shareButtons(episode),
  );
}

/**
 * While an episode is underway, its latest roll is the news. Once it is over, it is headed as a whole.
 * @param {Episode} episode
 * @param {Block} latest The heading of its last roll.
 */
function headlineToShow(episode, latest) {
  const overall = isOver(episode) && headingOf(episode);
  if (overall) {
    const ofLast = latest.lines.length > 0 ? [`${latest.subject}: ${latest.lines.join(" ")}`] : [];
    return { ...overall, lines: [casualtyLine(episode.rolls), ...ofLast] };
  }
  const earlier = episode.rolls.slice(0, -1);
  const dead = earlier.length > 0 ? casualtiesOf(earlier).dead : [];
  return dead.length > 0 ? { ...latest, lines: [`Died earlier: ${namesOf(dead, earlier)}.`, ...latest.lines] } : latest;
}

/** @param {Episode} episode */
function shareButtons(episode) {
  const last = lastRollOf(episode);
  const { step } = last;
  function forPlayers() {
    if (step.summary === undefined) return reportFailedCopy("Sickbay has yet to write this roll's words.");
    // A misjump's last roll says how everyone stands, and a voyage's has only its own events.
    const rolls = isOver(episode) && episode.procedure === "voyage" ? episode.rolls : [last];
    return copy(asText(wordsOf(episode, "player", rolls)));
  }
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const address = new URL(`v1/${step.procedure}`, location.href).href;
  const asCurl = () => copy(`curl ${quoted(address)} -d ${quoted(JSON.stringify(requestOf(last)))}`);
  return el(
    "div",
    { class: "buttons replay" },
    note("Seed ", el("code", { id: "seed" }, step.request?.seed)),
    button("Copy for players", forPlayers, { id: "copy-for-players" }),
    button("Copy as curl", asCurl, { id: "copy-as-curl" }),
  );
}
