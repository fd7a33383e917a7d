// Going from game to game without leaving the page, so that Back and Forward return to each.

import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { asOwn, findGame } from "../screens/table-first-game.js";
import { Sitting } from "./game-session.js";
import { attempt, say, setStage } from "./table-screen.js";

/** @import {Opening} from "../screens/table-first-game.js" */

const RELOADED = "reloaded-for";

/** @type {Map<string, Sitting>} A game that is left goes on sending its last moves. */
export const sittings = new Map();
/** @type {{request: string, done: Promise<boolean>} | null} */
let starting = null;
/** @type {{id?: string, dialog?: boolean} | null} The history entry that the page is on. */
let entry = history.state;

/** @param {Opening} opening */
export function sittingFor(opening) {
  const { game } = opening;
  const sitting = sittings.get(game.id) ?? new Sitting(opening);
  sittings.set(game.id, sitting);
  if (game.revision > sitting.game.revision) sitting.outbox.receive(game);
  return sitting;
}

/** @type {(opening: Opening, isNewStep?: boolean) => void} */
export function visit(opening, isNewStep = false) {
  const sitting = sittingFor(opening);
  const { id } = sitting.game;
  const same = entry?.id === id;
  const how = isNewStep && !same && !entry?.dialog ? "pushState" : "replaceState";
  entry = same ? entry : { id };
  history[how](entry, "", `/games/${id}`);
  setStage(sitting, sitting.version === 0);
}

/**
 * The game asked for last is the one that opens. Asking twice for the same makes one.
 * @param {object} body as for POST /games
 * @returns {Promise<boolean>} whether it opened
 */
export function startGame(body) {
  const request = JSON.stringify(body);
  if (starting?.request === request) return starting.done;
  const isLatest = () => starting?.done === done;
  /** @type {Promise<boolean>} */
  const done = api("POST", "/games", body)
    .then((game) => {
      if (isLatest()) visit(asOwn(game), true);
      return isLatest();
    })
    .finally(() => {
      if (isLatest()) starting = null;
    });
  starting = { request, done };
  return done;
}

// A dialog gets a history entry, so that Back closes it and does nothing else.
addEventListener("dialog-open", () => {
  if (entry?.dialog) return;
  entry = { ...entry, dialog: true };
  history.pushState(entry, "");
});

addEventListener("popstate", ({ state }) => {
  const [left, dialogs] = [entry, document.querySelectorAll("dialog")];
  entry = state;
  for (const dialog of dialogs) dialog.close("");
  if (state?.id === left?.id) {
    // The entry of a dialog that was closed in another way is still there. Step over it.
    if (!dialogs.length && left?.dialog !== state?.dialog) history.go(left?.dialog ? -1 : 1);
  } else if (state?.id) {
    const sitting = sittings.get(state.id);
    if (sitting) setStage(sitting, false);
    else attempt(async () => visit(await findGame()));
  }
});

/**
 * Loads a part of the screen when it is first needed. A new release takes the old one's files away, and a browser
 * never retries a failed import, so the cure for both is one reload. Unsaved moves survive it.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => unknown} [use]
 */
export async function lazily(load, use) {
  const module = await load().catch(() => null);
  if (module) return attempt(() => use?.(module));
  const reachable = await fetch("/healthz", { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );
  await attempt(() => {
    const due = reachable && Date.now() - stored(RELOADED, "sessionStorage") > 10_000;
    if (due) store(RELOADED, Date.now(), "sessionStorage");
    // Without storage, nothing would stop the next reload.
    if (due && stored(RELOADED, "sessionStorage")) location.reload();
    else say(gettext("That could not be loaded. Check your connection."));
  });
}
