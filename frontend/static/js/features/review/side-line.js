/** A side line: moves that the player tries on the review's cards, from any position. The game does not change. */

import { MoveInput } from "../../board/input/move-input.js";
import { connectPileKeys } from "../../board/input/pile-keys.js";
import { connectStockHold } from "../../board/input/stock-hold.js";
import { pileLabel } from "../../board/labels.js";
import { describeCardMove } from "../../board/move-description.js";
import { isWon, play, TURN } from "../../game/rules.js";
import { el, fill } from "../../lib/dom.js";
import { nextStep } from "../../table/aids/move-prompt.js";
import { SideChances } from "./side-chances.js";
import { SideHistory } from "./side-history.js";

/** @import {Move} from "../../game/rules.js" */
/**
 * @typedef {object} Branch
 * @property {Move[]} stem the moves from the deal to where the side line starts
 * @property {boolean} byCoach whether the coach, and not the player, chose its first card move
 */

export class SideLine {
  /** Called when there is news about the position on the board. */
  onChange = () => {};
  /** @type {(stem: Move[]) => void} It must put the game back on the replay. */
  onLeave = () => {};
  /** @type {Branch | undefined} Set while the replay shows a side line. */
  branch;
  /** @type {MoveInput | undefined} */
  #input;
  /** @type {string | undefined} The moves after which the coach's line is to be played, once it is known. */
  #followAfter;
  #message = el("p", { class: "try-message", role: "status" });
  #spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  #history;
  #replay;

  /**
   * @param {import("../../net/outbox.js").Game} game
   * @param {import("../../replay/replay.js").Replay} replay
   */
  constructor(game, replay) {
    this.#replay = replay;
    this.chances = new SideChances(game, replay.board, {
      onResult: () => this.branch && this.onChange(),
      onPick: (moves) => this.#play(nextStep(moves).moves),
    });
    this.#history = new SideHistory(game, {
      onBack: () => this.leave(),
      onForward: ({ moves, count, ...branch }) => this.#input && this.#load(branch, moves, count),
    });
  }

  get isEnabled() {
    return Boolean(this.#input);
  }

  /** The side line's moves, as far as the board shows them. */
  get made() {
    return this.#replay.line.moves.slice(0, this.#replay.count);
  }

  /** Lets the cards take moves. That is help from the coach, so it waits until the coach has been asked. */
  enable() {
    if (this.#input) return;
    const replay = this.#replay;
    const ready = () => {
      if (replay.playing) replay.go(replay.count);
      return !isWon(replay.line.tables[replay.count]);
    };
    const say = (/** @type {string} */ text) => fill(this.#message, text || null);
    this.#input = new MoveInput(replay.board, { play: (move) => this.#play([move]), ready, say });
    const step = (/** @type {number} */ by) => () => replay.go(replay.count + by);
    // Outside the piles, the arrow keys step through the moves. So a mouse leaves the focus outside them.
    connectPileKeys(this.#input, { u: step(-1), y: step(1) }, document.body);
    replay.cards.addEventListener("mousedown", (event) => event.preventDefault());
    connectStockHold(this.#input);
    replay.cards.classList.add("trying");
    replay.cards.append(this.#message, this.#spoken);
    this.#history.restore();
  }

  /** Starts a side line at the replay's position. */
  open() {
    this.#load(this.#branchHere(), [], 0);
  }

  /** Starts a side line that plays these moves, and then those that the coach would follow them with. */
  playOut(/** @type {Move[]} */ moves) {
    this.#load({ ...this.#branchHere(), byCoach: true }, moves, 0);
    this.#replay.play();
    this.#followAfter = String(moves);
  }

  /** Plays the coach's best move from here, and the moves that follow it. */
  follow() {
    this.#followAfter = String(this.made);
    this.onChange();
  }

  leave() {
    const { branch } = this;
    if (!branch) return;
    this.branch = this.#followAfter = undefined;
    this.chances.hide();
    this.#history.leave();
    this.onLeave(branch.stem);
  }

  /** Leaves, unless Escape is needed to cancel the choice of a place. */
  escape() {
    if (!this.#input?.placesOnOffer.length) this.leave();
  }

  /** Call it whenever the replay has shown a table. */
  afterShow() {
    const { line, count, playing } = this.#replay;
    this.#input?.cancel();
    fill(this.#message);
    fill(this.#spoken, this.branch && !playing && lastMoveText(line, count));
    if (!playing) this.#followAfter = undefined;
    if (this.branch) this.#history.save({ ...this.branch, moves: line.moves, count });
  }

  /** @param {boolean} secret the player is looking for a better move, which the chances would give away */
  showChances(secret) {
    const { branch, made } = this;
    const { line, count, playing } = this.#replay;
    if (!branch || secret) return this.chances.hide();
    if (playing && count < line.moves.length) return this.chances.rest();
    const best = this.chances.show([...branch.stem, ...made], line.tables[count])?.options[0];
    if (!best || this.#followAfter !== String(made)) return;
    this.#followAfter = undefined;
    const byCoach = branch.byCoach || made.every((move) => move === TURN);
    this.#load({ ...branch, byCoach }, [...made, ...best.moves, ...(best.then ?? [])], count);
    this.#replay.play();
  }

  /** @returns {Branch} */
  #branchHere() {
    return { stem: this.made, byCoach: false };
  }

  /** The moves that came after this position are dropped, unless they start the same way. */
  #play(/** @type {Move[]} */ moves) {
    const { line, count } = this.#replay;
    const [made, rest] = this.branch ? [this.made, line.moves.slice(count)] : [[], []];
    const branch = this.branch ?? this.#branchHere();
    const byCoach = branch.byCoach && made.some((move) => move !== TURN);
    const later = moves.every((move, n) => move === rest[n]) ? rest : moves;
    this.#load({ ...branch, byCoach }, [...made, ...later], made.length + moves.length);
    return true;
  }

  /** @type {(branch: Branch, moves: Move[], at: number) => void} */
  #load(branch, moves, at) {
    this.branch = branch;
    const from = branch.stem.reduce(play, this.#replay.opening);
    this.#replay.load(moves, { from, at, brisk: true });
  }
}

/** @type {(line: import("../../replay/line.js").Line, count: number) => string} For a turn, the waste that it leaves. */
function lastMoveText({ moves, tables }, count) {
  const move = moves[count - 1];
  if (!move) return "";
  return move === TURN ? pileLabel(tables[count], "waste") : describeCardMove(tables[count - 1], move);
}
