// Teaches each of Canfield's four unusual rules, and the stock view, once each and when it first matters.

import { rankName } from "../../board/labels.js";
import { deadColumn, isStuck } from "../../game/analysis.js";
import { cardMoves, movingCards, play, rankAbove, TURN } from "../../game/rules.js";
import { el } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { preferences, setPreferences } from "../../player/preferences.js";
import { asksPlayedBefore } from "../session/game-actions.js";

/** @import {Position} from "../../game/history.js" */
/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Aids} from "../aids/aids.js" */
/** @import {TableScreen} from "../table-screen.js" */
/** @typedef {Omit<import("./prompts.js").Prompt, "symbol">} Lesson */

/** A note marks no move, as it cannot tell a good one. Nor does it come up for a move that plainly loses. */
const openMoves = (/** @type {Table} */ table) =>
  cardMoves(table).filter((move) => !deadColumn(play(table, move)));

/** @type {Record<string, (position: Position, screen: TableScreen, aids: Aids) => Lesson | undefined>} */
const LESSONS = {
  base({ table }, screen) {
    const values = { base: rankName(table.base), next: rankName(rankAbove(table.base)) };
    return {
      title: interpolate(gettext("This deal starts at %(base)s."), values),
      text: interpolate(
        gettext(
          "Build each suit up: %(base)s, %(next)s and so on. Tap a card to play it, or the stock for more.",
        ),
        values,
      ),
      aside: asksPlayedBefore(screen.session) ? gettext("Played before? Open the menu.") : undefined,
      plain: screen.session?.version === 0, // the first screen keeps to its six controls
      to: [`f${table.deck[13][1]}`],
    };
  },

  refill({ table, move, before }) {
    if (!move || !before || [TURN, "r"].includes(move[0])) return undefined;
    if (table.reserve.length === before.table.reserve.length) return undefined;
    return {
      title: gettext("The reserve fills every gap."),
      text: gettext("That is how you dig into it, and emptying it is the key to winning."),
      links: [el("a", { href: "/learn" }, gettext("Guided tables"))],
      from: ["reserve"],
      to: [move[0]],
    };
  },

  column({ table }) {
    if (table.rules.runs || !openMoves(table).some((move) => movingCards(table, move).length > 1))
      return undefined;
    const text = gettext("Only its first card has to fit. Tap or drag that card, and the rest follow.");
    return { title: gettext("A column moves whole."), text };
  },

  wrap({ table }) {
    const wraps = (/** @type {Move} */ move) => {
      const [[rank]] = movingCards(table, move);
      if (move[1] === "f") return rank === "A" && table.base !== "A";
      return rank === "K" && table.columns[Number(move[1]) - 1].length > 0;
    };
    if (!openMoves(table).some(wraps)) return undefined;
    const text = gettext("A King goes on an Ace in a column, and an Ace follows a King on a foundation.");
    return { title: gettext("Ranks go round."), text };
  },

  // After one pass the view has every card to show.
  stock({ table, move }, _screen, aids) {
    if (move !== TURN || table.turned || aids.stockViewOpen) return undefined;
    return {
      title: gettext("No need to tap through the stock."),
      text: gettext("Hold it to keep turning, or pick a card in the stock view."),
      action: { label: gettext("Open the stock view"), run: () => aids.toggleStockView() },
      named: ["stock", "waste"],
    };
  },
};

/**
 * @param {TableScreen} screen
 * @param {import("./prompts.js").Prompts} prompts
 * @param {Aids} aids
 */
export function connectLessons(screen, prompts, aids) {
  screen.onChange(({ kind }, { history, canMove, mode, table }) => {
    if (!["open", "mode", "play"].includes(kind) || !canMove || !mode || mode.skipsLessons) return;
    if (isStuck(table)) return prompts.hide();
    if (prompts.showing) return;
    for (const [id, lessonAt] of Object.entries(LESSONS)) {
      const lesson = !preferences.taught.includes(id) && lessonAt(history.position, screen, aids);
      if (!lesson) continue;
      prompts.show({
        symbol: "info",
        ...lesson,
        onRead: () => setPreferences({ taught: [...preferences.taught, id] }),
      });
      return;
    }
  });
}
