// Pictures. A `tone` is an API term that charts.css colours; every picture also says the same in words.

import { el, svg } from "./dom.js";
import { duration, percent, spoken } from "./words.js";

export const badge = (tone, text = spoken(tone)) => el("span", { class: "badge", "data-tone": tone }, text);

/** `parts` are [tone, label, chance]. */
export function legend(parts) {
  const items = parts.map(([tone, label, chance]) =>
    chance > 0 ? el("li", {}, el("i", { "data-tone": tone }), `${label} `, el("b", {}, percent(chance))) : null,
  );
  return el("ul", { class: "legend" }, items);
}

export function outcomeBar(parts) {
  const slices = parts.map(([tone, , chance]) => chance > 0 && el("i", { "data-tone": tone, style: { flexGrow: chance * 100 } }));
  return [el("div", { class: "bar", "aria-hidden": "true" }, slices), legend(parts)];
}

// The worst stages last seconds and the mildest an hour, so time runs on a square-root scale.
const TIME_MARKS = [[60, "1m"], [300, "5m"], [900, "15m"], [1800, "30m"], [3600, "1h"], [7200, "2h"]];

export function timeline(stages, span, emergence) {
  const at = (seconds) => Math.sqrt(seconds / span) * 100;
  const slices = stages.map(({ level, symptom, starts_at_seconds: start, duration_seconds: length }) => {
    const width = at(start + length) - at(start);
    const style = { left: `${at(start)}%`, width: `${width}%` };
    const title = `Level ${level}, ${spoken(symptom)}, ${duration(length)}`;
    return el("i", { "data-tone": `level${level}`, style, title }, width > 24 ? `${level} ${spoken(symptom)}` : width > 3 && level);
  });
  const marks = TIME_MARKS.filter(([seconds]) => at(seconds) < 97).map(([seconds, label]) =>
    el("span", { class: "tick", style: { left: `${at(seconds)}%` } }, label),
  );
  const marker = emergence !== null && el("span", { class: "emergence", style: { left: `${at(emergence)}%` } }, "emergence");
  const label = stages.map((stage) => `${spoken(stage.symptom)} for ${duration(stage.duration_seconds)}`).join(", then ");
  return el("div", { class: "timeline", role: "img", "aria-label": label }, el("div", {}, slices), marks, marker);
}

const PLOT = { width: 320, height: 128, left: 32, right: 8, top: 12, bottom: 18 };

/** A chart over days, where day d fills the space from d - 1 to d. `draw` is given the scales. */
function byDay({ first, last, low, high, unit = "", exitDay, label }, draw) {
  const { width, height, left, right, top, bottom } = PLOT;
  const x = (day) => left + ((day - first + 1) / (last - first + 1)) * (width - left - right);
  const y = (value) => top + ((high - value) / (high - low)) * (height - top - bottom);
  const step = Math.ceil((last - first + 1) / 8);
  const days = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, n) => first + n * step);
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    [...new Set([0, Math.round(high / 2), high])].map((value) => [
      svg("path", { class: "grid", d: `M${left} ${y(value)}H${width - right}` }),
      svg("text", { x: left - 4, y: y(value) + 3, "text-anchor": "end" }, `${value}${unit}`),
    ]),
    draw(x, y),
    svg("text", { x: 2, y: height - 4 }, "day"),
    days.map((day) => svg("text", { x: x(day - 0.5), y: height - 4, "text-anchor": "middle" }, day)),
    exitDay >= first && exitDay < last && [
      svg("path", { class: "exit", d: `M${x(exitDay)} ${top - 2}V${height - bottom}` }),
      svg("text", { x: x(exitDay), y: top - 4, "text-anchor": "middle" }, "exit"),
    ],
  );
}

/** The chance of each condition by day, stacked with the worst at the bottom. */
export function conditionsChart(days, exitDay) {
  const label = "The chance of each condition by day. The figures follow.";
  return byDay({ first: days[0].day, last: days.at(-1).day, low: 0, high: 100, unit: "%", exitDay, label }, (x, y) => {
    const tops = days.map(() => 1);
    return Object.keys(days[0].conditions).map((tone) => {
      const edge = days.map(({ day }, n) => `V${y(tops[n] * 100)}H${x(day)}`).join("");
      days.forEach(({ conditions }, n) => (tops[n] -= conditions[tone]));
      return svg("path", { class: "area", "data-tone": tone, d: `M${x(days[0].day - 1)} ${y(0)}${edge}V${y(0)}Z` });
    });
  });
}

/** One person's END as columns, under the ship's TN as a line. */
export function enduranceChart(days, shipDays, exitDay) {
  const inJump = shipDays.filter((day) => day.in_jump);
  const targets = inJump.map((day) => day.target_number);
  const first = shipDays[0].day;
  const last = Math.max(first + 6, days.at(-1)?.day ?? 0, inJump.at(-1)?.day ?? 0);
  const high = Math.max(12, ...days.map((day) => day.endurance));
  const label = `END by day: ${days.map((day) => day.endurance).join(", ")}. TN by day: ${targets.join(", ")}.`;
  return byDay({ first, last, low: -1, high, exitDay, label }, (x, y) => {
    const yOf = (target) => y(Math.min(high, Math.max(-1, target)));
    const points = inJump.map(({ day, target_number }) => [x(day - 0.5), yOf(target_number)]);
    return [
      days.map(({ day, endurance, condition }) =>
        svg("rect", { "data-tone": condition, x: x(day - 0.88), width: x(0.76) - x(0), y: y(endurance), height: y(-1) - y(endurance) },
          svg("title", {}, `Day ${day}: END ${endurance}, ${spoken(condition)}`)),
      ),
      ["halo", "target"].map((layer) => svg("polyline", { class: layer, points: points.join(" ") })),
      points.slice(-1).map(([cx, cy]) => [
        svg("circle", { class: "target", cx, cy, r: 2.5 }),
        svg("text", { class: "target-label", x: Math.min(cx + 5, PLOT.width - 34), y: cy - 4 }, `TN ${targets.at(-1)}`),
      ]),
    ];
  });
}

export const headline = (...figures) =>
  el("dl", { class: "figures" }, figures.filter(Boolean).map(([value, label]) => el("div", {}, el("dt", {}, label), el("dd", {}, value))));

export const card = (name, status, ...contents) => el("li", { class: "card" }, el("header", {}, el("h3", {}, name), status), contents);
export const cards = (items, layout = "") => el("ul", { class: `cards ${layout}` }, items);
