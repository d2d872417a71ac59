// Charts over the days of a misjump. Charts that stand side by side are given the same axes.

/** @import { Schemas } from "../shared/http.js" */
/** @import { Child } from "../shared/elements.js" */
import { spoken } from "../game/formats.js";
import { el, note, svg } from "./dom.js";

/** @typedef {{first: number, last: number, exitDay: number | null, low: number, high: number, unit?: string}} Axes */
/** @typedef {(value: number) => number} Scale */

const PLOT = { width: 320, height: 128, left: 32, right: 8, top: 12, bottom: 18 };
const MAX_DAY_LABELS = 8;
/** Columns start below 0, so that a day with no END left still shows its colour. */
const EMPTY_COLUMN = -1;

/**
 * Draw the axes of a chart around what `draw` returns. Day d fills the space from x(d - 1) to x(d).
 * @param {Axes} axes
 * @param {string} label
 * @param {(x: Scale, y: Scale) => Child} draw
 */
function byDay({ first, last, exitDay, low, high, unit = "" }, label, draw) {
  const { width, height, left, right, top, bottom } = PLOT;
  /** @type {Scale} */
  const x = (day) => left + ((day - first + 1) / (last - first + 1)) * (width - left - right);
  /** @type {Scale} */
  const y = (value) => top + ((high - value) / (high - low)) * (height - top - bottom);
  const step = Math.ceil((last - first + 1) / MAX_DAY_LABELS);
  const days = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, n) => first + n * step);
  const gridValues = [...(low < EMPTY_COLUMN * 2 ? [low] : []), 0, Math.round(high / 2), high];
  const grid = gridValues.map((value) => [
    svg("path", { class: "grid", d: `M${left} ${y(value)}H${width - right}` }),
    svg("text", { x: left - 4, y: y(value) + 3, "text-anchor": "end" }, `${value}${unit}`),
  ]);
  const dayLabels = [
    svg("text", { x: 2, y: height - 4 }, "day"),
    days.map((day) => svg("text", { class: "day", x: x(day - 0.5), y: height - 4, "text-anchor": "middle" }, day)),
  ];
  const showsExit = exitDay !== null && exitDay >= first && exitDay < last;
  const exit = showsExit && [
    svg("path", { class: "exit", d: `M${x(exitDay)} ${top - 2}V${height - bottom}` }),
    svg("text", { x: x(exitDay), y: top - 4, "text-anchor": "middle" }, "exit"),
  ];
  const frame = { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  return svg("svg", frame, grid, draw(x, y), dayLabels, exit);
}

/**
 * The chance of each condition by day, stacked with the worst at the bottom.
 * @param {Schemas["DayOdds"][]} days
 * @param {number | null} exitDay
 */
export function conditionsChart(days, exitDay) {
  const axes = { first: days[0].day, last: days[days.length - 1].day, exitDay, low: 0, high: 100, unit: "%" };
  return byDay(axes, "The chance of each condition by day. The figures follow.", (x, y) => {
    let tops = days.map(() => 1);
    return Object.keys(days[0].conditions).map((tone) => {
      const edge = days.map(({ day }, n) => `V${y(tops[n] * 100)}H${x(day)}`).join("");
      tops = days.map(({ conditions }, n) => tops[n] - conditions[tone]);
      return svg("path", { class: "area", "data-tone": tone, d: `M${x(axes.first - 1)} ${y(0)}${edge}V${y(0)}Z` });
    });
  });
}

/**
 * Axes that hold everyone's END and the ship's TN.
 * @param {Schemas["PersonDay"][]} days
 * @param {Schemas["ShipDay"][]} shipDays
 * @param {number | null} exitDay
 * @returns {Axes}
 */
export function enduranceAxes(days, shipDays, exitDay) {
  const first = shipDays[0].day;
  const targets = shipDays.map((day) => day.target_number ?? 0);
  const high = days.reduce((most, { endurance }) => Math.max(most, endurance), Math.max(12, ...targets));
  const low = Math.min(EMPTY_COLUMN, ...targets);
  return { first, last: Math.max(first + 6, shipDays[shipDays.length - 1].day), exitDay, low, high };
}

/**
 * One person's END as columns, under the ship's TN as a line.
 * @param {Schemas["PersonDay"][]} days
 * @param {Schemas["ShipDay"][]} shipDays
 * @param {Axes} axes
 */
export function enduranceChart(days, shipDays, axes) {
  const inJump = shipDays.filter((day) => day.in_jump);
  const targets = inJump.map((day) => day.target_number ?? 0);
  const label = `END by day: ${days.map((day) => day.endurance).join(", ")}. TN by day: ${targets.join(", ")}.`;
  return byDay(axes, label, (x, y) => {
    const points = inJump.map(({ day }, n) => [x(day - 0.5), y(targets[n])]);
    const columns = days.map(({ day, endurance, condition }) => {
      const box = { x: x(day - 0.88), width: x(0.76) - x(0), y: y(endurance), height: y(EMPTY_COLUMN) - y(endurance) };
      const tooltip = svg("title", {}, `Day ${day}: END ${endurance}, ${spoken(condition)}`);
      return svg("rect", { "data-tone": condition, ...box }, tooltip);
    });
    const line = ["halo", "target"].map((layer) => svg("polyline", { class: layer, points: points.join(" ") }));
    const end = points.at(-1);
    if (!end) return columns;
    const [cx, cy] = end;
    // Above the plot, the label would lie over the word "exit".
    const endLabel = { class: "target-label", x: Math.min(cx + 5, PLOT.width - 34), y: Math.max(cy - 4, PLOT.top + 9) };
    return [columns, line, svg("circle", { cx, cy, r: 3.4 }), svg("text", endLabel, `TN ${targets.at(-1)}`)];
  });
}

/**
 * For each exit from a misjump, the average deaths in one chart, and the chance that anyone is sick in another.
 * @param {Schemas["ExitDayOdds"][]} rows
 * @param {number} tried The exit to mark.
 * @param {(day: number) => void} onChosen Called when a day is clicked.
 */
export function exitsCharts(rows, tried, onChosen) {
  const days = rows.map((row) => row.exit_after_day);
  /** @param {string} title @param {string} tone @param {number[]} values @param {number} high @param {string} [unit] */
  function chart(title, tone, values, high, unit) {
    const axes = { first: days[0], last: days[days.length - 1], exitDay: null, low: 0, high, unit };
    const columns = byDay(axes, `${title}. The slider gives the figures.`, (x, y) =>
      days.map((day, n) => {
        const column = { x: x(day - 0.88), width: x(0.76) - x(0), y: y(values[n]), height: y(0) - y(values[n]) };
        const wholeDay = { x: x(day - 1), width: x(1) - x(0), y: 0, height: PLOT.height };
        return [
          svg("rect", { "data-tone": tone, ...column }),
          svg("rect", { class: day === tried ? "choice tried" : "choice", onclick: () => onChosen(day), ...wholeDay }),
        ];
      }),
    );
    return el("div", {}, note(title), columns);
  }
  const deaths = rows.map((row) => row.expected_deaths);
  const mostDeaths = Math.ceil(Math.max(1, ...deaths) / 2) * 2; // The middle line of the grid must be a whole number.
  const sickness = rows.map((row) => row.anyone_falls_sick * 100);
  return [
    chart("Deaths on average, by the last day in jump", "sick_bay", deaths, mostDeaths),
    chart("The chance that anyone is sick, by the last day in jump", "impaired", sickness, 100, "%"),
  ];
}
