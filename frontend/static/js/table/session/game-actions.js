// Review, Retry, Share, New game and the check before coaching, for the menu, the panel and the coach.

import { rulesTitle } from "../../lib/boot.js";
import { store } from "../../lib/storage.js";
import { defaultTitle } from "../../modes/registry.js";
import { api } from "../../net/api.js";
import { preferences } from "../../player/preferences.js";

/** @import {GameSession} from "./game-session.js" */
/** @import {TableScreen} from "../table-screen.js" */
/** @typedef {(screen: TableScreen, session: GameSession) => Promise<void>} Action */

/** The table offers a watcher neither Retry nor Review, even where the API allows them. */
export const canRetry = (/** @type {GameSession} */ session) =>
  session.access !== "watch" && session.may("retry");

export const canReview = (/** @type {GameSession} */ session) =>
  session.access !== "watch" &&
  session.may("review") &&
  (session.version > 0 || session.game.status !== "playing");

/** A newcomer, who has met no lesson but the first, may have progress elsewhere. The menu has room until Review joins it. */
export const asksPlayedBefore = (/** @type {GameSession | null} */ session) =>
  session?.version === 0 && !canReview(session) && preferences.taught.every((lesson) => lesson === "base");

/** @type {Action} It waits for the save, because the review covers only the moves that the server has. */
export const review = (screen, session) =>
  screen.run(async () => {
    await session.saved();
    location.assign(`/games/${session.game.id}/review`);
  });

/** @type {Action} The review of an unfinished game first asks whether to use the coach. This has answered that. */
export function whyLost(screen, session) {
  store("asked-why", `${session.game.id} ${session.version}`, "sessionStorage");
  return review(screen, session);
}

/** @type {Action} */
export const retry = (screen, { game }) => screen.run(() => screen.navigation.startGame({ retry: game.id }));

/** @type {Action} */
export const share = (screen, session) =>
  screen.load(import("../../sharing/share.js"), ({ openShare }) => openShare(session));

/** The body for `POST /games` that deals another game like this one. */
export function requestLike(/** @type {GameSession} */ session) {
  const { game, table, mode, isUnprovenDeal } = session;
  // A mode's deals are chosen with care, and most plain winnable ones would be far harder.
  const difficulty = game.difficulty ?? (defaultTitle(game) && !rulesTitle(game) ? "medium" : null);
  const which = difficulty ? { difficulty } : { winnable: !isUnprovenDeal };
  return mode?.newDealRequest?.(session) ?? { draw: table.draw, rules: game.rules, ...which };
}

/** @type {Action} */
export const newDeal = (screen, session) => screen.run(() => dealAfresh(screen, requestLike(session)));

const isUntouched = (/** @type {GameSession} */ session) =>
  session.dealtAfresh && session.version === 0 && session.status === "playing";

/**
 * Starts a game. A random deal that the player leaves untouched is put away, so that it clutters neither their games
 * nor Back. It is not deleted, since another device may have it open.
 * @type {(screen: TableScreen, request: object) => Promise<GameSession | null>}
 */
export async function dealAfresh({ session: left, navigation }, request) {
  const dealt = await navigation.startGame(request, !(left && isUntouched(left)));
  if (!dealt || dealt === left) return dealt;
  dealt.dealtAfresh = !("seed" in request);
  if (left && isUntouched(left)) api("PATCH", `/games/${left.game.id}`, { put_away: true }).catch(() => {});
  return dealt;
}

/**
 * Whether to go on and ask the coach. The mode may first warn the player. Where `may` forbids the coach but its
 * buttons show, the question is still sent, so that the server says why.
 * @type {(screen: TableScreen, session: GameSession) => Promise<boolean>}
 */
export async function confirmCoach(screen, session) {
  await screen.modeLoaded;
  return !session.mode?.hidesCoach && ((await session.mode?.confirmCoach?.(session)) ?? true);
}
