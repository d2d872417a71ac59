// The odds of a whole voyage, and a chart on which the referee can try each exit from a misjump.

/** @import { Values } from "../game/patch.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Procedure } from "../play/procedure.js" */
/** @import { Schemas } from "../shared/http.js" */
import { average, counted, percent } from "../game/formats.js";
import { setAt } from "../game/patch.js";
import { partsOf } from "../play/answers.js";
import { ask, updater } from "../play/service.js";
import { record } from "../play/session.js";
import { bar, figures, legend } from "../ui/charts.js";
import { exitsCharts } from "../ui/day-charts.js";
import { button, buttons, el, faultNote, fill, labelled, note } from "../ui/dom.js";
import { cards, headline } from "../widgets/reports.js";
import { describeAttendant } from "./doctor.js";

/** @typedef {Reported<Required<Schemas["VoyageOdds"]>>} Odds */

const DEBOUNCE_MILLISECONDS = 150;
const RISKS = /** @type {const} */ ([
  ["jump_sick", "jump sickness"],
  ["falls_sick", "misjump sickness"],
  ["cannot_act_at_emergence", "helpless at emergence"],
]);

/** @param {Values} request @param {AbortSignal} signal @returns {Promise<Odds>} */
const fetchOdds = (request, signal) => ask("voyage/odds?format=report&detail=summary", request, { signal });

/** @type {NonNullable<Procedure["odds"]>} */
export async function voyageOdds(request, signal) {
  const answer = await fetchOdds(request, signal);
  const { ship, last_day, by_exit_day } = answer;
  const people = el("div", { class: "stack" }, ship && peopleOdds(answer));
  const details = [by_exit_day.length > 0 && exitTrial(answer, request, people), people];
  if (!ship) return { glance: el("p", { class: "outcome" }, `${partsOf(answer.report).heading.outcome}.`), details };
  const glance = figures({
    [last_day ? `deaths by day ${last_day}, on average` : "deaths, on average"]: average(ship.expected_deaths),
    "chance of misjump sickness aboard": ship.anyone_falls_sick ? percent(ship.anyone_falls_sick) : undefined,
  });
  return { glance: [glance, await revivalOutlook(answer)], details };
}

/**
 * Who would open the berths, or why nobody can. "0.00 deaths" must not hide that the sleepers stay frozen.
 * @param {Odds} answer
 */
async function revivalOutlook({ medic, medic_fit, equals, no_revival_because, left_frozen }) {
  const frozen = left_frozen.length > 0 && note(`${counted(left_frozen.length, "sleeper")} would be left frozen.`);
  if (!medic) return [no_revival_because && faultNote(no_revival_because), frozen];
  const attending = await describeAttendant(medic);
  if (medic_fit === 0 && equals.length === 0)
    return faultNote(`${attending} They will not be fit on the day, so nobody would be revived then.`);
  const doubt =
    medic_fit !== null && medic_fit < 1 && ` The chance that they are fit that day is ${percent(medic_fit)}.`;
  return note(attending, doubt, doubt && equals.length > 0 && " An equal may attend instead.");
}

/** @param {Odds} answer */
function peopleOdds({ results, report }) {
  const atRisk = results.filter((who) => who.outcomes || !who.low_berth);
  /** @param {Schemas["VoyageOddsResult"]} who */
  const risksOf = (who) => RISKS.flatMap(([risk, words]) => (who[risk] ? `${percent(who[risk])} ${words}` : []));
  return [
    headline(partsOf(report).heading),
    cards({ results: atRisk, report }, (who, { outcome }) => ({
      status: el("span", {}, outcome),
      contents: who.outcomes ? [bar(who.outcomes), legend(who.outcomes)] : note(risksOf(who).join(", ")),
    })),
  ];
}

/**
 * The exits that the slider stops at: those on the charts, and then the decided one if it is later than them all.
 * @param {Odds} answer
 */
function stopsOf({ by_exit_day: rows, exit_after_day: decided, ship, results }) {
  if (!ship || !decided || rows.some((row) => row.exit_after_day === decided)) return rows;
  const deaths = results.reduce((sum, who) => sum + (who.low_berth ? 0 : who.dies), 0);
  return [...rows, { exit_after_day: decided, anyone_falls_sick: ship.anyone_falls_sick, expected_deaths: deaths }];
}

/**
 * The charts of exits, with a slider. Trying an exit changes nothing in the game until the referee decides on it.
 * @param {Odds} answer
 * @param {Values} request
 * @param {HTMLElement} people Where everyone's odds are shown for the exit that is being tried.
 */
function exitTrial(answer, request, people) {
  const { by_exit_day: rows, exit_after_day: decided } = answer;
  const stops = stopsOf(answer);
  const slider = el("input", { type: "range", id: "tried-exit", max: stops.length - 1 });
  const charts = el("div", { class: "side-by-side" });
  const reading = el("div", { class: "stack", "aria-live": "polite" });
  const update = updater((error) => fill(people, note(error.message)), DEBOUNCE_MILLISECONDS);
  /** @param {number} day */
  function showExit(day) {
    const place = stops.findIndex((stop) => stop.exit_after_day === day);
    slider.valueAsNumber = place;
    slider.ariaValueText = `Day ${day}`;
    fill(charts, exitsCharts(rows, day, tryExit));
    fill(
      reading,
      figures({
        [day === decided ? "last day in jump, as decided" : "last day in jump"]: day,
        "deaths among the waking": average(stops[place].expected_deaths),
        "that anyone is sick": percent(stops[place].anyone_falls_sick),
      }),
      day !== decided && buttons(button(`Decide on day ${day}`, () => decideExit(day))),
    );
  }
  /** @param {number} day */
  function tryExit(day) {
    showExit(day);
    update(day, async (signal) =>
      fill(people, peopleOdds(await fetchOdds({ ...request, exit_after_day: day }, signal))),
    );
  }
  slider.oninput = () => tryExit(stops[slider.valueAsNumber].exit_after_day);
  showExit(decided ?? stops[0].exit_after_day);
  return el("div", { class: "exits stack" }, charts, labelled("Try an exit, without deciding it", slider), reading);
}

/** @param {number} day */
const decideExit = (day) =>
  record({ title: "Decide the last day in jump" }, (draft) => setAt(draft.inputs, ["voyage", "exit_after_day"], day));
