/** The others' tables, one at a time, for a player who has finished. */

import { Board } from "../../board/board.js";
import { layOut, SUITS } from "../../game/rules.js";
import { el, fill, iconButton } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { nickname } from "../../widgets/score-table.js";
import { colourOf } from "./seats.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Tables"]} Tables */

/** A turn of the stock changes nothing in the race, so no push tells of it. */
const ASK_EVERY_MS = 700;

/** @param {import("./feed.js").RaceFeed} feed */
export function watch(feed) {
  const cards = el("div", { role: "group", "aria-label": gettext("Cards") });
  const board = new Board(cards);
  const name = el("p", { role: "status" });
  const covered = el("p", { class: "muted", hidden: true }, whyCovered());
  const arrows = [
    iconButton("left", gettext("Previous table"), () => step(-1)),
    iconButton("right", gettext("Next table"), () => step(1)),
  ];
  const element = el(
    "section",
    { class: "watch panel felt", "aria-label": gettext("The others’ tables") },
    el("div", { class: "watch-head" }, arrows[0], name, arrows[1]),
    el("div", { class: "replay-cards" }, cards, covered),
  );
  /** @type {Tables} */
  let latest = { seen: [], tables: [] };
  let [chosen, named, drawn] = ["", "", ""];

  const seatOf = (/** @type {string} */ id) => feed.race?.seats.find((seat) => seat.id === id);

  /** @param {number} by */
  function step(by) {
    const ids = latest.tables.map(({ seat }) => seat);
    chosen = ids.at((ids.indexOf(chosen) + by) % ids.length) ?? "";
    show();
  }

  function show() {
    const { seen, tables } = latest;
    const live = tables.find(({ seat, table }) => table && seatOf(seat)?.status === "playing");
    chosen ||= (live ?? tables[0])?.seat;
    const [seat, table] = [seatOf(chosen), tables.find((each) => each.seat === chosen)?.table];
    if (!seat || !feed.race) return;
    for (const arrow of arrows) arrow.hidden = tables.length < 2;
    if (named !== chosen) fill(name, el("i", { class: colourOf(feed.race, seat) }), nickname(seat.name));
    [cards.hidden, covered.hidden] = [!table, Boolean(table)];
    if (table) board.show(tableFrom(table, seen), drawn === chosen ? "move" : "jump");
    [named, drawn] = [chosen, table ? chosen : ""];
  }

  async function ask() {
    if (feed.race?.status !== "running") return board.destroy();
    try {
      if (!document.hidden) latest = await api("GET", `/races/${feed.id}/tables`);
      show();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error; // the page says when the connection is lost
    }
    setTimeout(ask, ASK_EVERY_MS);
  }
  ask();
  return element;
}

const whyCovered = () =>
  gettext(
    "This table stays covered for now. It shows reserve cards that another player has not reached yet.",
  );

/** @type {(table: NonNullable<Tables["tables"][0]["table"]>, seen: Tables["seen"]) => import("../../game/rules.js").Table} */
function tableFrom({ draw, foundations, columns, reserve, stock, waste }, seen) {
  const opening = layOut(seen, draw);
  return {
    ...opening,
    foundations: Object.fromEntries(SUITS.map((suit) => [suit, foundations[suit].length])),
    columns,
    reserve: opening.reserve.slice(0, reserve.count),
    talon: [...waste, ...[...stock].reverse()],
    turned: waste.length,
  };
}
