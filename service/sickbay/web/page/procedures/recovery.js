// Days in port: surgery, and time to heal.

/** @import { State } from "../game/game.js" */
/** @import { Procedure, Story } from "../play/procedure.js" */
/** @import { Schemas } from "../shared/http.js" */
import { isAwake } from "../game/people.js";
import { labelOf } from "../play/status.js";
import { badge } from "../ui/charts.js";
import { blockText, cards, headline, rollsDisclosure } from "../widgets/reports.js";
import { doctorFields, medicOf } from "./doctor.js";
import { inputFields } from "./inputs.js";

const NAME = "recovery";
const USUAL_DAYS = 7;

/** @type {Procedure} */
export const recovery = {
  name: NAME,
  title: "In port",
  occasion: "stay in port",
  passesDays: true,
  clearedWhenOver: ["surgery"],
  fields: (_next, from) => [
    inputFields(NAME).number("days", "Days", String(USUAL_DAYS)),
    doctorFields(["inputs", NAME, "medic"], {
      label: "Care from",
      nobody: "nobody",
      isQualified: (who) => who.medical_skill !== undefined,
    }),
    awaitingSurgery(from).map((key) => inputFields(NAME, "surgery").flag(key, `${labelOf(key)} has surgery`)),
  ],
  actions: () => [{ label: "Pass the days" }],
  request: ({ days = USUAL_DAYS, medic, surgery = {}, seed }, { state: now, ids }) => {
    const operated = awaitingSurgery(now).filter((key) => surgery[key]);
    return { seed, days, medic: medicOf(medic, ids), surgery: operated.map((key) => ids[key]) };
  },
  result,
};

/** @param {State} now */
const awaitingSurgery = ({ people }) =>
  Object.keys(people).filter((key) => people[key].needs_surgery && isAwake(people[key]));

/** @param {Story<Required<Schemas["RecoveryAnswer"]>>} story */
function result(story) {
  const [answer] = story.answers;
  return [
    headline(story.headline),
    cards(answer, (who, block) => ({
      status: badgeOf(who),
      contents: [blockText(block, who.condition), who.days.length > 0 && rollsDisclosure(story, who.id)],
    })),
  ];
}

/** @param {Schemas["RecoveryResult"]} who */
function badgeOf({ condition, needs_surgery, chest_damage }) {
  if (condition !== "well") return badge(condition);
  if (needs_surgery) return badge("organ_damage", "needs surgery");
  return chest_damage > 0 && badge("injured");
}
