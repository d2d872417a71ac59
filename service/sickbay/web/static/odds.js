// The odds of each procedure: the ship's first, then each person's.

import { card, cards, conditionsChart, headline, legend, outcomeBar } from "./charts.js";
import { el, note } from "./dom.js";
import { attendant, duration, nameOf, percent, spoken } from "./words.js";

const parts = (chances) => Object.entries(chances).map(([term, chance]) => [term, spoken(term), chance]);
const risk = (chance, what) => el("span", {}, el("b", {}, percent(chance)), ` ${what}`);

const jump = ({ ship, results }) => [
  headline([percent(ship.anyone_sick), "chance that anyone is sick"], [ship.expected_sick.toFixed(1), "sick, on average"]),
  note("Each bar is one check: how likely a bout is to start at each level, from 2 (dazed) to 7 (out cold)."),
  cards(results.map((who) => {
    const levels = Object.entries(who.levels).map(([level, chance]) => [`level${level}`, `level ${level}`, chance]);
    const bout = who.recovery_seconds && ` A bout takes about ${duration(Math.round(who.recovery_seconds.median / 60) * 60)}.`;
    return card(nameOf(who), risk(who.sick_in_any_check, "sick"),
      outcomeBar([["well", "well", 1 - who.sick_per_check], ...levels]),
      note(`${percent(who.cannot_act_at_emergence)} cannot act at emergence.${bout ?? ""}`));
  }), "grid"),
];

const misjump = ({ ship, results, first_day, days_to_roll, exit_after_day }) => [
  headline(
    [percent(ship.anyone_falls_sick), "chance that anyone falls sick"],
    [ship.expected_deaths.toFixed(2), "deaths, on average"],
    [`${first_day}–${first_day + days_to_roll - 1}`, exit_after_day === null ? "days, if still in jump" : "days covered"],
  ),
  cards(results.map((who) => {
    const shown = who.days.find((day) => day.day === exit_after_day) ?? who.days.at(-1);
    return card(nameOf(who), risk(who.falls_sick, "falls sick"),
      conditionsChart(who.days, exit_after_day),
      note(`On day ${shown.day}, from the top of the chart down:`),
      legend(parts(shown.conditions)));
  }), "grid"),
];

const revival = ({ ship, results, medic }, request) => [
  headline([percent(ship.anyone_dies), "chance that anyone dies"], [ship.expected_deaths.toFixed(2), "deaths, on average"]),
  note(attendant(medic, request.characters)),
  cards(results.map((who) => card(nameOf(who), risk(who.outcomes.dead, "dies"), outcomeBar(parts(who.outcomes)))), "grid"),
];

export const ODDS = { "jump-sickness": jump, "misjump-sickness": misjump, "low-passage": revival };
