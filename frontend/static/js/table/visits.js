// Going from game to game without leaving the page, so that Back and Forward return to each.

import { api } from "../net/api.js";
import { gettext } from "../ui/text.js";
import { findGame } from "./opening.js";
import { Sitting } from "./sitting.js";
import { attempt, say, setStage } from "./stage.js";

/** @import {Access, Game} from "../net/outbox.js" */

const RELOADED = "canfield:reloaded-for";

/** @type {Map<string, Sitting>} A game that is left goes on sending its last moves. */
const sittings = new Map();
let starting = false;

/** @type {(game: Game, access: Access) => Sitting} */
export function sittingFor(game, access) {
  const sitting = sittings.get(game.id) ?? new Sitting(game, access);
  sittings.set(game.id, sitting);
  if (game.revision > sitting.game.revision) sitting.outbox.receive(game);
  return sitting;
}

/**
 * @param {import("./opening.js").Opening} opening
 * @param {"pushState" | "replaceState"} [how]
 */
export function visit({ game, access }, how = "replaceState") {
  const sitting = sittingFor(game, access);
  history[how]({ id: game.id, access }, "", `/games/${game.id}`);
  setStage(sitting, sitting.version === 0);
}

/** @param {object} body as for POST /games */
export async function startGame(body) {
  if (starting) return;
  starting = true;
  try {
    visit({ game: await api("POST", "/games", body), access: "own" }, "pushState");
  } finally {
    starting = false;
  }
}

addEventListener("popstate", ({ state }) => {
  if (!state?.id) return;
  const sitting = sittings.get(state.id);
  if (sitting) setStage(sitting, false);
  else attempt(async () => visit(await findGame()));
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
    if (!reachable || Date.now() - Number(sessionStorage.getItem(RELOADED)) < 10_000) {
      return say(gettext("That could not be loaded. Check your connection."));
    }
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  });
}
