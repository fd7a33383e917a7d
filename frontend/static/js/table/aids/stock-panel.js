// Puts the stock view beside the board, and keeps it in step with the game.

import { connectStockView } from "../../board/input/stock-view-input.js";
import { passesText } from "../../board/labels.js";
import { StockView } from "../../board/stock-view.js";
import { TURN } from "../../game/rules.js";
import { byId, el, iconButton } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

export class StockPanel {
  open = false;
  #panel = byId("stock-panel");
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
    connectStockView(this.#view, screen.input, (count) => this.#turn(count));
    screen.onChange(({ kind }) => kind !== "delayed" && this.#draw());
  }

  show(/** @type {boolean} */ open) {
    this.open = open;
    this.#draw();
  }

  /** Says that the player has opened or closed the view, and takes the keys into it. */
  announce() {
    const text = this.open ? gettext("The stock view is open.") : gettext("The stock view is closed.");
    byId("spoken").replaceChildren(el("p", null, text));
    /** @type {HTMLElement | null} */ (this.#panel.querySelector('[tabindex="0"]'))?.focus();
  }

  #turn(/** @type {number} */ count) {
    const { session } = this.#screen;
    const redeals = session?.table.redeals;
    if (!session?.play(Array(count).fill(TURN))) return;
    // One tap may have used up a pass. The last pass has its own message.
    if (session.table.redeals && session.table.redeals !== redeals)
      this.#screen.showMessage(`${gettext("The waste is turned over.")} ${passesText(session.table)}.`);
  }

  async #draw() {
    const { session, board, finishSteps } = this.#screen;
    const shown = this.open && session && (session.canMove || finishSteps.length);
    if (!shown && this.#panel.contains(document.activeElement)) board.piles.stock.focus();
    this.#panel.hidden = !shown;
    if (!shown) return;
    this.#view.show(board.table ?? session.table, this.#seen.unseen(session));
    if (await this.#seen.readLog(session)) this.#draw();
  }
}
