// The table's keys: those for the piles, and one for each tool.

import { connectPileKeys, letterKeys } from "../../board/input/pile-keys.js";
import { byId } from "../../lib/dom.js";
import { finish } from "./auto-play.js";

/** @import {TableScreen} from "../table-screen.js" */

export const showKeys = (/** @type {TableScreen} */ screen) =>
  screen.load(import("./keys-dialog.js"), ({ openKeys }) => openKeys(letterKeys));

/** @type {(screen: TableScreen, aids: import("../aids/aids.js").Aids) => void} */
export function connectKeyboard(screen, aids) {
  const tools = {
    u: () => screen.session?.undo(),
    b: () => screen.session?.takeBack(),
    y: () => screen.session?.redo(),
    a: () => finish(screen.session),
    h: () => byId("hint").click(),
    c: () => byId("can-i-win").click(),
    l: () => aids.whatCanMove(),
    v: () => aids.toggleStockView(),
    p: () => aids.toggleChances(),
    n: () => byId("new-game").click(),
    m: () => byId("menu").click(),
    "?": () => showKeys(screen),
  };
  connectPileKeys(screen.input, tools, byId("panel"));
}
