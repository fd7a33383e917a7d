// Review, Retry, Share, New deal and the check before coaching, for the menu, the panel and the coach.

import { store } from "../../lib/storage.js";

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

/** @type {Action} Starts a new deal of the same kind. */
export function newDeal(screen, session) {
  const free = { draw: session.table.draw, rules: session.game.rules, winnable: !session.isUnprovenDeal };
  return screen.run(() => screen.navigation.startGame(session.mode?.newDealRequest?.(session) ?? free));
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
