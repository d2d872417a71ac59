// Misjump sickness, a day at a time or all at once.

/** @import { Values } from "../game/patch.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Procedure, Story } from "../play/procedure.js" */
/** @import { Schemas } from "../shared/http.js" */
import { average, percent } from "../game/formats.js";
import { wasEverSick } from "../game/health.js";
import { ask, refusal } from "../play/service.js";
import { badge, figures, legend } from "../ui/charts.js";
import { conditionsChart, enduranceAxes, enduranceChart } from "../ui/day-charts.js";
import { el, note } from "../ui/dom.js";
import { blockText, cards, headline, rollsDisclosure } from "../widgets/reports.js";
import { inputFields } from "./inputs.js";

/** @typedef {Schemas["MisjumpLeg"]} Answer */

const NAME = "misjump-sickness";
/** How far the odds look ahead while the last day in jump is undecided. */
const FORECAST_DAYS = 21;
const ONE_DAY = { days_to_roll: 1 };
const { number, signed } = inputFields(NAME);

/** @type {Procedure} */
export const misjump = {
  name: NAME,
  title: "Misjump",
  occasion: "misjump",
  passesDays: true,
  clearedWhenOver: ["exit_after_day"],
  legs: () => ["misjump"],
  fields: (next) => [
    next && hasLeftJump(next) ? exitNote(next) : number("exit_after_day", "Last day in jump", "undecided"),
    !next && signed("target_number", "Starting TN", "usual"),
  ],
  actions: (next) => [{ label: next ? "Next day" : "Roll day 1", fields: ONE_DAY }, { label: "Roll to the end" }],
  request,
  check: needsAnEnd,
  result: (story) => [latestDay(story.answers), headline(story.headline), misjumpCards(story)],
  odds,
};

/**
 * Once the last day in jump has been played, the players have been told of the exit, so it cannot be moved.
 * @param {Values | undefined} next
 */
const hasLeftJump = (next) => typeof next?.exit_after_day === "number" && next.first_day > next.exit_after_day;

/** @param {Values} next */
export const exitNote = (next) => note(`The ship left jump after day ${next.exit_after_day}.`);

/** @type {Procedure["request"]} */
function request(inputs, { next }) {
  if (!next) return inputs;
  if (hasLeftJump(next)) return next;
  const played = next.first_day - 1;
  if (inputs.exit_after_day < played) {
    throw refusal("/exit_after_day", `Day ${played} has been played in jump, so this must be ${played} or later.`);
  }
  return { ...next, exit_after_day: inputs.exit_after_day };
}

/** @type {NonNullable<Procedure["check"]>} */
async function needsAnEnd({ exit_after_day, days_to_roll }) {
  if (days_to_roll === undefined && exit_after_day == null) throw refusal("/exit_after_day", "Decide this first.");
}

/** @param {Answer[]} answers */
export function latestDay(answers) {
  const day = answers.flatMap(({ days }) => days).at(-1);
  if (!day) return null;
  return figures({
    [day.in_jump ? "in jump space" : "in normal space"]: `Day ${day.day}`,
    "the day's TN": day.target_number ?? undefined,
  });
}

/** @param {Story<Answer>} story */
export function misjumpCards(story) {
  const last = story.answers[story.answers.length - 1];
  /** @type {Pick<Answer, "days" | "results">[]} */
  const all = story.earlier ? [/** @type {Answer} */ (story.earlier), ...story.answers] : story.answers;
  const shipDays = all.flatMap(({ days }) => days);
  /** @type {Map<string, Schemas["PersonDay"][]>} */
  const daysById = new Map();
  const results = all.flatMap((answer) => answer.results);
  for (const { id, days } of results) daysById.set(id, [...(daysById.get(id) ?? []), ...days]);
  // Everyone is shown as of the last day on which they were rolled for, so the dead keep their cards.
  const latest = new Map(story.answers.flatMap((answer) => answer.results).map((who) => [who.id, who]));
  const report = story.answers.flatMap((answer) => answer.report);
  const everSick = new Set(results.filter(wasEverSick).map(({ id }) => id));
  /** @param {Schemas["MisjumpResult"]} who Their last roll knows nothing of a sickness that was over before it. */
  const recoveredEarlier = (who) => everSick.has(who.id) && !wasEverSick(who);
  const axes = shipDays.length > 0 && enduranceAxes([...daysById.values()].flat(), shipDays, last.exit_after_day);
  return [
    note("Columns show each day's END. The line is the ship's TN: a roll above it risks the sickness."),
    cards({ results: [...latest.values()], report }, (who, block) => ({
      status: badge(who.condition, who.sick && who.loss === 0 ? "no symptoms today" : undefined),
      contents: [
        axes && enduranceChart(daysById.get(who.id) ?? [], shipDays, axes),
        blockText(recoveredEarlier(who) ? { ...block, outcome: "recovered" } : block, who.condition),
        rollsDisclosure(story, who.id),
      ],
    })),
    rollsDisclosure(story, null),
  ];
}

/** @type {NonNullable<Procedure["odds"]>} */
async function odds(asked, signal) {
  const span = asked.exit_after_day == null && { days_to_roll: FORECAST_DAYS };
  /** @type {Reported<Schemas["MisjumpOdds"]>} */
  const answer = await ask(`${NAME}/odds?format=report`, { ...asked, ...span }, { signal });
  const { ship, first_day, days_to_roll, exit_after_day } = answer;
  return {
    glance: figures({
      "chance that anyone falls sick": percent(ship.anyone_falls_sick),
      "deaths, on average": average(ship.expected_deaths),
      [span ? "days, if still in jump" : "days covered"]: `${first_day}–${first_day + days_to_roll - 1}`,
    }),
    details: cards(answer, ({ days = [] }, { outcome }) => {
      const shown = days.find(({ day }) => day === exit_after_day) ?? days[days.length - 1];
      return {
        status: el("span", {}, outcome),
        contents: [
          conditionsChart(days, exit_after_day),
          note(`On day ${shown.day}, from the top of the chart down:`),
          legend(shown.conditions),
        ],
      };
    }),
  };
}
