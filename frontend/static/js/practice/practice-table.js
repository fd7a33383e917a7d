/** The screen of practice.html: a board on which nothing is saved, and a note that asks and explains. */

import { animationScale } from "../board/board.js";
import { byId, el, fill, setText } from "../lib/dom.js";
import { showBase } from "../table/bar.js";
import { Arrows } from "./arrows.js";
import { TryBoard } from "./try-board.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @typedef {import("../lib/dom.js").Child} Child */

export class PracticeTable {
  #waits = 0;

  /**
   * @param {Table} start
   * @param {(tried: Move[]) => void} onCardMove
   * @param {Omit<import("./try-board.js").Options, "className">} options
   */
  constructor(start, onCardMove, { onShow, ...options }) {
    this.tryBoard = new TryBoard(start, (tried) => tried && onCardMove(tried), {
      ...options,
      className: "play-area",
      onShow: (table) => {
        this.#waits += 1;
        this.arrows.show([]);
        showBase(table.base);
        onShow?.(table);
      },
    });
    this.arrows = new Arrows(this.tryBoard.board);
    this.tryBoard.element.append(this.arrows.element);
    byId("note").before(this.tryBoard.element);
  }

  /** @type {(title: string, fact?: string) => void} */
  name(title, fact = "") {
    setText("kind", title);
    setText("fact", fact);
  }

  /**
   * @param {{title: string, tone?: "good" | "bad", aside?: string}} head
   * @param {Child[]} sentences
   */
  say({ title, tone, aside }, sentences) {
    fill(
      byId("words"),
      el("h2", null, el("span", { class: tone }, title), " ", aside && el("small", null, aside)),
      el("p", null, sentences.filter(Boolean).join(" ")),
    );
    // Long words scroll, and the keyboard must be able to reach them.
    const words = byId("words");
    if (words.scrollHeight > words.clientHeight) words.tabIndex = 0;
    else words.removeAttribute("tabindex");
  }

  /** @type {(buttons: Child[], takeFocus?: boolean) => void} With `takeFocus`, Enter presses the main button. */
  offer(buttons, takeFocus = false) {
    const actions = byId("actions");
    const hadFocus = actions.contains(document.activeElement);
    fill(actions, buttons);
    const main = takeFocus && actions.querySelector(".primary");
    // A key that moved a card puts the focus on its pile, so this must come after.
    if (main instanceof HTMLElement) queueMicrotask(() => main.focus());
    else if (hadFocus) byId("note").focus();
  }

  /**
   * Gives the player time to see the table. It never resolves if another table is shown meanwhile.
   * @type {(ms: number) => Promise<void>}
   */
  pause(ms) {
    const wait = ++this.#waits;
    const length = ms * Math.max(1, animationScale());
    return new Promise((resume) => setTimeout(() => wait === this.#waits && resume(), length));
  }
}
