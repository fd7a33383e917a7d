// What to say, and what to offer, when a game is won, given up or stuck.

import { cardName } from "../board/labels.js";
import { deadColumn, isStuck } from "../game/analysis.js";
import { TURN } from "../game/rules.js";
import { boot } from "../lib/boot.js";
import { el, icon } from "../lib/dom.js";
import { formatClock, isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { allowCookies } from "../net/api.js";
import { takeBack } from "./bar.js";
import {
  canRetry,
  canReview,
  dealAnother,
  LAST_LEVEL,
  playNextLevel,
  retry,
  review,
} from "./game-actions.js";
import { hooks } from "./mode-handles.js";
import { lazily, startGame } from "./navigation.js";

/** @import {PanelAction} from "./mode-handles.js" */
/** @import {Sitting} from "./game-session.js" */
/**
 * @typedef {object} Outcome
 * @property {"end" | "stuck"} kind
 * @property {string} symbol
 * @property {string} title
 * @property {string} text
 * @property {string[][]} [figures]
 * @property {PanelAction[]} actions the likeliest first
 * @property {HTMLElement | false} [footer]
 */

/** Wins that `boot.wins` does not count, because they came after the page did. */
const laterWins = new Set();

/** @type {(sitting: Sitting) => Outcome | null} */
export function outcomeOf(sitting) {
  if (sitting.gone) return closed(sitting.gone, boot.known || sitting.game.revision > 0);
  return sitting.status === "playing" ? stuck(sitting) : ended(sitting);
}

/** @type {(gone: NonNullable<Sitting["gone"]>, hadCookie: boolean) => Outcome} */
function closed({ error, cookie }, hadCookie) {
  /** @type {(title: string, text: string, label: string, href?: string) => Outcome} */
  const outcome = (title, text, label, href = "/") => ({
    kind: "end",
    symbol: "lock",
    title,
    text,
    actions: [{ label, href }],
  });
  if (cookie === "missing" && hadCookie) {
    const text = gettext("Your data was deleted, or this browser’s cookies were cleared.");
    return outcome(gettext("This game is closed"), text, gettext("Start afresh"));
  }
  if (cookie === "missing")
    return outcome(gettext("Allow cookies to play"), allowCookies(), gettext("Try again"));
  if (cookie === "unknown") {
    const text = gettext(
      "It was unlinked on another device, or your data was deleted there. A progress link brings back whatever is still stored.",
    );
    return outcome(gettext("This device is no longer linked"), text, gettext("Start afresh"));
  }
  if (error.code === "forbidden")
    return outcome(gettext("This game is hidden for now"), error.message, gettext("My games"), "/games");
  const text = gettext("It was deleted, or the link to it was withdrawn.");
  return outcome(gettext("This game is closed"), text, gettext("Play your own game"));
}

/** @type {(actions: (PanelAction | false)[]) => PanelAction[]} */
const offered = (actions) => actions.filter((action) => action !== false);

/** @type {(sitting: Sitting) => [PanelAction | false, PanelAction]} */
const waysOn = (sitting) => [
  canRetry(sitting) && { label: gettext("Retry this deal"), icon: "retry", run: () => retry(sitting) },
  { label: gettext("New deal"), icon: "plus", run: () => dealAnother(sitting) },
];

/** @param {NonNullable<ReturnType<typeof deadColumn>>} dead */
export function whyDead({ column, upper, lower }) {
  const text = gettext(
    "This game is lost: in column %(column)s the %(upper)s lies on the %(lower)s, which must go home first.",
  );
  return interpolate(text, { column, upper: cardName(upper), lower: cardName(lower) });
}

/** @param {import("../game/history.js").Position} position */
function hasCardMove(position) {
  let at = position;
  while (at.before && at.move === TURN) at = at.before;
  return Boolean(at.before);
}

/** @type {(sitting: Sitting) => Outcome | null} */
function stuck(sitting) {
  const { table, history, game } = sitting;
  const dead = deadColumn(table);
  const cornered = isStuck(table);
  if (!cornered && !(dead && !table.talon.length && !table.reserve.length)) return null;
  const text = dead ? whyDead(dead) : gettext("No card can move, however often you turn the stock.");
  const [again, another] = game.race && game.competing ? [] : waysOn(sitting);
  if (!hasCardMove(history.position)) {
    const words = gettext(
      "No card can move in this deal, however often you turn the stock. It was nothing you did.",
    );
    const actions = another && sitting.canMove ? [another] : [];
    return { kind: "stuck", symbol: "warning", title: gettext("No more moves"), text: words, actions };
  }
  const rewind = () =>
    lazily(
      () => import("./coach.js"),
      (coach) => coach.rewind(),
    );
  const actions = offered([
    { label: gettext("Undo"), icon: "undo", run: takeBack },
    !hooks.coachOff && { label: gettext("Rewind"), icon: "rewind", run: rewind },
    canReview(sitting) && { label: gettext("Review"), icon: "review", run: () => review(sitting) },
    again ?? false,
    another ?? false,
  ]);
  const title = cornered ? gettext("No more moves") : gettext("A column is blocked");
  return { kind: "stuck", symbol: "warning", title, text, actions: sitting.canMove ? actions : [] };
}

/** @type {(sitting: Sitting) => Outcome} */
function ended(sitting) {
  const { game, status, access } = sitting;
  const won = status === "won";
  const level = access === "own" && won ? game.level : null;
  const unsavedCardMoves = sitting.outbox.entries.filter((entry) => entry.length === 2).length;
  const figures = [
    [gettext("Cards home"), String(sitting.home)],
    [gettext("Card moves"), String(game.card_moves + unsavedCardMoves)],
    [gettext("Time"), formatClock(sitting.seconds)],
  ];
  // Until the server has the winning move, its review would be of an unfinished game.
  const toReview =
    game.status === "playing" ? { run: () => review(sitting) } : { href: `/games/${game.id}/review` };
  const reviewLink = { label: gettext("Review"), icon: "review", ...toReview };
  const [again, another] = waysOn(sitting);
  const onwards = level === LAST_LEVEL ? levelsDone() : level ? nextLevel(sitting, level) : another;
  const actions =
    access === "watch"
      ? [{ label: gettext("Play your own game"), href: "/" }]
      : offered([onwards, canReview(sitting) && reviewLink, again]);
  if (won && access === "own" && !(boot.game?.id === game.id && boot.game.status === "won"))
    laterWins.add(game.id);
  const firstWin = won && access === "own" && game.status === "won" && boot.wins + laterWins.size === 1;
  return { kind: "end", ...words(sitting), figures, actions, footer: firstWin && recoveryOffer() };
}

/** @type {(sitting: Sitting, level: number) => PanelAction} */
const nextLevel = (sitting, level) => ({
  label: interpolate(gettext("Play level %(number)s"), { number: level + 1 }),
  icon: "play",
  run: () => playNextLevel(sitting),
});

/** @type {() => PanelAction} */
const levelsDone = () => ({
  label: gettext("Take on the casino"),
  icon: "spade",
  run: () => startGame({ draw: 3, winnable: false }),
});

function words(/** @type {Sitting} */ { game, status, access, owner }) {
  if (status === "ended") {
    return { symbol: "clock", title: gettext("Time is up"), text: gettext("The race is over.") };
  }
  if (status === "resigned") {
    const text = gettext("The review shows whether this deal could be won, and how.");
    return {
      symbol: "flag",
      title: gettext("Game resigned"),
      text: game.competing || access === "watch" ? "" : text,
    };
  }
  const text = game.assisted
    ? gettext("Every card is home, with the coach's help.")
    : gettext("Every card is home.");
  if (access === "watch") return { symbol: "trophy", title: gettext("The game is won"), text };
  if (access === "play" && !game.race) {
    const whose = owner
      ? interpolate(gettext("The win counts for %(name)s."), { name: isolated(owner) })
      : "";
    return { symbol: "trophy", title: gettext("You won!"), text: `${text} ${whose}` };
  }
  // Clearing the table may be only second place.
  if (game.race) return { symbol: "trophy", title: gettext("Table cleared!"), text };
  if (game.level === LAST_LEVEL) {
    const praise = gettext(
      "All twelve levels are yours. Only the casino is left: any deal, and no promise of a win.",
    );
    return { symbol: "star", title: gettext("You beat the Demon!"), text: praise };
  }
  const title = game.level
    ? interpolate(gettext("You won level %(number)s!"), { number: game.level })
    : gettext("You won!");
  return { symbol: "trophy", title, text };
}

function recoveryOffer() {
  const onclick = () =>
    lazily(
      () => import("../links/share-dialogs.js"),
      ({ offerRecovery }) => offerRecovery(),
    );
  return el(
    "button",
    { class: "button quiet", onclick },
    icon("link"),
    gettext("Your first win! Keep your progress safe"),
  );
}
