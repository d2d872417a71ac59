// A voyage: every leg of one jump, all at once or a roll at a time.

/** @import { Values } from "../game/patch.js" */
/** @import { Reported } from "../play/answers.js" */
/** @import { Procedure, Story } from "../play/procedure.js" */
/** @import { Child } from "../shared/elements.js" */
/** @import { Schemas } from "../shared/http.js" */
import { latestEpisode } from "../game/game.js";
import { charactersOf, isAwake, nameOf } from "../game/people.js";
import { answerTo, partsOf } from "../play/answers.js";
import { refusal } from "../play/service.js";
import { game, state } from "../play/session.js";
import { disclosure, note } from "../ui/dom.js";
import { headline, timetable, whenFetched } from "../widgets/reports.js";
import { accuracyFields, SCALE_NAMES, withOneAccuracy } from "./accuracy.js";
import { attendantOf, revivalFields } from "./doctor.js";
import { inputFields } from "./inputs.js";
import { jumpCards, minuteField } from "./jump-sickness.js";
import { HOW_TO_REVIVE, revivalCards, thawOf } from "./low-passage.js";
import { exitNote, latestDay, misjumpCards } from "./misjump.js";
import { voyageOdds } from "./voyage-odds.js";

/** @typedef {Required<Schemas["VoyageAnswer"]>} Answer */
/** @typedef {"entry" | "misjump" | "exit" | "low_passage"} Leg */

const NAME = "voyage";
const ONE_DAY = { days_to_roll: 1 };
const { number, signed } = inputFields(NAME);

/** @type {{leg: Leg, title: string, draw: (story: Story<any>) => Child}[]} */
const LEGS = [
  { leg: "entry", title: "The entry in full", draw: jumpCards },
  { leg: "misjump", title: "The misjump in full", draw: misjumpCards },
  { leg: "exit", title: "The exit in full", draw: jumpCards },
  { leg: "low_passage", title: "The revival in full", draw: revivalCards },
];

/** @type {Procedure} */
export const voyage = {
  name: NAME,
  title: "Voyage",
  occasion: "voyage",
  passesDays: true,
  clearedWhenOver: [...SCALE_NAMES, "exit_after_day", "target_number", "thaw_after_days"],
  legs: () => LEGS.map(({ leg }) => leg),
  fields: (next) => [!next && accuracyFields(NAME), misjumpFields(next), revivalFields(NAME)],
  actions: (next) =>
    next
      ? [{ label: "Next step", fields: ONE_DAY }, { label: "Roll to the end" }]
      : [{ label: "Roll" }, { label: "Play by steps", fields: ONE_DAY }],
  request,
  check: askBeforeAStandIn,
  result,
  odds: voyageOdds,
};

/** @param {Values | undefined} next @param {Leg} leg */
const hasPlayed = (next, leg) => Boolean(next?.played?.includes(leg));

/** @param {Values} [next] */
const misjumpFields = (next) => [
  next && hasPlayed(next, "exit") ? exitNote(next) : number("exit_after_day", "Last day of a misjump", "none yet"),
  !next && signed("target_number", "Starting TN", "usual"),
  !hasPlayed(next, "low_passage") && number("thaw_after_days", "Thaw, days after exit", "none planned"),
];

/** @type {Procedure["request"]} */
function request(inputs, context) {
  const { next } = context;
  const medic = attendantOf(inputs, context);
  if (!next) return { ...withOneAccuracy(inputs), medic };
  const plansThaw = !hasPlayed(next, "low_passage");
  const planned = { ...next, ...(plansThaw && { thaw_after_days: inputs.thaw_after_days }) };
  if (context.state.reviving) return { ...planned, ...ONE_DAY, thaw: thawOf(context), thaw_medic: medic };
  const exit = !hasPlayed(next, "exit") && { exit_after_day: inputs.exit_after_day };
  return { ...planned, ...exit, ...(plansThaw && { medic }) };
}

/**
 * The service keeps no history, so it cannot know that an edit has killed, frozen or removed the doctor for whom the
 * revival was planned. It would hand the berths to the next best, and that is for the referee to choose.
 * @type {NonNullable<Procedure["check"]>}
 */
async function askBeforeAStandIn({ dice, ...request }, signal) {
  const rolls = latestEpisode(game, NAME)?.rolls;
  if (!rolls || !request.played || request.thaw || state.doctor?.id) return;
  const whenPlanned = rolls.findLast(({ after }) => after.underway?.next.thaw_after_days === undefined) ?? rolls[0];
  const { people } = whenPlanned.after;
  const isAwakeNow = (/** @type {string} */ key) => state.people[key] && isAwake(state.people[key]);
  const lost = Object.entries(people).flatMap(([key, who]) => (isAwake(who) && !isAwakeNow(key) ? who : []));
  if (!lost.some((who) => who.medical_skill !== undefined)) return;
  const [then, now] = await Promise.all(
    [charactersOf(people), request.characters].map((characters) =>
      answerTo("voyage/odds", { ...request, characters }, "summary", signal),
    ),
  );
  const doctor = lost.find(({ id }) => id === then.medic?.id);
  if (!doctor || !now.medic || then.equals.includes(now.medic.id)) return;
  throw refusal("/medic/id", `${nameOf(doctor)} was to open the low berths, and no longer can. Pick who does.`);
}

/** @param {Story<Answer>} story */
function result(story) {
  const { answers, isOver } = story;
  const last = answers[answers.length - 1];
  const logs = answers.map(({ report }) => partsOf(report).blocks);
  const played = LEGS.filter(({ leg }) => answers.some((answer) => answer[leg]));
  // Once the ship has emerged, the last day that was rolled may be an old one, or one that it spent in jump.
  const showsDay = !hasPlayed(last.next ?? undefined, "exit") || (last.misjump && !last.exit);
  const soFar = () => timetable(logs.flat());
  return [
    !isOver && showsDay && latestDay(answers.flatMap(({ misjump }) => misjump ?? [])),
    headline(story.headline),
    last.left_frozen.length > 0 && note(HOW_TO_REVIVE),
    isOver ? soFar() : timetable(logs[logs.length - 1]),
    !isOver && answers.length > 1 && disclosure("The voyage so far", soFar, { id: "so-far" }),
    answers.some(({ exit }) => exit) && minuteField(storyOf("exit", story, answers)),
    played.map(({ leg, title, draw }) => {
      const contents = async () => draw(storyOf(leg, story, await story.inFull()));
      return disclosure(title, () => whenFetched(contents), { id: `leg-${leg}` });
    }),
  ];
}

/**
 * Tell one leg as if it had been rolled by itself.
 * @param {Leg} leg
 * @param {Story<Answer>} story
 * @param {Reported<Answer>[]} answers
 * @returns {Story<any>}
 */
function storyOf(leg, story, answers) {
  /** @param {Reported<Answer>} answer */
  const legOf = (answer) => ({ ...answer[leg], report: answer.report.filter((block) => block.leg === leg) });
  const full = answers.filter((answer) => answer[leg]).map(legOf);
  const place = answers.findLastIndex((answer) => answer[leg]);
  return {
    headline: story.headline,
    isOver: story.isOver,
    // The Rolls list shows the lines that a full report adds to its summary. A leg has only a full report, so its
    // summary is made by emptying the lines, which puts them all in that list.
    answers: full.map((answer) => ({ ...answer, report: answer.report.map((block) => ({ ...block, lines: [] })) })),
    inFull: async () => full,
    replayWith: async (fields, signal) => legOf(await story.replayWith(fields, signal, place)),
  };
}
