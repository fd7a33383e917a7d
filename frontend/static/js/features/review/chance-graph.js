/** The graph of the winning chance. A mistake is a solid line and a triangle; luck is a dotted line and a card. */

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { chartMarker, lineChart } from "../../widgets/line-chart.js";
import { curveOf } from "./chances.js";

/** @type {(analysis: import("./chances.js").Analysis, line: import("../../replay/line.js").Line) => import("../../replay/timeline.js").Graph} */
export function chanceGraph(analysis, line) {
  const points = curveOf(analysis, line).map((point) => ({ ...point, x: point.share, y: point.chance }));
  const steps = points
    .slice(1)
    .map((point, n) => ({ spots: [points[n], point], className: point.cause ?? "plain" }));
  const area = { spots: [{ x: 0, y: 0 }, ...points, { x: 1, y: 0 }], className: "area" };
  const events = points.filter(({ cause }) => cause);
  const markers = events.map((point) => chartMarker(point, `marker ${point.cause}`));
  return {
    picture: el("div", { class: "chance-graph" }, lineChart([area, ...steps]), markers),
    targets: events.map(({ x, at = 0 }) => ({ share: x, count: at })),
  };
}

export function graphKey() {
  /** @type {(cause: string, words: string) => HTMLElement} */
  const entry = (cause, words) => el("span", null, el("span", { class: `marker ${cause}` }), words);
  return el(
    "p",
    { class: "graph-key", "aria-hidden": true },
    el("b", null, gettext("Winning chance")),
    entry("mistake", gettext("Mistake")),
    entry("luck", gettext("Reserve luck")),
  );
}
