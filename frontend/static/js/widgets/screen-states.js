/** What a screen shows while it loads, when it has nothing to show, and when it fails. */

import { el, fill, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";
import { SAVE_WAIT_MS } from "../net/outbox.js";
import { onUnsaved, sendUnsaved } from "../net/unsaved-moves.js";
import { actionButton, linkButton } from "./buttons.js";
import { fan } from "./card-picture.js";

/** @typedef {import("../lib/dom.js").Child | import("../lib/dom.js").Child[]} Content */

const RETRY_MS = 4000;

/**
 * A few cards, a heading, a line of text and what to do next.
 * @param {{cards: string[], title: string, text: string | (string | Node)[], actions?: Node[], heading?: "h1" | "h2"}} state
 */
export function message({ cards, title, text, actions = [], heading = "h2" }) {
  return el(
    "div",
    { class: "state" },
    fan(cards),
    el(heading, null, title),
    [text].flat().map((line) => (typeof line === "string" ? el("p", null, line) : line)),
    actions.length > 0 && el("div", { class: "row" }, actions),
  );
}

/** A link to the table, for a screen that has nothing else to offer. */
export function tableLink(kind = "primary") {
  return linkButton(gettext("To the table"), "/", { kind });
}

export function loading() {
  const words = el("p", null, gettext("Shuffling…"));
  return el("div", { class: "state loading", role: "status" }, fan(["back", "back", "back"]), words);
}

/**
 * A failure within a panel or a dialog.
 * @param {Error} error
 * @param {() => unknown} retry
 */
export function problem(error, retry) {
  const notice = el("p", { class: "notice error", role: "alert" }, icon("warning"), error.message);
  return el("div", { class: "stack" }, notice, actionButton(gettext("Try again"), retry));
}

/**
 * Sends this device's unsaved moves, and then fills a screen from the server. It fills it again when the server
 * is back, when those moves are saved late, and when Back restores the page from the browser's cache.
 * @param {HTMLElement} screen
 * @param {() => Promise<Content>} render
 * @param {"h1" | "h2"} [heading] The level of a failure's heading.
 */
export function showScreen(screen, render, heading = "h2") {
  /** The message of the failure that is on the screen. */
  let failure = "";
  let timer = 0;
  let sending = false;
  let loads = 0;
  async function load(byItself = false) {
    const turn = ++loads;
    clearTimeout(timer);
    try {
      sending = true;
      await Promise.race([sendUnsaved(), new Promise((resolve) => setTimeout(resolve, SAVE_WAIT_MS))]);
      sending = false;
      const content = await render();
      if (turn !== loads) return;
      fill(screen, content);
      failure = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn !== loads) return;
      if (!error.status) timer = setTimeout(() => load(true), RETRY_MS);
      // Drawing it again would move the focus, and a screen reader would repeat it.
      if (byItself && failure === error.message) return;
      failure = error.message;
      const title = error.status ? gettext("We dropped the cards") : gettext("No connection");
      const actions = [actionButton(gettext("Try again"), () => load(), { kind: "primary" }), tableLink("")];
      const state = message({ cards: ["back", "JC", "back"], title, text: error.message, actions, heading });
      fill(screen, el("div", { role: "alert" }, state));
    }
  }
  addEventListener("online", () => failure && load());
  addEventListener("pageshow", (event) => event.persisted && load());
  onUnsaved(({ kind }) => kind !== "delayed" && !sending && load());
  fill(screen, loading());
  return { shown: load(), reload: () => load() };
}
