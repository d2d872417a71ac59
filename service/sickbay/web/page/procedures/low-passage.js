// Low passage: reviving the sleepers, by any of the editions.

/** @import { Values } from "../game/patch.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Context, Procedure, Story } from "../play/procedure.js" */
/** @import { Revival } from "../play/rulebook.js" */
/** @import { Schemas } from "../shared/http.js" */
import { average, percent } from "../game/formats.js";
import { isDueForRevival, isSleeper } from "../game/people.js";
import { partsOf } from "../play/answers.js";
import { revivalOf, revivals } from "../play/rulebook.js";
import { ask, refusal } from "../play/service.js";
import { state } from "../play/session.js";
import { badge, bar, figures, legend } from "../ui/charts.js";
import { el, faultNote, note } from "../ui/dom.js";
import { blockText, cards, headline, rollsDisclosure } from "../widgets/reports.js";
import { attendantOf, describeAttendant, revivalFields } from "./doctor.js";

/** @typedef {Reported<Schemas["RevivalOdds"]>} Odds */

const NAME = "low-passage";
export const HOW_TO_REVIVE = "To wake sleepers, select them in the roster and choose Revive now.";

/** @type {Procedure} */
export const lowPassage = {
  name: NAME,
  title: "Low passage",
  fields: () => revivalFields(NAME),
  actions: () => [{ label: "Roll" }],
  request: (inputs, context) => ({ ...inputs, medic: attendantOf(inputs, context), thaw: thawOf(context) }),
  obstacle,
  result: (story) => [headline(story.headline), revivalCards(story)],
  odds,
};

/**
 * The ids of those who are being revived by name, if anyone is.
 * @param {Context} context
 */
export function thawOf({ state: { reviving, people }, ids }) {
  const keys = reviving?.keys.filter((key) => key in people && isSleeper(people[key]));
  // The service would take an empty list for none, and revive everyone.
  if (keys?.length === 0) throw refusal("", "None of them is in a low berth any more.");
  return keys?.map((key) => ids[key]);
}

function obstacle() {
  const sleepers = Object.values(state.people).filter(isSleeper);
  if (sleepers.length === 0)
    return note("Nobody is in a low berth. Select the sleepers in the roster, and berth them.");
  if (state.underway?.procedure === "voyage") return note("A voyage is underway. ", HOW_TO_REVIVE);
  return sleepers.some(isDueForRevival) ? undefined : note("Every sleeper stays frozen. ", HOW_TO_REVIVE);
}

/** @param {Story<Schemas["RevivalLeg"]>} story */
export function revivalCards(story) {
  const [answer] = story.answers;
  const berths = answer.results.map((who) => el("i", { "data-tone": who.outcome }));
  return [
    el("div", { class: "berths", "aria-hidden": "true" }, berths),
    cards(answer, (who, block) => ({
      status: badge(who.outcome),
      contents: [blockText(block), rollsDisclosure(story, who.id)],
    })),
  ];
}

/** @param {Odds} answer */
const shipFigures = ({ ship }) =>
  figures({
    "chance that anyone dies": percent(ship.anyone_dies),
    "deaths, on average": average(ship.expected_deaths),
  });

/**
 * The ship's odds under one edition. A difficulty or DM on the form counts only in the editions that take one.
 * @param {Revival} revival
 * @param {Values} request
 * @param {AbortSignal} signal
 */
async function editionCard({ name, title, medic_takes }, request, signal) {
  const { difficulty, dm, ...doctor } = request.medic;
  const medic = { ...doctor, [medic_takes]: request.medic[medic_takes] };
  const rulings = { ...request.rulings, revival: name };
  const answer = await ask(`${NAME}/odds?detail=summary`, { ...request, rulings, medic }, { signal });
  const isChosen = name === revivalOf(request.rulings)?.name;
  return el("li", { class: "card", "aria-current": String(isChosen) }, el("h3", {}, title), shipFigures(answer));
}

/** @type {NonNullable<Procedure["odds"]>} */
async function odds(request, signal) {
  /** @type {Odds} */
  const answer = await ask(`${NAME}/odds?format=report`, request, { signal });
  const { outcome, lines } = partsOf(answer.report).heading;
  const editions = await Promise.all(revivals().map((revival) => editionCard(revival, request, signal)));
  return {
    glance: [
      shipFigures(answer),
      answer.medic_unfit_because && faultNote(`${outcome}.`),
      note(await describeAttendant(answer.medic)),
    ],
    details: [
      el("ul", { class: "editions", "aria-label": "The editions side by side" }, editions),
      note(lines.join(" ")),
      cards(answer, (who, block) => ({
        status: el("span", {}, block.outcome),
        contents: [bar(who.outcomes), legend(who.outcomes)],
      })),
    ],
  };
}
