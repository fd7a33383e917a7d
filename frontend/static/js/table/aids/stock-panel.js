// Puts the stock view beside the board, and keeps it in step with the game.

import { StockView } from "../../board/stock-view.js";
import { byId, el, iconButton } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

export class StockPanel {
  open = false;
  #panel = el("section", { id: "stock-panel", "aria-label": gettext("Stock view"), hidden: true });
  #view = new StockView(this.#panel);
  #screen;
  #seen;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("./seen-cards.js").SeenCards} seen
   * @param {() => unknown} onclick for the close button
   */
  constructor(screen, seen, onclick) {
    this.#screen = screen;
    this.#seen = seen;
    this.#panel.append(iconButton("close", gettext("Close the stock view"), onclick));
    byId("strip").after(this.#panel);
    screen.onChange(({ kind }) => kind !== "delayed" && this.#draw());
  }

  show(/** @type {boolean} */ open) {
    this.open = open;
    this.#draw();
  }

  announce() {
    const text = this.open ? gettext("The stock view is open.") : gettext("The stock view is closed.");
    byId("spoken").replaceChildren(el("p", null, text));
  }

  async #draw() {
    const { session, board } = this.#screen;
    const shown = this.open && session?.canMove;
    if (!shown && this.#panel.contains(document.activeElement)) board.piles.stock.focus();
    this.#panel.hidden = !shown;
    if (!shown) return;
    this.#view.show(session.table, this.#seen.unseen(session));
    if (await this.#seen.readLog(session)) this.#draw();
  }
}
