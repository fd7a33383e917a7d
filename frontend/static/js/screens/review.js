/** The review of a game: a replay of its moves, and the coach's findings. */

import { movesOf } from "../game/history.js";
import { layOut } from "../game/rules.js";
import { boot } from "../lib/boot.js";
import { byId, el, fill, icon } from "../lib/dom.js";
import { formatClock, formatMoves } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { openChallenge } from "../links/share-dialogs.js";
import { modeOf, NOT_LOADED } from "../modes/lists.js";
import { ApiError, api } from "../net/api.js";
import { allowedActions, storedGames } from "../net/outbox.js";
import { retryWhileBusy } from "../net/retry.js";
import { onUnsaved } from "../net/unsaved-moves.js";
import { findingOf } from "../review/findings.js";
import { Replay } from "../review/replay.js";
import { rewind } from "../review/rewind.js";
import { actionButton, linkButton } from "../widgets/buttons.js";
import { confirmDialog } from "../widgets/dialog.js";
import { startGame } from "../widgets/start-game.js";

/** @import {Finding, Review} from "../review/findings.js" */

/** @type {import("../net/outbox.js").Game} */
const game = boot.game;
const playing = game.status === "playing";
const opening = layOut(game.deck ?? game.seen ?? [], game.table.draw);
const replay = new Replay(opening);
const may = allowedActions(game, boot.access);
// If this device has unsaved moves, the page is out of date, so it reloads once they are saved.
const unsaved = storedGames().some((record) => record.game.id === game.id && record.batches.length);
onUnsaved(({ kind }, id) => unsaved && id === game.id && kind !== "delayed" && location.reload());
const mode = await modeOf(game);
/** @type {import("../../../types/modes.js").ReviewWarnings} */
const warnings = {
  askCoach: gettext("It marks this game as coached, so a win will set no record."),
  askCoachWhenStuck: gettext(
    "That is free. But if you play on afterwards, the game is marked as coached, so a win will set no record.",
  ),
  winningLine:
    boot.access === "own"
      ? gettext("If you watch the winning line, a retry sets no record.")
      : gettext("If you watch the winning line, your own games on this deal count as coached."),
  ...mode.reviewWarnings?.(game, boot.access),
};

/** @type {(finding: Finding, ...actions: (HTMLElement | false)[]) => void} */
function showFinding({ symbol, title, text }, ...actions) {
  const hadFocus = byId("actions").contains(document.activeElement);
  fill(byId("finding"), el("h2", null, icon(symbol), title), el("p", null, text));
  fill(byId("actions"), actions);
  if (hadFocus) (byId("actions").querySelector("button") ?? byId("finding")).focus();
}

function nextActions() {
  if (playing) return [backToGame()];
  const links = mode.reviewLinks?.(game) ?? [];
  // The page offers a watcher no Retry, even though the API allows it.
  const canRetry = boot.access !== "watch" && may.includes("retry");
  return [
    ...links.map(({ label, href, icon }) => linkButton(label, href, { symbol: icon })),
    canRetry && actionButton(gettext("Retry"), () => startGame({ retry: game.id }), { symbol: "retry" }),
    may.includes("challenge") &&
      actionButton(gettext("Challenge"), () => openChallenge(game), { symbol: "link" }),
  ];
}

const backToGame = () => linkButton(gettext("Back to the game"), `/games/${game.id}`, { symbol: "cards" });

/** @type {Review | undefined} The review with its winning line, once that has been asked for. */
let lines;

/** @type {(withLines: boolean, onWait: () => void) => Promise<Review>} */
const askForReview = (withLines, onWait) =>
  retryWhileBusy(() => api("POST", `/games/${game.id}/review`, { lines: withLines }), onWait);

/** @param {Review} review */
function showReview(review) {
  const { moves, last_winnable } = review;
  const finding = findingOf(review, opening, playing);
  const { mark } = finding;
  const fork = mark?.at ?? moves.length;
  const undos = playing && last_winnable !== null ? moves.length - last_winnable : 0;
  const goBack = () =>
    undos > 0 && actionButton(gettext("Rewind and play on"), () => rewind(game, undos), { symbol: "rewind" });

  function showPlayed() {
    replay.load(moves, { at: fork, mark });
    const look = { kind: "primary", symbol: "play" };
    const watch =
      last_winnable !== null && actionButton(gettext("Watch the winning line"), showWinning, look);
    const warning = watch && !lines ? warnings.winningLine : "";
    showFinding(
      { ...finding, text: `${finding.text} ${warning}`.trim() },
      watch,
      ...(undos ? [goBack()] : nextActions()),
    );
  }

  /** The line is requested only now, because receiving it marks the player's later games on this deal as coached. */
  async function showWinning() {
    lines ??= await askForReview(true, () => {});
    if (String(lines?.moves) !== String(moves)) return location.reload(); // the game went on elsewhere
    const fork = lines?.last_winnable ?? 0;
    const line = [...moves.slice(0, fork), ...(lines?.better ?? lines?.finish ?? [])];
    replay.load(line, { at: fork, mark: { at: fork, kind: "better", label: gettext("Winning line") } });
    replay.play();
    const text = fork
      ? interpolate(gettext("The game as played up to move %(number)s, and then the coach’s way home."), {
          number: fork,
        })
      : gettext("The coach’s way home, from the deal.");
    const back = actionButton(gettext("Show the game as played"), showPlayed, { symbol: "undo" });
    showFinding({ symbol: "hint", title: gettext("The winning line"), text }, back, goBack());
  }

  showPlayed();
}

async function askCoach() {
  /** @type {(text: string) => void} */
  const wait = (text) => showFinding({ symbol: "scales", title: gettext("The coach is thinking…"), text });
  wait(gettext("It is looking for the move that decided this game."));
  try {
    const onWait = () => wait(gettext("It is busy just now, and will be with you in a moment."));
    showReview(await askForReview(false, onWait));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const again = error.temporary && actionButton(gettext("Try again"), askCoach, { kind: "primary" });
    showFinding(
      { symbol: "lock", title: gettext("No word from the coach"), text: error.message },
      again,
      ...nextActions(),
    );
  }
}

/** The coach sees the face-down cards, so asking about an unfinished game marks it as coached. */
async function offerCoach() {
  const warning = game.stuck ? warnings.askCoachWhenStuck : warnings.askCoach;
  const text = `${gettext("The coach can tell you whether a move has lost this game.")} ${warning}`;
  if (await confirmDialog({ title: gettext("Ask the coach?"), text, confirm: gettext("Ask the coach") }))
    await askCoach();
}

function begin() {
  const moves = movesOf(game.line);
  replay.load(moves, { at: game.status === "won" ? 0 : moves.length });
  if (game.status === "won") {
    const values = { moves: formatMoves(game.card_moves), time: formatClock(game.seconds) };
    const text = interpolate(gettext("All 52 cards came home, in %(moves)s and %(time)s."), values);
    return showFinding({ symbol: "trophy", title: gettext("A winning game"), text }, ...nextActions());
  }
  if (mode === NOT_LOADED) {
    // The mode may have a warning to give before the coach is asked.
    const again = actionButton(gettext("Try again"), () => location.reload(), { kind: "primary" });
    const text = gettext("That could not be loaded. Check your connection.");
    return showFinding(
      { symbol: "lock", title: gettext("No word from the coach"), text },
      again,
      backToGame(),
    );
  }
  const coachRefuses = !may.includes("review");
  if (!playing || game.assisted || coachRefuses) return askCoach();
  const text = gettext("Stepping through your own moves costs nothing.");
  const ask = actionButton(gettext("Ask the coach"), offerCoach, { kind: "primary", symbol: "scales" });
  showFinding({ symbol: "info", title: gettext("This game is not over"), text }, ask, backToGame());
  return offerCoach();
}

byId("cards").replaceWith(replay.cards);
byId("controls").replaceWith(replay.controls);
addEventListener("keydown", (event) => document.querySelector("dialog[open]") || replay.onKey(event));
// Back can restore this page from the cache, and the game may have moved on since.
addEventListener("pageshow", (event) => event.persisted && playing && location.reload());
if (unsaved)
  showFinding(
    {
      symbol: "clock",
      title: gettext("Saving your last moves…"),
      text: gettext("The review opens once the server has them."),
    },
    backToGame(),
  );
else begin();
