/** A month of daily deals, and how the player did at each. Weeks start on Monday, as the difficulty does. */

import { addDays, monthOf } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el, fill, iconButton } from "../../lib/dom.js";
import { formatDay, formatMonth, LOCALE } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { clickHandler } from "../../widgets/buttons.js";
import { stateWords } from "../../widgets/standing.js";
import { trophyProgress } from "./trophy.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Day"]} Day */
/** @typedef {import("../../../../types/api").components["schemas"]["Month"]} Month */

const FIRST_MONTH = "2026-01";
const A_MONDAY = "2026-01-05";
const STATUSES = {
  won: stateWords("won"),
  late: gettext("Won late"),
  playing: stateWords("playing"),
  played: gettext("Played"),
};

/**
 * @param {string} chosen the date that the page is about
 * @param {Month} first its month
 */
export function calendar(chosen, first) {
  let month = monthOf(chosen);
  const lastMonth = monthOf([chosen, today()].sort()[1]);
  const title = el("h2", { id: "month", "aria-live": "polite" });
  const grid = el("div");
  const progress = el("div", { class: "calendar-progress", "aria-live": "polite" });

  /** @type {(symbol: string, label: string, offset: number) => HTMLButtonElement} */
  function pager(symbol, label, offset) {
    async function turn() {
      const wanted = monthOf(addDays(`${month}-01`, offset));
      const found = await api("GET", `/daily?month=${wanted}`);
      month = wanted;
      show(found);
      if (button.disabled) (button === back ? forward : back).focus();
    }
    const button = iconButton(symbol, label, clickHandler(turn));
    return button;
  }
  const back = pager("left", gettext("Previous month"), -1);
  const forward = pager("right", gettext("Next month"), 31);

  /** @param {Month} shown */
  function show({ days, trophy }) {
    title.textContent = formatMonth(month);
    back.disabled = month <= FIRST_MONTH;
    forward.disabled = month >= lastMonth;
    fill(grid, monthTable(month, days, chosen));
    const missed = days.some(({ date, status }) => date < today() && status !== "won");
    const makeUp = gettext(
      "Missed a day? Choose it and win it now. A late win counts for the trophy, but not for your streak.",
    );
    fill(progress, trophy && trophyProgress(trophy), missed && el("p", { class: "muted" }, makeUp));
  }

  show(first);
  const key = Object.entries(STATUSES).map(([status, label]) =>
    el("li", null, el("span", { class: `day ${status}` }), label),
  );
  return el(
    "section",
    { class: "daily-calendar panel", id: "calendar" },
    el("div", { class: "row spread" }, back, title, forward),
    grid,
    el("ul", { class: "calendar-key", "aria-hidden": true }, key),
    progress,
  );
}

/** @type {(month: string, begun: Day[], chosen: string) => HTMLElement} */
function monthTable(month, begun, chosen) {
  const weekdays = [0, 1, 2, 3, 4, 5, 6];
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monthOf(monday) <= month; monday = addDays(monday, 7)) {
    const dates = weekdays.map((weekday) => addDays(monday, weekday));
    const cells = dates.map((date) => el("td", null, monthOf(date) === month && square(date, begun, chosen)));
    weeks.push(el("tr", null, cells));
  }
  const names = weekdays.map((weekday) =>
    el("th", { scope: "col" }, formatDay(addDays(A_MONDAY, weekday), { weekday: "short" })),
  );
  return el(
    "table",
    { "aria-labelledby": "month" },
    el("thead", null, el("tr", null, names)),
    el("tbody", null, weeks),
  );
}

/** @type {(date: string, begun: Day[], chosen: string) => HTMLElement} */
function square(date, begun, chosen) {
  const day = begun.find((each) => each.date === date);
  const number = Number(date.slice(8)).toLocaleString(LOCALE);
  // Tomorrow's deal may be open in time zones further east. It gets a link only if the player is already on it.
  if (!day || (date > today() && date !== chosen && !day.status)) return el("span", { class: "day" }, number);
  // A stuck game has a result, so its day is marked as played.
  const usual = day.status === "playing" && day.state !== "playing" ? "played" : day.status;
  const status = usual === "won" && day.late ? "late" : usual;
  const streak =
    status === "late" &&
    (day.streak ? gettext("counts for your streak") : gettext("does not count for your streak"));
  const link = {
    class: `day ${status ?? ""}`,
    title: streak && `${STATUSES.late}, ${streak}`,
    href: date === today() ? "/daily" : `/daily/${date}`,
    "aria-label": [formatDay(date, { dateStyle: "long" }), status && STATUSES[status], streak]
      .filter(Boolean)
      .join(", "),
    "aria-current": date === chosen ? "date" : null,
  };
  return el("a", link, number);
}
