/** The note and the arrows for the move that the replay is about to make, or for the side line that it shows. */

import { isStuck } from "../../game/analysis.js";
import { isWon, TURN } from "../../game/rules.js";
import { el, fill } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { Arrows } from "../../practice/arrows.js";
import { nextMoveText, placeText } from "../../replay/replay.js";
import { actionButton } from "../../widgets/buttons.js";
import { chanceAt, hadLuck, isMistake, judged } from "./chances.js";
import { judgeTry } from "./judge-try.js";
import { outlookText, verdictText } from "./side-note.js";
import {
  betterText,
  changeText,
  gradeName,
  luckName,
  luckText,
  percentText,
  playedText,
  toWinText,
} from "./words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Analysis, Choice} from "./chances.js" */
/** @typedef {[label: string, run: () => unknown, kind?: string]} Action */

/** @type {(kind: string, words: string) => HTMLElement} */
export const badge = (kind, words) =>
  el("span", { class: `grade ${kind}` }, kind !== "sound" && el("span", { class: `marker ${kind}` }), words);

export class Commentary {
  /** @type {Analysis | undefined} Unset while the replay shows the winning line. */
  analysis;
  /** @type {Action[]} Offered where no mistake needs the room. */
  otherActions = [];
  /** @type {Set<number>} The mistakes whose better move has been shown or found. */
  #shown = new Set();
  #actions = el("div", { class: "note-actions" });
  #labels = "";
  /** @type {Action[]} */
  #offered = [];
  #arrows;
  #replay;
  #stage;
  #side;

  /**
   * @param {import("../../replay/replay.js").Replay} replay
   * @param {import("./stage.js").Stage} stage
   * @param {import("./side-line.js").SideLine} side
   */
  constructor(replay, stage, side) {
    this.#replay = replay;
    this.#stage = stage;
    this.#side = side;
    this.#arrows = new Arrows(replay.board);
    replay.cards.append(this.#arrows.element);
    this.element = el(
      "div",
      { id: "note", class: "note stack", tabindex: -1 },
      replay.caption,
      this.#actions,
    );
  }

  /** Shows the note for the replay's position. */
  show() {
    if (this.#side.branch) return this.#showSideLine(this.#side.branch);
    const { line, count } = this.#replay;
    const { analysis } = this;
    const choice = analysis && judged(analysis).find(({ index }) => index === count);
    const lucky = choice && hadLuck(choice, analysis) ? choice : undefined;
    if (choice && isMistake(choice)) return this.#showMistake(choice, lucky);

    const move = line.moves[count];
    const chance = analysis && percentText(analysis, choice?.played ?? chanceAt(analysis, count));
    this.#arrows.show(
      move && move !== TURN && !this.#replay.playing ? [{ kind: "plain", moves: [move] }] : [],
    );
    this.#write(
      [
        choice && badge("sound", gradeName(choice)),
        lucky ? badge("luck", luckName(lucky)) : chance && toWinText(analysis, chance),
      ],
      [nextMoveText(line, count), lucky ? luckText(this.analysis, lucky) : choice?.why],
      [...this.#toTry(gettext("Try a move")), ...this.#toNextMistake(), ...this.otherActions],
    );
  }

  /** Goes to a position, and brings the cards into view. */
  go(/** @type {number} */ count) {
    this.#side.leave();
    this.#replay.go(count);
    if (!this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#stage.reveal();
  }

  /** @type {(choice: Choice, lucky: Choice | undefined) => void} */
  #showMistake(choice, lucky) {
    const { line } = this.#replay;
    const { index, chance, played, best } = choice;
    const head = [badge("mistake", gradeName(choice)), changeText(this.analysis, choice)];
    /** @type {import("../../practice/arrows.js").Arrow} */
    const mistake = {
      kind: "played",
      moves: [line.moves[index]],
      label: pgettext("the move in the game", "Played"),
      chance: percentText(this.analysis, played),
    };
    if (!this.#shown.has(index)) {
      // The reason may name the better move, so it waits too.
      this.#arrows.show([mistake]);
      const question =
        line.moves[index] === TURN ? gettext("Can you find it?") : gettext("Can you find a better move?");
      const again = this.#toTry(gettext("Try it again"), "primary");
      return this.#write(head, [playedText(line, choice), question], [...again, this.#toAnswer(choice)]);
    }
    this.#arrows.show([
      mistake,
      { kind: "better", moves: best, label: gettext("Better"), chance: percentText(this.analysis, chance) },
    ]);
    const better = el("strong", null, betterText(line.tables[index], best));
    this.#write(
      head,
      [choice.why, better, lucky && luckText(this.analysis, lucky)],
      [[gettext("Play it out"), () => this.#side.playOut(best), "primary"], ...this.#toNextMistake()],
    );
  }

  /** @type {(choice: Choice, label?: string, kind?: string) => Action} */
  #toAnswer({ index }, label = gettext("Show the answer"), kind = "") {
    const show = () => {
      this.#shown.add(index);
      this.go(index);
    };
    return [label, show, kind];
  }

  /** @returns {Action[]} After the last mistake comes the first. */
  #toNextMistake() {
    const { count } = this.#replay;
    const others = (this.analysis ? judged(this.analysis) : []).filter(
      (each) => isMistake(each) && each.index !== count,
    );
    const next = others.find(({ index }) => index > count);
    const label = next ? gettext("Next mistake") : gettext("First mistake");
    return others.length && (next || others[0].index < count)
      ? [[label, () => this.go((next ?? others[0]).index)]]
      : [];
  }

  /** @type {(label: string, kind?: string) => Action[]} A move on the cards does the same, without the button. */
  #toTry(label, kind = "") {
    const { line, count, board } = this.#replay;
    const open = () => {
      const byKeyboard = document.activeElement?.matches(":focus-visible");
      this.#side.open();
      if (byKeyboard) board.piles.stock.focus({ preventScroll: true });
      this.#stage.reveal();
    };
    const table = line.tables[count];
    return this.#side.isEnabled && !isWon(table) && !isStuck(table) ? [[label, open, kind]] : [];
  }

  #showSideLine(/** @type {import("./side-line.js").Branch} */ { stem, byCoach }) {
    const [side, { analysis }, { made }] = [this.#side, this, this.#side];
    const leavesGame = analysis && stem.every((move, count) => move === analysis.moves[count]);
    const choice =
      leavesGame && judged(analysis).find((each) => each.index === stem.length && isMistake(each));
    const firstCardMove = made.findIndex((move) => move !== TURN);
    const isLooking = Boolean(choice && !this.#shown.has(choice.index) && !byCoach && firstCardMove < 0);
    side.showChances(isLooking);
    // That may have started the coach's line, so the replay is read only now.
    const { line, count, playing } = this.#replay;
    const move = playing && line.moves[count];
    this.#arrows.show(move && move !== TURN ? [{ kind: "plain", moves: [move] }] : []);
    if (move) return this.#write([], [nextMoveText(line, count)], []);
    if (choice && isLooking) {
      const text = gettext("Find a better move. You may turn the stock first. Your game does not change.");
      return this.#write([badge("sound", gettext("Your turn"))], [text], [this.#toAnswer(choice)]);
    }
    if (choice && !byCoach && count > 0 && firstCardMove === count - 1)
      return this.#showVerdict(choice, analysis);
    const { advice } = side.chances;
    const table = line.tables[count];
    const isOver = isWon(table) || isStuck(table) || advice?.chance === 0;
    this.#write([], outlookText(table, advice), isOver ? [] : [this.#toFollow("primary")]);
  }

  /** @type {(choice: Choice, analysis: Analysis) => void} */
  #showVerdict(choice, analysis) {
    const result = judgeTry(this.#replay.line.tables[0], choice.options, this.#side.made);
    const found = result.verdict === "good";
    if (found) this.#shown.add(choice.index);
    this.#write(
      [badge(found ? "sound" : "mistake", found ? gettext("You found it") : gettext("Not that one"))],
      [verdictText(result, choice, analysis)],
      found
        ? [this.#toAnswer(choice, gettext("See why"), "primary"), this.#toFollow()]
        : [[gettext("Try another move"), () => this.#replay.go(0), "primary"], this.#toAnswer(choice)],
    );
  }

  /** @returns {Action} */
  #toFollow(kind = "") {
    return [gettext("Play the best moves"), () => this.#side.follow(), kind];
  }

  #place() {
    const { branch } = this.#side;
    if (!branch) return el("b", null, placeText(this.#replay.line, this.#replay.count));
    const number = branch.stem.filter((move) => move !== TURN).length + 1;
    return el(
      "b",
      { class: "side-name" },
      interpolate(gettext("Side line from move %(number)s"), { number }),
    );
  }

  /** @type {(head: Child[], sentences: Child[], actions: Action[]) => void} */
  #write(head, sentences, actions) {
    const { caption } = this.#replay;
    const spaced = (/** @type {Child[]} */ parts) => parts.flatMap((part) => (part ? [part, " "] : []));
    const parts = [
      el("p", { class: "note-head" }, spaced([this.#place(), ...head])),
      el("p", null, spaced(sentences)),
    ];
    // The same words are left alone, so that a screen reader does not repeat them.
    if (caption.textContent !== parts.map((part) => part.textContent).join("")) fill(caption, parts);
    // Buttons that stay the same are kept, so that a playing replay does not take one from under a finger.
    this.#offered = actions;
    const labels = String(actions.map(([label, , kind]) => label + kind));
    if (labels === this.#labels) return;
    this.#labels = labels;
    const hadFocus = this.#actions.contains(document.activeElement);
    fill(
      this.#actions,
      actions.map(([label, , kind], n) => actionButton(label, () => this.#offered[n][1](), { kind })),
    );
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
