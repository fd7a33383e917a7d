/** The note and the arrows for the move that the replay is about to make, and "Try it again" for a mistake. */

import { play, TURN } from "../../game/rules.js";
import { el, fill } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { Arrows } from "../../practice/arrows.js";
import { nextMoveText, placeText } from "../../replay/replay.js";
import { actionButton } from "../../widgets/buttons.js";
import { chanceAt, hadLuck, isMistake, judged } from "./chances.js";
import { judgeTry } from "./judge-try.js";
import { betterText, changeText, gradeName, luckName, luckText, percentText, playedText } from "./words.js";

/** @import {Move} from "../../game/rules.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Analysis, Choice} from "./chances.js" */
/** @typedef {[label: string, run: () => unknown, kind?: string]} Action */

/** @type {(kind: string, words: string) => HTMLElement} */
export const badge = (kind, words) =>
  el("span", { class: `grade ${kind}` }, kind !== "sound" && el("span", { class: `marker ${kind}` }), words);

const roughText = (/** @type {boolean} */ found) =>
  found ? gettext("That is better than the move in the game.") : gettext("There is a better move.");

export class Commentary {
  /** @type {Analysis | undefined} Set while the replay shows the line that it is about. */
  analysis;
  /** @type {Action[]} Offered where no mistake needs the room. */
  otherActions = [];
  /** @type {Choice | undefined} The mistake that the player is trying again. */
  #trying;
  /** @type {Set<number>} The mistakes whose better move has been shown or found. */
  #shown = new Set();
  /** @type {import("../../practice/try-board.js").TryBoard | undefined} */
  #tryBoard;
  #actions = el("div", { class: "note-actions" });
  #labels = "";
  /** @type {Action[]} */
  #offered = [];
  #arrows;
  #replay;
  #stage;

  /**
   * @param {import("../../replay/replay.js").Replay} replay
   * @param {import("./stage.js").Stage} stage
   */
  constructor(replay, stage) {
    this.#replay = replay;
    this.#stage = stage;
    this.#arrows = new Arrows(replay.board);
    replay.cards.append(this.#arrows.element);
    this.element = el(
      "div",
      { id: "note", class: "note stack", tabindex: -1 },
      replay.caption,
      this.#actions,
    );
  }

  get isTrying() {
    return Boolean(this.#trying);
  }

  /** Shows the note for the replay's position. It ends a try. */
  show() {
    const { line, count, cards } = this.#replay;
    const hadFocus = this.#tryBoard?.element.contains(document.activeElement);
    this.#trying = undefined;
    this.element.classList.remove("answered");
    this.#tryBoard?.element.replaceWith(cards);
    if (hadFocus) this.element.focus({ preventScroll: true });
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
        lucky
          ? badge("luck", luckName(lucky))
          : chance && interpolate(gettext("%(chance)s to win"), { chance }),
      ],
      [nextMoveText(line, count), lucky ? luckText(this.analysis, lucky) : choice?.why],
      [...this.#toNextMistake(), ...this.otherActions],
    );
  }

  /** Goes to a position, and brings the cards into view. */
  go(/** @type {number} */ count) {
    this.#replay.go(count);
    if (!this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#stage.reveal();
  }

  /** Leaves the try, unless Escape is needed to cancel the choice of a place. */
  escape() {
    if (this.#trying && !this.#tryBoard?.input.placesOnOffer.length) this.show();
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
    /** @type {Action} */
    const again = [gettext("Try it again"), () => this.#try(choice), this.#shown.has(index) ? "" : "primary"];
    if (!this.#shown.has(index)) {
      // The reason may name the better move, so it waits too.
      this.#arrows.show([mistake]);
      const question =
        line.moves[index] === TURN ? gettext("Can you find it?") : gettext("Can you find a better move?");
      return this.#write(head, [playedText(line, choice), question], [again, this.#toAnswer(choice)]);
    }
    this.#arrows.show([
      mistake,
      { kind: "better", moves: best, label: gettext("Better"), chance: percentText(this.analysis, chance) },
    ]);
    const better = el("strong", null, betterText(line.tables[index], best));
    this.#write(
      head,
      [choice.why, better, lucky && luckText(this.analysis, lucky)],
      [again, ...this.#toNextMistake("primary")],
    );
  }

  /** @type {(choice: Choice, label?: string, kind?: string) => Action} */
  #toAnswer({ index }, label = gettext("Show the answer"), kind = "") {
    const show = () => {
      this.#shown.add(index);
      this.go(index);
      this.element.classList.add("answered");
    };
    return [label, show, kind];
  }

  /** @returns {Action[]} After the last mistake comes the first. */
  #toNextMistake(kind = "") {
    const { count } = this.#replay;
    const others = (this.analysis ? judged(this.analysis) : []).filter(
      (each) => isMistake(each) && each.index !== count,
    );
    const next = others.find(({ index }) => index > count);
    const label = next ? gettext("Next mistake") : gettext("First mistake");
    return others.length && (next || others[0].index < count)
      ? [[label, () => this.go((next ?? others[0]).index), kind]]
      : [];
  }

  async #try(/** @type {Choice} */ choice) {
    const { TryBoard } = await import("../../practice/try-board.js").catch(() => {
      throw new Error(gettext("That could not be loaded. Check your connection."));
    });
    this.#replay.go(choice.index);
    const start = this.#replay.line.tables[choice.index];
    this.#tryBoard ??= new TryBoard(start, (tried) => this.#showTry(tried), { className: "replay-cards" });
    this.#trying = choice;
    this.#replay.cards.replaceWith(this.#tryBoard.element);
    this.#tryBoard.open(start);
    this.#showTry(null);
    this.#tryBoard.board.piles.stock.focus({ preventScroll: true });
    this.#stage.reveal();
  }

  #showTry(/** @type {Move[] | null} */ tried) {
    const [choice, { line }] = [this.#trying, this.#replay];
    if (!choice) return;
    if (!tried) {
      const text = gettext("Find a better move. You may turn the stock first. Your game does not change.");
      return this.#write(
        [badge("sound", gettext("Your turn"))],
        [text],
        [[gettext("Cancel"), () => this.show()], this.#toAnswer(choice)],
      );
    }
    this.#stage.hold(tried.reduce(play, line.tables[choice.index]));
    const result = judgeTry(line.tables[choice.index], choice.options, tried);
    const values = {
      tried: "chance" in result ? percentText(this.analysis, result.chance) : "",
      best: percentText(this.analysis, choice.chance),
      played: percentText(this.analysis, choice.played),
    };
    const text = {
      good: gettext("That gives a %(tried)s chance. The move in the game gave %(played)s."),
      worse: gettext("That gives a %(tried)s chance. The best move gives %(best)s."),
      "needless-turns": gettext("Those turns let cards go by, and that move did not need them."),
      unknown: gettext("The coach did not weigh that move."),
    }[result.verdict];
    const found = result.verdict === "good";
    if (found) this.#shown.add(choice.index);
    this.#write(
      [badge(found ? "sound" : "mistake", found ? gettext("You found it") : gettext("Not that one"))],
      ["chance" in result && !this.analysis?.calibrated ? roughText(found) : interpolate(text, values)],
      found
        ? [this.#toAnswer(choice, gettext("See why"), "primary"), ...this.#toNextMistake()]
        : [[gettext("Try another move"), () => this.#tryBoard?.restart(), "primary"], this.#toAnswer(choice)],
    );
  }

  /** @type {(head: Child[], sentences: Child[], actions: Action[]) => void} */
  #write(head, sentences, actions) {
    const { line, count, caption } = this.#replay;
    const spaced = (/** @type {Child[]} */ parts) => parts.flatMap((part) => (part ? [part, " "] : []));
    fill(
      caption,
      el("p", { class: "note-head" }, spaced([el("b", null, placeText(line, count)), ...head])),
      el("p", null, spaced(sentences)),
    );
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
