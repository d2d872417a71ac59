// Jump sickness.

/** @import { Reported } from "../play/answers.js" */
/** @import { Procedure, Story } from "../play/procedure.js" */
/** @import { Schemas } from "../shared/http.js" */
import { percent, rounded, spoken } from "../game/formats.js";
import { ask, refusal, updater } from "../play/service.js";
import { badge, bar, figures, legend, timeline } from "../ui/charts.js";
import { el, fill, labelled, note, textInput } from "../ui/dom.js";
import { blockText, cards, headline, rollsDisclosure, timetable } from "../widgets/reports.js";
import { accuracyFields, withOneAccuracy } from "./accuracy.js";
import { inputFields } from "./inputs.js";

/** @typedef {Schemas["JumpLeg"]} Answer */

const NAME = "jump-sickness";
const MIN_TIMELINE_SECONDS = 3600;
const MAX_MINUTES = 1440;

/** @type {Procedure} */
export const jumpSickness = {
  name: NAME,
  title: "Jump sickness",
  legs: ({ checks = ["entry", "exit"] }) => checks,
  fields: () => [
    accuracyFields(NAME),
    inputFields(NAME).choice("checks", "Check on", [
      [undefined, "entry and exit"],
      [["entry"], "entry only"],
      [["exit"], "exit only"],
    ]),
  ],
  actions: () => [{ label: "Roll" }],
  request: withOneAccuracy,
  result: (story) => [headline(story.headline), minuteField(story), jumpCards(story)],
  odds,
};

/** @param {Story<Answer>} story */
export function jumpCards(story) {
  const [answer] = story.answers;
  const lengths = answer.results.flatMap((who) => who.checks.map((check) => check.recovery_seconds));
  const span = Math.max(MIN_TIMELINE_SECONDS, ...lengths);
  /** @param {Schemas["Check"]} check */
  const bout = ({ sick, moment, stages }) =>
    sick && [
      el("p", { class: "moment" }, moment),
      timeline(stages, span, moment === "exit" ? answer.seconds_before_emergence : null),
    ];
  /** @param {Schemas["JumpResult"]} who @param {Schemas["ReportBlock"]} block */
  const describe = (who, block) => ({
    status: badgeOf(who),
    contents: [blockText(block), who.checks.map(bout), rollsDisclosure(story, who.id)],
  });
  return [cards(answer, describe, "list"), Boolean(answer.seconds_before_emergence) && rollsDisclosure(story, null)];
}

/** @param {Schemas["JumpResult"]} who */
function badgeOf({ can_act_at_emergence, at_emergence, checks }) {
  if (can_act_at_emergence === false) return badge("level_7", "cannot act at emergence");
  if (at_emergence) return badge(`level_${at_emergence.level}`, `${spoken(at_emergence.symptom)} at emergence`);
  return checks.some((check) => check.sick) ? badge("level_1", "sick") : badge("well");
}

/**
 * A field for a minute, and how everyone is at that minute.
 * @param {Story<Answer>} story
 */
export function minuteField({ answers: [answer], replayWith }) {
  if (!answer.results.some((who) => who.checks.some((check) => check.sick))) return null;
  const states = el("div", { id: "at-minute", "aria-live": "polite" });
  const update = updater((error) => fill(states, note(error.message)), 150);
  const input = textInput({ id: "minute", inputmode: "decimal", placeholder: "such as 10" });
  input.oninput = () =>
    update(input.value, async (signal) => {
      if (input.value.trim() === "") return fill(states);
      const { report } = await replayWith({ at_seconds: secondsIn(input.value) }, signal);
      const people = report.filter(({ character }) => character !== null);
      fill(states, timetable(people.map((block) => ({ ...block, outcome: block.lines[0], lines: [] }))));
    });
  const moment = answer.seconds_before_emergence === null ? "entry" : "emergence";
  return [labelled(`Minutes after ${moment}`, input), states];
}

/** @param {string} typed */
function secondsIn(typed) {
  const minutes = Number(typed.replace(",", "."));
  if (minutes >= 0 && minutes <= MAX_MINUTES) return Math.round(minutes * 60);
  throw refusal("", `Type a number of minutes, from 0 to ${MAX_MINUTES}.`);
}

/** @type {NonNullable<Procedure["odds"]>} */
async function odds(request, signal) {
  /** @type {Reported<Schemas["JumpOdds"]>} */
  const answer = await ask(`${NAME}/odds?format=report`, request, { signal });
  const { anyone_sick, expected_sick } = answer.ship;
  return {
    glance: figures({
      "chance that anyone is sick": percent(anyone_sick),
      "sick, on average": rounded(expected_sick, 1),
    }),
    details: [
      note("Each bar is a single check: the chance of staying well, or of a bout that starts at each level."),
      cards(answer, (who, { lines }) => {
        const levels = Object.entries(who.levels ?? {}).map(([level, chance]) => [`level_${level}`, chance]);
        const chances = { well: 1 - who.sick_per_check, ...Object.fromEntries(levels) };
        const risks = [
          !request.checks && who.sick_in_any_check > 0 && `${percent(who.sick_in_any_check)} sick at either check. `,
          who.cannot_act_at_emergence ? `${percent(who.cannot_act_at_emergence)} cannot act at emergence. ` : "",
        ];
        return {
          status: el("span", {}, el("b", {}, percent(who.sick_per_check)), " sick in one check"),
          contents: [bar(chances), legend(chances), note(risks, lines.join(" "))],
        };
      }),
    ],
  };
}
