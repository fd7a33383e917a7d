/** A side line is one entry in the browser's history: Back leaves it, and Forward or a reload brings it back. */

import { store, stored } from "../../lib/storage.js";

/** @typedef {import("./side-line.js").Branch & {moves: string[], count: number}} Saved */

export class SideHistory {
  /** The moves are kept outside the entry, because Safari limits how often a page may rewrite one. */
  #name;
  #version;
  #isOpen = false;
  /** True from `history.back()` until the browser has gone back. */
  #goingBack = false;
  #onForward;

  /**
   * @param {{id: string, version: number}} game
   * @param {{onBack: () => void, onForward: (saved: Saved) => void}} handlers
   */
  constructor({ id, version }, { onBack, onForward }) {
    this.#name = `side-line:${id}`;
    this.#version = version;
    this.#onForward = onForward;
    addEventListener("popstate", () => {
      const wasOurs = this.#goingBack;
      this.#goingBack = false;
      if (wasOurs) this.#enter();
      else if (history.state?.sideLine) this.restore();
      else onBack();
    });
  }

  save(/** @type {Saved} */ saved) {
    store(this.#name, { version: this.#version, saved }, "sessionStorage");
    this.#isOpen = true;
    this.#enter();
  }

  leave() {
    this.#isOpen = false;
    if (this.#goingBack || !history.state?.sideLine) return;
    this.#goingBack = true;
    history.back();
  }

  /** Opens this entry's side line, unless the game has moved on since. */
  restore() {
    if (!history.state?.sideLine) return;
    const record = stored(this.#name, "sessionStorage");
    if (record?.version === this.#version) this.#onForward(record.saved);
    else history.replaceState(null, "");
  }

  #enter() {
    if (this.#isOpen && !this.#goingBack && !history.state?.sideLine)
      history.pushState({ sideLine: true }, "");
  }
}
