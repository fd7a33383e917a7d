/** The review of one game: it asks the coach, and shows the answers around the replay. */

import { movesOf } from "../../game/history.js";
import { layOut } from "../../game/rules.js";
import { boot, ruleSet } from "../../lib/boot.js";
import { byId, el, fill } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { Replay } from "../../replay/replay.js";
import { actionButton } from "../../widgets/buttons.js";
import { chanceGraph, graphKey } from "./chance-graph.js";
import { Commentary } from "./commentary.js";
import { findingOf } from "./findings.js";
import { moveList } from "./move-list.js";
import { rewind } from "./rewind.js";
import { SideLine } from "./side-line.js";
import { Stage } from "./stage.js";

/** @import {Analysis} from "./chances.js" */
/** @import {Review} from "./findings.js" */

/** @type {(text: string, action?: HTMLElement | false) => void} The sentence at the top of the page. */
export function showSummary(text, action = false) {
  const hadFocus = byId("summary-action").contains(document.activeElement);
  fill(byId("summary"), text);
  fill(byId("summary-action"), action);
  if (hadFocus) byId("summary").focus();
}

export class ReviewPage {
  /** Called once the coach has analysed the game. */
  onAnalysis = () => {};
  /** @type {Analysis | undefined} */
  #analysis;
  /** @type {Review | undefined} */
  #review;
  /** @type {Review | undefined} The review with its winning line, once that has been asked for. */
  #lines;
  #showsWinningLine = false;
  #proofFailed = false;
  /** True until the player moves the replay. After that, an answer that arrives leaves it where it is. */
  #untouched;
  #key = graphKey();
  #game;
  #line;
  #warning;
  #replay;
  #stage;
  #commentary;
  #side;

  /**
   * @param {import("../../net/outbox.js").Game} game
   * @param {string} warning what it costs to watch the winning line
   */
  constructor(game, warning) {
    this.#game = game;
    this.#warning = warning;
    const opening = layOut(game.deck ?? game.seen ?? [], game.table.draw, ruleSet(game.rules));
    const replay = new Replay(opening);
    this.#replay = replay;
    this.#stage = new Stage(byId("stage"), byId("ruler"), opening);
    const side = new SideLine(game, replay);
    this.#side = side;
    this.#commentary = new Commentary(replay, this.#stage, side);
    const back = actionButton(gettext("Back to the game"), () => side.leave(), {
      kind: "side-exit",
      symbol: "undo",
    });
    replay.controls.prepend(back);
    byId("summary-row").after(side.chances.element);
    fill(byId("stage"), this.#commentary.element, replay.cards, replay.controls, this.#key);
    replay.onShow = () => {
      this.#untouched = false;
      byId("stage").classList.toggle("side-line", Boolean(side.branch));
      byId("stage").classList.toggle("winning-line", this.#showsWinningLine);
      side.afterShow();
      this.#commentary.show();
    };
    side.onChange = () => this.#commentary.show();
    side.onLeave = (stem) => this.#returnFrom(stem);
    // A jump to the fragment would add an entry to the history, where Back is the way out of a side line.
    byId("to-more").addEventListener("click", (event) => {
      event.preventDefault();
      byId("more").scrollIntoView();
      byId("more").focus({ preventScroll: true });
    });
    const moves = movesOf(game.line);
    this.#key.hidden = true;
    replay.load(moves, { at: game.status === "won" ? 0 : moves.length });
    this.#line = replay.line;
    this.#untouched = true;
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Asks both questions at once, so that a busy answer to one does not hold up the other. */
  ask() {
    if (this.#game.may[/** @type {"own"} */ (boot.access)].includes("review")) this.#side.enable();
    this.#commentary.show();
    return Promise.all([this.#analyse(), this.#game.status !== "won" && this.#prove()]);
  }

  #onKey(/** @type {KeyboardEvent} */ event) {
    if (document.querySelector("dialog[open]")) return;
    // On a pile, the arrows and Space belong to the cards.
    const onPile = /** @type {HTMLElement} */ (event.target).dataset?.pile;
    if (event.key === "Escape") this.#side.escape();
    else if (!onPile || event.key === "Home" || event.key === "End") this.#replay.onKey(event);
  }

  /** @type {(route: string, body: object, onWait?: () => void) => Promise<any>} */
  async #post(route, body, onWait = () => {}) {
    const request = () => api("POST", `/games/${this.#game.id}/${route}`, body);
    const answer = await retryWhileBusy(request, onWait, ["busy", "rate_limited"]);
    if (String(answer.moves) === String(this.#line.moves)) return answer;
    location.reload(); // the game went on elsewhere
    return new Promise(() => {});
  }

  async #analyse() {
    showSummary(gettext("The coach is going through the moves…"));
    const onWait = () => showSummary(gettext("The coach is busy, and will be with you in a moment."));
    /** @type {Analysis | void} */
    const analysis = await this.#post("analysis", {}, onWait).catch((error) =>
      showSummary(
        ...failure(error, () => Promise.all([this.#analyse(), this.#proofFailed && this.#prove()])),
      ),
    );
    if (!analysis) return;
    this.#analysis = analysis;
    this.onAnalysis();
    showSummary(analysis.summary.text);
    if (analysis.choices.length && analysis.calibrated) {
      const accuracy = formatPercent(analysis.accuracy / 100);
      fill(byId("accuracy"), interpolate(gettext("Accuracy %(accuracy)s"), { accuracy }));
    }
    fill(
      byId("moves"),
      moveList(analysis, this.#line, (count) => this.#goTo(count)),
    );
    byId("moves").hidden = false;
    if (this.#review) this.#showFinding(this.#review);
    if (this.#showsWinningLine) return;
    this.#commentary.analysis = analysis;
    if (this.#side.branch) return this.#commentary.show();
    const { count, playing } = this.#replay;
    this.#showPlayed(this.#untouched ? (analysis.summary.index ?? count) : count);
    if (playing) this.#replay.play();
  }

  async #prove() {
    this.#proofFailed = false;
    this.#showProof(el("p", null, gettext("The coach is looking for a win…")));
    this.#review = await this.#post("review", { lines: false }).catch((error) => {
      const [text, again] = failure(error, () => this.#prove());
      this.#proofFailed = true;
      this.#showProof(el("p", null, text), [again]);
      // A refusal is already at the top of the page.
      byId("proof").hidden = !again;
    });
    if (this.#review) this.#showFinding(this.#review);
  }

  #showFinding(/** @type {Review} */ review) {
    const playing = this.#game.status === "playing";
    const { title, text, at } = findingOf(review, this.#line, playing, this.#analysis);
    const { last_winnable, line_withheld } = review;
    const undos = playing && last_winnable !== null ? this.#line.moves.length - last_winnable : 0;
    const aboutLine = line_withheld
      ? gettext("The winning line is held back until the daily board has closed.")
      : this.#warning;
    const warning = last_winnable !== null && !this.#lines && el("p", null, aboutLine);
    this.#showProof(
      [el("h3", null, title), el("p", null, text), warning],
      [
        last_winnable !== null &&
          !line_withheld &&
          actionButton(gettext("Watch the winning line"), () => this.#showWinning(review), {
            symbol: "play",
          }),
        at !== undefined &&
          actionButton(gettext("Show that position"), () => this.#goTo(at), { symbol: "eye" }),
        undos > 0 &&
          actionButton(gettext("Rewind and play on"), () => rewind(this.#game, undos), { symbol: "rewind" }),
      ],
    );
  }

  /** @type {(words: HTMLElement | (HTMLElement | false)[], actions?: (HTMLElement | false)[]) => void} */
  #showProof(words, actions = []) {
    const hadFocus = byId("proof").contains(document.activeElement);
    byId("proof").hidden = false;
    fill(byId("finding"), words);
    fill(byId("proof-actions"), actions);
    if (hadFocus) byId("finding").focus({ preventScroll: true });
  }

  /** Shows a position of the game as it was played. */
  #goTo(/** @type {number} */ count) {
    this.#side.leave();
    if (this.#showsWinningLine) this.#showPlayed(count);
    this.#commentary.go(count);
  }

  /** Shows the game where these moves leave it. They may have gone some way along the winning line. */
  #returnFrom(/** @type {string[]} */ stem) {
    const hadFocus = byId("stage").contains(document.activeElement);
    const parted = stem.findIndex((move, count) => move !== this.#line.moves[count]);
    this.#showPlayed(parted < 0 ? stem.length : parted);
    if (hadFocus) this.#commentary.element.focus({ preventScroll: true });
  }

  #showPlayed(/** @type {number} */ at) {
    const analysis = this.#analysis;
    this.#showsWinningLine = false;
    Object.assign(this.#commentary, { analysis, otherActions: [] });
    this.#key.hidden = !analysis;
    this.#replay.load(this.#line.moves, { at, graph: analysis && chanceGraph(analysis, this.#line) });
  }

  /** The line is requested only now, because receiving it marks the player's later games on this deal as assisted. */
  async #showWinning(/** @type {Review} */ review) {
    this.#lines ??= await this.#post("review", { lines: true });
    this.#side.leave();
    const at = this.#lines?.last_winnable ?? 0;
    const moves = [...this.#line.moves.slice(0, at), ...(this.#lines?.better ?? this.#lines?.finish ?? [])];
    this.#showsWinningLine = true;
    this.#commentary.analysis = undefined;
    this.#commentary.otherActions = [[gettext("Back to the game"), () => this.#goTo(at)]];
    this.#key.hidden = true;
    this.#showFinding(review);
    this.#replay.load(moves, { at, mark: { at, label: gettext("Winning line") } });
    this.#commentary.go(at);
    this.#replay.play();
  }
}

/** @type {(error: unknown, again: () => unknown) => [text: string, action: HTMLElement | false]} */
function failure(error, again) {
  if (!(error instanceof ApiError)) throw error;
  return [error.message, error.temporary && actionButton(gettext("Try again"), again, { kind: "primary" })];
}
