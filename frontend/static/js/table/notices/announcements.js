// Tells a screen reader what each move did.

import { cardName, passesText, pileLabel, pileName, rankName } from "../../board/labels.js";
import { describeCardMove } from "../../board/move-description.js";
import { UNDO } from "../../game/history.js";
import { cardsHome, cardsIn, isKnown, sourceOf, TURN, tallyOf } from "../../game/rules.js";
import { byId, el } from "../../lib/dom.js";
import { formatSigned, gettext, interpolate, ngettext } from "../../lib/i18n.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Change, GameSession} from "../session/game-session.js" */

/** @type {(before: Table, move: Move, table: Table) => string[]} What moved, and what it uncovered. */
export function describeEffect(before, move, table) {
  if (move === TURN) {
    if (!table.turned)
      return [gettext("The waste is turned over."), table.redeals ? `${passesText(table)}.` : ""];
    return [
      `${pileLabel(table, "waste")}.`,
      table.turned === table.talon.length ? gettext("The stock is empty.") : "",
    ];
  }
  const source = sourceOf(move);
  const said = [describeCardMove(before, move)];
  const drew = table.reserve.length < before.reserve.length;
  if (drew && source !== "reserve") {
    const [card] = cardsIn(table, source);
    const text = isKnown(card)
      ? gettext("The reserve fills %(pile)s with the %(card)s.")
      : gettext("The reserve fills %(pile)s with a face-down card.");
    said.push(interpolate(text, { card: cardName(card), pile: pileName(source) }));
  }
  said.push(`${pileLabel(table, drew ? "reserve" : source)}.`);
  return said;
}

/** @type {(before: Table, move: Move, table: Table) => string[]} */
function describeMove(before, move, table) {
  const said = describeEffect(before, move, table);
  if (move[1] === "f") said.push(interpolate(gettext("%(count)s of 52 home."), { count: cardsHome(table) }));
  if (move[1] === "f" && table.rules.tally)
    said.push(interpolate(gettext("Tally: %(sum)s."), { sum: formatSigned(tallyOf(table)) }));
  return said;
}

/** @type {(change: Change, session: GameSession, last: {version: number, secret: boolean}) => string[]} */
function describeChange(change, { history, table, version, status }, last) {
  const { move, before } = history.position;
  const latest = move && before ? describeMove(before.table, move, table) : [];
  if (change.kind === "open") {
    return [interpolate(gettext("The base rank is %(rank)s."), { rank: rankName(table.base) })];
  }
  if (change.kind === "play" && change.entries[0] === UNDO) {
    const count = change.entries.length;
    const undone = history.undone.at(-1) ?? TURN;
    const text = interpolate(ngettext("%(count)s move undone.", "%(count)s moves undone.", count), { count });
    return [text, `${pileLabel(table, undone === TURN ? "waste" : sourceOf(undone))}.`];
  }
  if (change.kind === "play") return status === "won" ? [gettext("All 52 cards are home.")] : latest;
  if (version !== last.version) {
    return history.undone.length ? [gettext("The table changed on another screen.")] : latest;
  }
  return last.secret && !awaitsCard(table) ? [`${pileLabel(table, "reserve")}.`] : [];
}

export const awaitsCard = (/** @type {Table} */ table) => !table.reserve.slice(-1).every(isKnown);

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectAnnouncements(screen) {
  let last = { version: 0, secret: false };
  screen.onChange((change, session) => {
    const text = describeChange(change, session, last).join(" ").trim();
    last = { version: session.version, secret: awaitsCard(session.table) };
    if (change.kind === "play" && change.before.redeals === 1 && session.table.redeals === 0)
      screen.showMessage(gettext("This is the last pass through the stock."));
    if (text) byId("spoken").replaceChildren(el("p", null, text));
  });
}
