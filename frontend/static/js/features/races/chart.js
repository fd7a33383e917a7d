/** Every seat's cards home over the time of a finished race, as a picture and as numbers. */

import { el } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { nickname, scoreTable } from "../../widgets/score-table.js";
import { stepChart } from "../../widgets/step-chart.js";
import { colourOf, standings } from "./seats.js";

/** @import {Race, Seat} from "./feed.js" */

const QUARTERS = [0.25, 0.5, 0.75, 1];

/** @param {Race} race */
export function raceChart(race) {
  const seats = standings(race);
  // The chart ends at the last progress. Time spent waiting for the deadline would only squeeze it.
  const end = 4 * Math.ceil(Math.max(1, ...seats.map((seat) => seat.seconds)) / 4);
  const lines = seats.map((seat) => ({ steps: seat.course ?? [], className: colourOf(race, seat) }));
  /** @type {(className: string, labels: (string | number)[]) => HTMLElement} */
  const axis = (className, labels) =>
    el(
      "div",
      { class: className },
      labels.map((label) => el("span", null, label)),
    );
  const times = QUARTERS.map((share) => share * end);
  const picture = el(
    "div",
    { class: "race-plot", "aria-hidden": true },
    axis("plot-cards", [52, 39, 26, 13, 0]),
    stepChart(lines.reverse(), end),
    axis("plot-times", [0, ...times].map(formatClock)),
  );
  const legend = seats.map((seat) => el("li", { class: colourOf(race, seat) }, nickname(seat.name)));
  const scores = seats.map((seat) => ({
    name: seat.name,
    you: seat.you,
    notes: [],
    cells: times.map((time) => homeAt(seat, time)),
  }));
  const title = gettext("Cards home over time");
  return el(
    "section",
    { class: "race-chart panel felt stack" },
    el("h2", null, title),
    picture,
    el("ul", { class: "legend", "aria-hidden": true }, legend),
    el(
      "details",
      null,
      el("summary", null, gettext("Show the numbers")),
      scoreTable(title, times.map(formatClock), scores),
    ),
  );
}

/** @type {(seat: Seat, time: number) => number} */
const homeAt = ({ course }, time) => course?.findLast(([seconds]) => seconds <= time)?.[1] ?? 1;
