// What was rolled, as pictures first.

import { badge, card, cards, enduranceChart, headline, timeline } from "./charts.js";
import { rollsOf } from "./dice.js";
import { disclosure, el, note } from "./dom.js";
import { meaningOf } from "./rulebook.js";
import { attendant, counted, duration, nameOf, signed, spoken } from "./words.js";

const outOf = (results, isCounted) => `${results.filter(isCounted).length} of ${results.length}`;

function stageLine(stage) {
  const tasks = stage.check_each_task ? "END check before each task" : stage.can_act ? `tasks ${signed(stage.task_dm)}` : "no tasks";
  const vomiting = stage.vomiting ? `, ${stage.vomiting} vomiting` : "";
  return el("li", {}, badge(`level${stage.level}`, stage.level), ` ${spoken(stage.symptom)} for ${duration(stage.duration_seconds)}: ${tasks}${vomiting}`);
}

function jump({ results, rolls, seconds_before_emergence: emergence, jump }) {
  const span = Math.max(3600, ...results.flatMap((who) => who.checks.map((check) => check.recovery_seconds)));
  const isSick = (who) => who.checks.some((check) => check.sick);
  const bout = (check) => [
    el("p", { class: "moment" }, el("b", {}, check.moment), check.sick ? ` ${spoken(check.stages[0].symptom)}, well again in ${duration(check.recovery_seconds)}` : " not sick"),
    check.sick && timeline(check.stages, span, check.moment === "exit" ? emergence : null),
  ];
  const status = (who) => {
    if (!who.can_act_at_emergence) return badge("level7", "cannot act at emergence");
    if (who.at_emergence) return badge(`level${who.at_emergence.level}`, `${spoken(who.at_emergence.symptom)} at emergence`);
    return isSick(who) ? badge("level1", "sick") : badge("well");
  };
  const stages = (who) => who.checks.map((check) => check.sick && [note(`On ${check.moment}`), el("ol", { class: "stages" }, check.stages.map(stageLine))]);
  return [
    headline(
      [outOf(results, isSick), jump.kind === "misjump" ? "sick on a misjump" : `sick on an ${jump.kind} jump`],
      emergence !== null && [outOf(results, (who) => who.can_act_at_emergence), "can act at emergence"],
      emergence > 0 && [duration(emergence), "from exit check to emergence"],
    ),
    cards(results.map((who) => card(nameOf(who), status(who), who.checks.map(bout),
      el("footer", {}, isSick(who) && disclosure("Stages", () => stages(who)), rollsOf(who.checks.flatMap((check) => check.rolls)))))),
    rollsOf(rolls, "The ship's "),
  ];
}

function misjump({ results, days, rolls, next, exit_after_day }) {
  const today = days.at(-1);
  return [
    headline(
      today && [`Day ${today.day}`, !next ? "it is over" : today.in_jump ? "in jump space" : "in normal space"],
      today?.in_jump && [today.target_number, "the day's TN"],
      [outOf(results, (who) => who.sick && who.condition !== "dead"), "sick"],
    ),
    note("Columns show each day's END. The line is the ship's TN: a roll above it risks the sickness."),
    cards(results.map((who) => card(nameOf(who), badge(who.condition, who.sick && !who.loss ? "no symptoms today" : undefined),
      today && enduranceChart(who.days, days, exit_after_day),
      note(`STR ${who.current.strength}, DEX ${who.current.dexterity}, END ${who.current.endurance}: ${meaningOf(who.condition)}.`,
        who.assumed.length > 0 && ` Full ${who.assumed.join(" and ")} assumed.`),
      rollsOf(who.days.flatMap((day) => day.rolls)))), "grid"),
    rollsOf(rolls, "The ship's "),
  ];
}

/** Join the answers of a misjump that was played a day at a time. */
export function joined(answers) {
  const daysOf = ({ id }) => answers.flatMap((answer) => answer.results.find((who) => who.id === id)?.days ?? []);
  const last = answers.at(-1);
  return {
    ...last,
    days: answers.flatMap((answer) => answer.days),
    rolls: answers.flatMap((answer) => answer.rolls),
    results: last.results.map((who) => ({ ...who, days: daysOf(who) })),
  };
}

function revival({ results, medic }, request) {
  const harms = (who) => [
    who.chest_damage && `${who.chest_damage} damage to the chest`,
    who.healing_delay_days && `no healing for ${counted(who.healing_delay_days, "day")}`,
    who.skin_weeks && `ashen skin for ${counted(who.skin_weeks, "week")}`,
    who.motor_weeks && `−${who.agility_loss} Agility for ${counted(who.motor_weeks, "week")}`,
    who.needs_surgery && "needs surgery",
  ].filter(Boolean);
  return [
    headline([outOf(results, (who) => who.outcome !== "dead"), "wake"], [outOf(results, (who) => who.chest_damage), "hurt"]),
    el("div", { class: "berths", "aria-hidden": "true" }, results.map((who) => el("i", { "data-tone": who.outcome, title: nameOf(who) }))),
    note(attendant(medic, request.characters)),
    cards(results.map((who) => card(nameOf(who), badge(who.outcome), note(`${harms(who).join(", ") || meaningOf(who.outcome)}.`), rollsOf(who.rolls))), "grid"),
  ];
}

function voyage(answer, request) {
  const when = ({ leg, day }) => (leg === "misjump" ? `Day ${day}` : spoken(leg));
  const legs = [["Entry", jump, answer.entry], ["Misjump", misjump, answer.misjump], ["Exit", jump, answer.exit], ["Revival", revival, answer.low_passage]];
  return [
    el("ol", { class: "log" }, answer.log.map((event) => el("li", { class: event.id === null ? "ship" : null }, el("span", {}, when(event)), el("p", {}, event.text)))),
    legs.map(([title, draw, leg]) => leg && disclosure(`${title} in full`, () => draw(leg, request))),
  ];
}

export const RESULTS = { "jump-sickness": jump, "misjump-sickness": misjump, "low-passage": revival, voyage };
