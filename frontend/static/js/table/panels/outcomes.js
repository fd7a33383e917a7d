// Decides what the panel says and offers when a game is won, resigned, stuck or closed.

import { cardName } from "../../board/labels.js";
import { deadColumn, stateInPlay } from "../../game/analysis.js";
import { REDO, UNDO } from "../../game/history.js";
import { TURN, tallyOf } from "../../game/rules.js";
import { boot } from "../../lib/boot.js";
import { formatClock, isolated } from "../../lib/format.js";
import { formatSigned, gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { allowCookies } from "../../net/api.js";
import { stateWords } from "../../widgets/standing.js";
import { runsNote } from "../notices/runs-offer.js";
import { canRetry, canReview, newDeal, retry, review, share, whyLost } from "../session/game-actions.js";

/** @import {OutcomeSummary, PanelAction} from "../../../../types/modes.js" */
/** @import {Table} from "../../game/rules.js" */
/** @import {GameSession} from "../session/game-session.js" */
/** @typedef {Omit<OutcomeSummary, "newDeal"> & {figures?: string[][], actions: PanelAction[]}} Outcome The main action is first. */
/**
 * @typedef {object} Context
 * @property {import("../table-screen.js").TableScreen} screen
 * @property {import("../session/mode-handles.js").ModeHandles} modes
 * @property {() => unknown} rewind
 */

/** @type {(session: GameSession, context: Context) => Outcome | null} */
export function outcomeOf(session, context) {
  if (session.gone) return closed(session.gone, boot.known || session.game.revision > 0);
  return session.status === "playing" ? stuck(session, context) : ended(session, context);
}

/** @type {(gone: NonNullable<GameSession["gone"]>, hadCookie: boolean) => Outcome} */
function closed({ error, cookie }, hadCookie) {
  /** @type {(title: string, text: string, label: string, href?: string) => Outcome} */
  const outcome = (title, text, label, href = "/") => ({
    kind: "end",
    symbol: "lock",
    title,
    text,
    actions: [{ label, href }],
  });
  /** @type {(title: string, text: string) => Outcome} */
  function forgotten(title, text) {
    const { actions, ...words } = outcome(title, text, gettext("Start afresh"));
    return {
      ...words,
      actions: [...actions, { label: pgettext("on this site", "Played before?"), href: "/link" }],
    };
  }
  if (cookie === "missing" && hadCookie) {
    const text = gettext("Your data was deleted, or this browser’s cookies were cleared.");
    return forgotten(gettext("This game is closed"), text);
  }
  if (cookie === "missing")
    return outcome(gettext("Allow cookies to play"), allowCookies(), gettext("Try again"));
  if (cookie === "unknown") {
    const text = gettext(
      "It was unlinked on another device, or your data was deleted there. A recovery link brings back whatever is still stored.",
    );
    return forgotten(gettext("This device is no longer linked"), text);
  }
  if (error.code === "forbidden")
    return outcome(
      gettext("This game is hidden for now"),
      error.message,
      pgettext("the page", "Games"),
      "/games",
    );
  const text =
    error.code === "invalid" ? error.message : gettext("It was deleted, or the link to it was withdrawn.");
  return outcome(gettext("This game is closed"), text, gettext("Play your own game"));
}

/** @type {(actions: (PanelAction | false | null)[]) => PanelAction[]} */
const offered = (actions) => actions.flatMap((action) => action || []);

const playOwnGame = () => ({ label: gettext("Play your own game"), href: "/" });

/** @type {(session: GameSession, context: Context, usual: Omit<OutcomeSummary, "newDeal">) => OutcomeSummary} */
function withModeChanges(session, { screen, modes }, usual) {
  const action = { label: gettext("New game"), icon: "plus", run: () => newDeal(screen, session) };
  const summary = { ...usual, newDeal: action };
  for (const change of modes.hooks.outcome) Object.assign(summary, change(summary));
  return summary;
}

/** @param {NonNullable<ReturnType<typeof deadColumn>>} dead */
export function deadColumnText({ column, upper, lower }) {
  const text = gettext(
    "This game is lost: in column %(column)s the %(upper)s lies on the %(lower)s, which must go home first.",
  );
  return interpolate(text, { column, upper: cardName(upper), lower: cardName(lower) });
}

/** @param {import("../../game/history.js").Position} position */
function hasCardMove(position) {
  let at = position;
  while (at.before && at.move === TURN) at = at.before;
  return Boolean(at.before);
}

/** @type {(session: GameSession) => {title: string, text: string} | null} Why the game cannot go on, if it cannot. */
function stuckText({ table, history }) {
  const [dead, state] = [deadColumn(table), stateInPlay(table)];
  if (state === "playing") return null;
  let text = gettext("No card can move, however often you turn the stock.");
  if (dead) text = deadColumnText(dead);
  else if (state === "shuffling")
    text = gettext("Cards can still go to and fro, but that frees no card and gets no more of them home.");
  else if (table.redeals === 0) text = gettext("No card can move, and the stock has no more that can.");
  else if (!hasCardMove(history.position))
    text = gettext(
      "No card can move in this deal, however often you turn the stock. It was nothing you did.",
    );
  return { title: stateWords(state), text };
}

const tallyNote = (/** @type {Table} */ table) =>
  table.rules.tally &&
  interpolate(gettext("The tally is %(sum)s. It is just for fun, and not money."), {
    sum: formatSigned(tallyOf(table)),
  });

/** @type {(session: GameSession, context: Context) => Outcome | null} */
function stuck(session, context) {
  const { game, table, history } = session;
  const words = stuckText(session);
  if (!words) return null;
  // With limited passes, turns alone can lose a game.
  const canGoBack =
    hasCardMove(history.position) || (table.redeals !== null && Boolean(history.position.before));
  const asksWhy = canGoBack && canReview(session);
  const warning =
    asksWhy &&
    game.competing &&
    !game.assisted &&
    gettext("If you ask why and then play on, this game counts as assisted.");
  // A dead column takes a long sentence, and the panel must stay small enough to keep off it.
  const note = warning || tallyNote(table) || (deadColumn(table) ? "" : runsNote(session));
  const summary = withModeChanges(session, context, { kind: "stuck", symbol: "warning", ...words, note });
  if (!session.canMove) return { ...summary, actions: [playOwnGame()] };
  const why = { label: gettext("Why did I lose?"), run: () => whyLost(context.screen, session) };
  // Rewind is the coach's help, which would cost a contestant their rank.
  const back =
    session.canAskCoach && !game.competing
      ? { label: gettext("Rewind"), run: context.rewind }
      : { label: gettext("Take back"), run: () => session.takeBack() };
  return { ...summary, actions: offered([asksWhy && why, canGoBack && back, summary.newDeal]) };
}

/** @type {(session: GameSession, context: Context) => Outcome} */
function ended(session, context) {
  const { game, access } = session;
  const summary = withModeChanges(session, context, { kind: "end", ...endText(session) });
  const unsavedCardMoves = session.outbox.entries.filter(
    (entry) => ![TURN, UNDO, REDO].includes(entry),
  ).length;
  const figures = [
    [gettext("Cards home"), String(session.home)],
    [gettext("Card moves"), String(game.card_moves + unsavedCardMoves)],
    [gettext("Time"), formatClock(session.seconds)],
  ];
  const actions =
    access === "watch" ? [playOwnGame()] : offered([summary.newDeal, ...lookBack(session, context)]);
  const note = [summary.note, tallyNote(session.table)].filter(Boolean).join(" ");
  return { ...summary, note, figures, actions };
}

/** @type {(session: GameSession, context: Context) => (PanelAction | false)[]} What to do with a finished game. */
function lookBack(session, { screen }) {
  const { game, status } = session;
  // Until the server has the winning move, Review must wait for the save, so it cannot be a plain link.
  const target =
    game.status === "playing" ? { run: () => review(screen, session) } : { href: `/games/${game.id}/review` };
  const toReview = (/** @type {string} */ label) =>
    canReview(session) && { label, icon: "review", ...target };
  if (status === "won")
    return [
      { label: gettext("Share"), icon: "share", run: () => share(screen, session) },
      toReview(gettext("Review")),
    ];
  return [
    toReview(gettext("Why did I lose?")),
    canRetry(session) && { label: gettext("Retry"), icon: "retry", run: () => retry(screen, session) },
  ];
}

function endText(/** @type {GameSession} */ { game, status, access, owner }) {
  if (status === "ended") return { symbol: "clock", title: stateWords(status), text: "" };
  if (status === "resigned") {
    const text = gettext("The review shows your mistakes, and whether this deal could be won.");
    return {
      symbol: "flag",
      title: gettext("Game resigned"),
      text: game.competing || access === "watch" ? "" : text,
    };
  }
  const whose = access === "play" && owner && isolated(owner);
  return {
    symbol: "trophy",
    title: access === "watch" ? gettext("The game is won") : gettext("You won!"),
    text: game.assisted
      ? gettext("Every card is home. It counts as an assisted win.")
      : gettext("Every card is home."),
    note: whose ? interpolate(gettext("The win counts for %(name)s."), { name: whose }) : "",
  };
}
