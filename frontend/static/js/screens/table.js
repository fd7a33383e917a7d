// The table. Only what the first move needs is imported here; table/extras.js brings the rest once it is dealt.

import "../table/bar.js";
import "../table/move-input.js";
import "../lib/double-tap.js";
import { byId, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { lazily, visit } from "../table/navigation.js";
import { say, stage } from "../table/table-screen.js";
import { findGame, firstGame } from "./table-first-game.js";

const extras = () => Promise.all([import("../table/deferred-parts.js"), loadStyles("table/panels.css")]);

/** @param {Promise<import("./table-first-game.js").Opening>} opening */
async function open(opening) {
  const found = await opening.catch((error) => {
    if (stage.sitting) return;
    say(error.passing ? `${error.message} ${gettext("Trying again…")}` : error.message, true);
    if (error.passing) setTimeout(() => open(findGame()), 1000 * (error.retryAfter || 3));
  });
  if (!found) return;
  if (!stage.sitting) visit(found); // the player may have started another meanwhile
  setTimeout(lazily, 0, extras);
}

/** @type {<Module>(id: string, load: () => Promise<Module>, use: (module: Module) => unknown) => void} */
function onPress(id, load, use) {
  byId(id).addEventListener("click", () => lazily(() => extras().then(load), use));
}

const [menu, newGame, coach] = [
  () => import("../table/menu.js"),
  () => import("../table/new-game.js"),
  () => import("../table/coach.js"),
];
onPress("menu", menu, ({ openMenu }) => openMenu());
onPress("new-game", newGame, ({ openNewGame }) => openNewGame());
onPress("hint", coach, ({ hint }) => hint());
onPress("outlook", coach, ({ canIWin }) => canIWin());

open(firstGame);
