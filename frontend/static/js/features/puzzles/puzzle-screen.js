/** One puzzle after another: it asks, sends the answer, and shows why it was right or wrong. */

import { connectStockView } from "../../board/input/stock-view-input.js";
import { describeMoves } from "../../board/move-description.js";
import { StockView } from "../../board/stock-view.js";
import { play, TURN } from "../../game/rules.js";
import { turnsToReach } from "../../game/stock.js";
import { byId, el, fill, icon } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { addressOf, kindOf, nextPuzzle } from "../../practice/next-puzzle.js";
import { tableFromJson } from "../../practice/position.js";
import { PracticeTable } from "../../practice/practice-table.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { shareText } from "../../widgets/clipboard.js";
import { openDialog } from "../../widgets/dialog.js";
import { allMoves, chancesText, ratingText, returnSentence, returnText } from "./words.js";

/** @import {Move} from "../../game/rules.js" */
/** @import {Puzzle} from "../../practice/next-puzzle.js" */
/** @import {Answer} from "./words.js" */

const LOOK_MS = 700;
const ARROW_MS = 1000;

export class PuzzleScreen {
  #stock = new StockView(byId("stock-panel"));
  #restart = el(
    "button",
    { ...iconOnly(gettext("Start again"), ""), onclick: () => this.#table.tryBoard.restart() },
    icon("undo"),
  );
  #hasVerdict = false;
  #puzzle;
  #start;
  #table;

  constructor(/** @type {Puzzle} */ puzzle) {
    this.#puzzle = puzzle;
    this.#start = tableFromJson(puzzle.table);
    this.#table = new PracticeTable(this.#start, (tried) => this.#send(tried), {
      alwaysAsk: true,
      onShow: (table) => {
        // A tap in the view starts again, so that turning past a card never loses it.
        this.#stock.show(table, [], table.talon === this.#start.talon ? this.#start : table);
        this.#restart.hidden = table === this.#start;
        this.#warnOfLostCards(table);
      },
    });
    const { tryBoard } = this.#table;
    connectStockView(this.#stock, tryBoard.input, (count) => tryBoard.turn(count));
    this.#open(puzzle);
  }

  #open(/** @type {Puzzle} */ puzzle) {
    this.#puzzle = puzzle;
    this.#start = tableFromJson(puzzle.table);
    this.#hasVerdict = false;
    this.#name(puzzle.game ? gettext("From your game") : gettext("Puzzle"));
    fill(byId("bar-action"), puzzle.game ? reviewLink(puzzle.game) : shareButton(puzzle));
    byId("stock-panel").style.setProperty("--cards", String(this.#start.talon.length));
    byId("table").dataset.puzzle = puzzle.id;
    this.#table.tryBoard.open(this.#start);
    this.#table.say({ title: gettext("What is the best move?") }, [
      puzzle.game && gettext("You went wrong on this table."),
      gettext(
        "Move one card, or a whole column. You may turn the stock first, or tap a card in the stock view to turn to it.",
      ),
    ]);
    this.#table.offer([!puzzle.game && this.#nextButton(gettext("Skip"), ""), this.#restart]);
  }

  #warnOfLostCards(/** @type {import("../../game/rules.js").Table} */ table) {
    const start = this.#start;
    const turnedOver = this.#table.tryBoard.takesMoves && table.turned < start.turned;
    if (turnedOver && turnsToReach(table).size < turnsToReach(start).size)
      this.#table.tryBoard.tell(
        gettext("Some cards of the last pass will not come up again, unless you start again."),
      );
  }

  #name(/** @type {string} */ title) {
    this.#table.name(title, interpolate(gettext("Draw %(count)s"), { count: this.#start.draw }));
  }

  async #send(/** @type {Move[]} */ moves, again = false) {
    const puzzle = this.#puzzle;
    this.#table.tryBoard.show(moves.reduce(play, this.#start));
    this.#table.say({ title: gettext("Checking…") }, []);
    this.#table.offer([]);
    const seen = this.#table.pause(LOOK_MS);
    /** @type {Answer | ApiError} */
    const answer = await api("POST", `/puzzles/${puzzle.id}/answer`, { moves }).catch(asApiError);
    if (puzzle !== this.#puzzle) return;
    if (answer instanceof ApiError) return this.#showFailure(answer, moves);
    // The first try may have arrived, and only its reply been lost.
    answer.counted ||= again && !this.#hasVerdict;
    this.#hasVerdict = true;
    this.#name(puzzle.theme_name);
    if (answer.solved) return this.#showRight(answer, moves);
    await seen;
    this.#showWrong(answer);
  }

  /** @type {(error: ApiError, moves: Move[]) => void} */
  #showFailure(error, moves) {
    this.#table.say({ title: gettext("Your answer was not checked"), tone: "bad" }, [error.message]);
    const again = actionButton(gettext("Try again"), () => this.#send(moves, true), { kind: "primary" });
    this.#table.offer([error.temporary ? again : allPuzzlesLink()], true);
  }

  /** What an answer did, for the corner of the note. */
  #aside(/** @type {Answer} */ answer) {
    if (this.#puzzle.game) return returnText(answer);
    return answer.counted ? ratingText(answer) : gettext("Not rated again");
  }

  #showWrong(/** @type {Answer} */ answer) {
    const { moves, why } = answer.options[answer.option];
    this.#table.tryBoard.restart();
    this.#table.arrows.show([{ kind: "played", moves }]);
    this.#table.say({ title: gettext("No. Try again"), tone: "bad", aside: this.#aside(answer) }, [
      why,
      chancesText(answer),
    ]);
    const show = actionButton(gettext("Show me"), () => this.#showAnswer(answer));
    this.#table.offer([show, this.#nextButton(gettext("Next puzzle"), ""), this.#restart]);
  }

  /** @type {(answer: Answer, tried: Move[]) => void} */
  #showRight(answer, tried) {
    const option = answer.options[answer.option];
    this.#table.say({ title: gettext("You found it"), tone: "good", aside: this.#aside(answer) }, [
      option.why,
      !this.#puzzle.game && returnSentence(answer),
    ]);
    this.#offerNext(answer, option);
    // Another gap, or extra turns, may leave a table on which the sequel's moves are not legal.
    const reached = JSON.stringify(tried.reduce(play, this.#start));
    if (reached === JSON.stringify(option.moves.reduce(play, this.#start)))
      this.#playOn(option.moves, option);
    else this.#playOn([], option);
  }

  #showAnswer(/** @type {Answer} */ answer) {
    const [best] = answer.options;
    this.#table.say({ title: gettext("The best move"), aside: this.#aside(answer) }, [
      ...describeMoves(this.#start, best.moves),
      best.why,
      !this.#puzzle.game && returnSentence(answer),
    ]);
    this.#offerNext(answer, best);
    this.#playOn([], best);
  }

  /** @type {(answer: Answer, option: Answer["options"][0]) => void} */
  #offerNext(answer, option) {
    const list = () => openDialog({ title: gettext("All moves"), body: allMoves(this.#start, answer) });
    const buttons = [
      actionButton(gettext("All moves"), list),
      actionButton(gettext("Replay"), () => void this.#playOn([], option)),
      this.#nextButton(gettext("Next puzzle"), "primary"),
    ];
    this.#table.offer(buttons, true);
  }

  /**
   * Plays the rest of a right answer and the moves that follow it, each after its arrow.
   * @type {(made: Move[], option: Answer["options"][0]) => Promise<void>}
   */
  async #playOn(made, { moves, sequel }) {
    const { tryBoard, arrows } = this.#table;
    let table = made.reduce(play, this.#start);
    tryBoard.show(table);
    byId("table").dataset.playing = "true";
    for (const move of [...moves, ...sequel].slice(made.length)) {
      if (move !== TURN) {
        if (table !== tryBoard.board.table) {
          await this.#table.pause(LOOK_MS);
          tryBoard.show(table);
        }
        await this.#table.pause(LOOK_MS / 2);
        arrows.show([{ kind: "better", moves: [move] }]);
        await this.#table.pause(ARROW_MS);
      }
      table = play(table, move);
      if (move !== TURN) tryBoard.show(table);
    }
    byId("table").dataset.playing = "false";
  }

  /** @type {(label: string, kind: string) => HTMLElement} */
  #nextButton(label, kind) {
    return actionButton(label, () => this.#goOn(), { kind });
  }

  async #goOn() {
    const [kind, { tryBoard }] = [kindOf(this.#puzzle), this.#table];
    const wasAsking = tryBoard.takesMoves;
    tryBoard.show(tryBoard.board.table ?? this.#start); // no answer may be sent meanwhile
    const puzzle = await nextPuzzle(kind).catch(asApiError);
    if (!(puzzle instanceof ApiError)) {
      const same = puzzle.id === this.#puzzle.id;
      // Back leads to where the player came from, and not through every puzzle.
      history.replaceState(null, "", addressOf(puzzle, kind));
      this.#open(puzzle);
      if (same) tryBoard.tell(gettext("This is the only puzzle that is left."));
      return;
    }
    if (puzzle.status !== 404) {
      if (wasAsking) tryBoard.restart();
      return tryBoard.tell(puzzle.message);
    }
    this.#table.say({ title: gettext("That is all for now") }, [puzzle.message]);
    this.#table.offer([allPuzzlesLink()], true);
  }
}

function asApiError(/** @type {unknown} */ error) {
  if (error instanceof ApiError) return error;
  throw error;
}

const allPuzzlesLink = () => linkButton(gettext("All puzzles"), "/puzzles", { kind: "primary" });

const iconOnly = (/** @type {string} */ label, kind = "quiet") => ({
  class: `button ${kind} icon-only`,
  "aria-label": label,
  title: label,
});

const reviewLink = (/** @type {string} */ game) =>
  el("a", { ...iconOnly(gettext("Review the game")), href: `/games/${game}/review` }, icon("review"));

function shareButton(/** @type {Puzzle} */ puzzle) {
  const text = gettext("A Canfield puzzle: what is the best move?");
  const onclick = () => shareText({ text, url: location.origin + addressOf(puzzle) });
  return el("button", { ...iconOnly(gettext("Share this puzzle")), onclick }, icon("share"));
}
