// The table's keys: those for the piles, and one for each tool.

import { connectPileKeys, letterKeys } from "../../board/input/pile-keys.js";
import { byId } from "../../lib/dom.js";
import { finish } from "./auto-play.js";

/** @import {TableScreen} from "../table-screen.js" */

export const showKeys = (/** @type {TableScreen} */ screen) =>
  screen.load(import("./keys-dialog.js"), ({ openKeys }) => openKeys(letterKeys));

export const chooseGame = (/** @type {TableScreen} */ screen) =>
  screen.load(import("../panels/new-game.js"), ({ openNewGame }) => openNewGame(screen));

/** @type {(screen: TableScreen, aids: import("../aids/aids.js").Aids) => void} */
export function connectKeyboard(screen, aids) {
  const tools = {
    u: () => screen.session?.undo(),
    b: () => screen.session?.takeBack(),
    y: () => screen.session?.redo(),
    a: () => finish(screen.session),
    h: () => aids.hint(),
    c: () => aids.canIWin(),
    l: () => aids.whatCanMove(),
    v: () => aids.toggleStockView(),
    p: () => aids.toggleChances(),
    n: () => chooseGame(screen),
    m: () => byId("menu").click(),
    "?": () => showKeys(screen),
  };
  connectPileKeys(screen.input, tools, byId("panel"));
}
