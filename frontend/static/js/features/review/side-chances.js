/** The coach's chances for a table of a side line. They are asked for and drawn just as at the table. */

import { isKnown } from "../../game/rules.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { AdviceRequests } from "../../table/aids/advice-requests.js";
import { ChancesView, waitingText } from "../../table/aids/chances-view.js";

/** @import {Move, Table} from "../../game/rules.js" */

export class SideChances {
  /** @type {import("../../table/aids/advice-requests.js").Advice | undefined} For the table on the board. */
  advice;
  /** @type {Move[]} */
  #line = [];
  /** A side line has no moves to save, and no version that could change. */
  #asked;
  #picking = false;
  #requests;
  #view;

  /**
   * @param {import("../../net/outbox.js").Game} game
   * @param {import("../../board/board.js").Board} board
   * @param {{onResult: () => void, onPick: (moves: Move[]) => void}} handlers `onPick` gets a stock card's moves
   */
  constructor(game, board, { onResult, onPick }) {
    this.#asked = {
      table: /** @type {Table} */ (board.table),
      version: 0,
      saved: async () => {},
      refresh: async () => true,
    };
    const request = async () => ({
      ...(await api("POST", `/games/${game.id}/advice`, { line: this.#line, follow: 1 })),
      version: 0,
    });
    this.#requests = new AdviceRequests(this.#asked, request, onResult);
    this.#view = new ChancesView(board, (_table, { moves }) => {
      this.#picking = moves.length > 1;
      onPick(moves);
      this.#picking = false;
    });
    this.element = this.#view.element;
  }

  /** @type {(line: Move[], table: Table) => SideChances["advice"]} `line` leads from the deal to `table`. */
  show(line, table) {
    if (!this.#picking && String(line) !== String(this.#line)) this.#view.dropPick();
    if (![...table.columns.flat(), ...table.reserve.slice(-1)].every(isKnown)) {
      this.rest(gettext("That reserve card stays secret while your game is in play."));
      return undefined;
    }
    [this.#line, this.#asked.table] = [line, table];
    this.#requests.update();
    const { advice, error } = this.#requests;
    this.advice = advice;
    if (advice) this.#view.show(table, advice);
    else this.#view.wait(waitingText(error));
    return advice;
  }

  /** Keeps the row's room, and shows no chances. */
  rest(status = "") {
    this.advice = undefined;
    this.#view.dropPick();
    this.#view.wait(status);
  }

  hide() {
    this.advice = undefined;
    this.#view.hide();
  }
}
