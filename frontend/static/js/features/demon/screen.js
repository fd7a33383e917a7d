// The playing screen of Racing Demon. It keeps the table in step with the race, and tells its parts of each change.

import { cardName } from "../../board/labels.js";
import { byId, el, fill } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { colourOf } from "../races/seats.js";
import { Aim } from "./aim.js";
import { DemonInput } from "./input.js";
import { OwnMoves, stepOf } from "./own-moves.js";
import { roundFrom } from "./rules.js";
import { hasLeft, shortName } from "./seat-tag.js";
import { Sender } from "./sender.js";
import { TableView } from "./table-view.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Race, RaceFeed} from "../races/feed.js" */
/** @import {Loss, Snapshot} from "./own-moves.js" */
/** @import {Round} from "./rules.js" */
/** @typedef {Race & {round: NonNullable<Race["round"]>}} Match A race from its first deal on. */
/**
 * `seated` comes first, and again if the player becomes a spectator. `before` is what was shown until now.
 * @typedef {{kind: "seated" | "deal" | "end" | "tick"} | {kind: "news", before: Round} | {kind: "play", move: Move, before: Round} | {kind: "late", loss: Loss}} Change
 */

const MESSAGE_MS = 2500;
const TICK_MS = 200;
const UNSAVED = "demon-moves";

export class DemonScreen {
  /** @type {Match} */
  match;
  /** @type {Round} What is shown: the server's round, and then the player's unconfirmed moves. */
  round;
  /** @type {number | null} Null for a spectator. */
  seat = null;
  /** @type {TableView | null} */
  view = null;
  /** @type {DemonInput | null} */
  input = null;
  /** False while the player's moves do not get through. */
  reached = true;
  /** @type {{moves: OwnMoves, sender: Sender<Race>, aim: Aim} | null} */
  #player = null;
  /** Moves were taken back, and the player's cards do not show it yet. */
  #undone = false;
  #messageTimer = 0;
  #notices = byId("notices");
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();

  /**
   * @param {RaceFeed} feed
   * @param {Match} match
   */
  constructor(feed, match) {
    this.feed = feed;
    this.match = match;
    this.round = roundFrom(match.round, match.draw);
    setInterval(() => this.view && this.#emit({ kind: "tick" }), TICK_MS);
  }

  onChange(/** @type {(change: Change) => void} */ listener) {
    this.#listeners.add(listener);
  }

  /** Takes each snapshot, the first one included. */
  receive(/** @type {Match} */ match) {
    const [last, before] = [this.match, this.round];
    const seat = match.seat === null || hasLeft(match.seats[match.seat]) ? null : match.seat;
    const reseated = !this.view || seat !== this.seat;
    const dealt = reseated || match.round.number !== last.round.number;
    this.match = match;
    if (reseated) this.#sit(seat);
    const snapshot = this.#snapshot();
    const { late, undone } = this.#player?.moves.receive(snapshot) ?? { late: [], undone: false };
    this.round = this.#player?.moves.shown ?? snapshot.round;
    this.#undone ||= undone;
    if (dealt || match.round.over) this.input?.cancel();
    if (dealt) this.#deal();
    else {
      this.#player?.aim.watch(roundFrom(last.round, last.draw), snapshot.round, performance.now());
      this.#draw();
      this.#emit({ kind: "news", before });
    }
    this.view?.showSeats(match);
    if (late.length) this.#tellLate(late[0]);
    if (match.round.over && (dealt || !last.round.over || match.status !== last.status))
      this.#emit({ kind: "end" });
    this.#send();
  }

  /**
   * Shows one line of text for a moment or, if `lasting`, until the next move.
   * @type {(text: string, lasting?: boolean, className?: string) => void}
   */
  showMessage(text, lasting = false, className = "") {
    clearTimeout(this.#messageTimer);
    fill(byId("message"), text && el("p", { class: className }, text));
    if (text && !lasting) this.#messageTimer = setTimeout(() => this.showMessage(""), MESSAGE_MS);
  }

  /** Shows advice above the messages, until it is replaced or "" clears it. `input.suggest` marks cards for it. */
  prompt(/** @type {string} */ text) {
    if (byId("prompt").textContent !== text) fill(byId("prompt"), text && el("p", null, text));
  }

  #emit(/** @type {Change} */ change) {
    for (const listener of this.#listeners) listener(change);
  }

  /** @returns {Snapshot} */
  #snapshot() {
    const { round, draw } = this.match;
    const { version } = round.tables[this.seat ?? 0];
    return { number: round.number, over: round.over, version, round: roundFrom(round, draw) };
  }

  #sit(/** @type {number | null} */ seat) {
    this.view?.destroy();
    this.#player?.moves.clear();
    [this.seat, this.#player, this.input] = [seat, null, null];
    this.view = new TableView(byId("view"), this.match, seat);
    const { board } = this.view;
    (board?.root.parentElement ?? byId("view")).append(this.#notices);
    if (board && seat !== null) {
      const player = this.#playerIn(seat);
      this.#player = player;
      const input = new DemonInput(board, {
        play: (move) => this.#play(move),
        ready: () => !this.match.round.over,
        say: (text, lasting) => this.showMessage(text, lasting),
        aim: () => player.aim,
        onLate: (loss) => this.#tellLate(loss),
        onRelease: () => this.#draw(),
      });
      this.input = input;
      // A card on its way home is then too late, and does not fall on the column that it overlaps.
      this.view.stillAimedAt = () => (input.dragging ? player.aim.covered(input.began) : []);
    }
    this.#emit({ kind: "seated" });
  }

  #playerIn(/** @type {number} */ seat) {
    const { id } = this.match;
    const kept = stored(UNSAVED, "sessionStorage");
    const saved =
      kept?.id === id && kept.seat === seat ? kept.saved : { confirmed: this.#snapshot(), steps: [] };
    const moves = new OwnMoves(seat, saved);
    /** @type {Sender<Race>} */
    const sender = new Sender(moves, {
      post: (request) => api("POST", `/races/${id}/moves`, { ...request, seat }),
      onRace: (answer) => this.feed.receive(answer),
      onRefusal: ({ message }) => {
        this.#undone = true;
        this.receive(this.match);
        this.showMessage(message);
      },
      onStatus: (reached) => {
        this.reached = reached;
      },
    });
    return { moves, sender, aim: new Aim(seat) };
  }

  #deal() {
    const untouched = this.match.round.tables[this.seat ?? 0].version === 0;
    if (this.#player && this.seat !== null) this.#player.aim = new Aim(this.seat);
    this.#undone = false;
    this.showMessage("");
    this.view?.show(this.round, untouched ? "deal" : "jump");
    this.#emit({ kind: "deal" });
  }

  /** The player's cards wait for the finger to lift, if drawing them would move the one under it. */
  #draw() {
    const { input, view } = this;
    const before = view?.board?.table;
    const waits = Boolean(input?.dragging || (this.#undone && input?.touching));
    view?.show(this.round, "move", waits);
    if (waits || !this.#undone || !before) return;
    this.#undone = false;
    input?.cancelChoice();
    input?.settleFrom(before);
  }

  /** The move is the one on the board, which may be behind the round while a finger holds it still. */
  #play(/** @type {Move} */ move) {
    const { round: before, view } = this;
    if (!this.#player || !view) return false;
    const { moves, aim } = this.#player;
    const step = stepOf(/** @type {Table} */ (view.board?.table), move);
    if (!moves.play(step)) {
      const loss = move[1] === "f" && aim.beaten(step.cards, -Infinity);
      if (loss) this.#tellLate(loss);
      return false;
    }
    this.round = moves.shown;
    this.#send();
    // A quick player has moved again before they can read who beat them.
    if (!byId("message").querySelector(".too-late")) this.showMessage("");
    view.show(this.round);
    this.input?.cancel();
    this.#emit({ kind: "play", move: moves.request?.moves.at(-1) ?? move, before });
    return true;
  }

  #send() {
    if (!this.#player) return;
    const { saved } = this.#player.moves;
    store(UNSAVED, saved && { id: this.match.id, seat: this.seat, saved }, "sessionStorage");
    byId("table").dataset.saved = String(!saved);
    this.#player.sender.send();
  }

  #tellLate(/** @type {Loss} */ loss) {
    const rival = this.match.seats[loss.seat];
    const text = gettext("Too late! %(name)s played the %(card)s first.");
    const values = { name: isolated(rival.name), card: cardName(loss.card) };
    const colour = colourOf(this.match, rival);
    this.showMessage(interpolate(text, values), false, `too-late ${colour}`);
    this.view?.board?.stamp(loss.card, shortName(this.match, rival), colour);
    this.#emit({ kind: "late", loss });
  }
}
