// The panel that appears when a game ends or is stuck. It is not modal, so the table and its tools stay usable.

import { animationScale } from "../../board/board.js";
import { celebrate } from "../../board/celebration.js";
import { deadColumn } from "../../game/analysis.js";
import { byId, el, fill, icon, iconButton } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { deadColumnText, outcomeOf } from "./outcomes.js";
import { allowOnlyWords, chooseActions } from "./panel-actions.js";
import { placeStuckPanel } from "./stuck-position.js";

/** @import {PanelAction} from "../../../../types/modes.js" */
/** @import {Change, GameSession} from "../session/game-session.js" */

const IGNORE_TAPS_MS = 700;
const WIN_DELAY_MS = 900;
/** Used where the panel would hide the celebration. */
const LONG_WIN_DELAY_MS = 3200;

export class OutcomePanel {
  #panel = byId("panel");
  #message = byId("message");
  /** What the panel shows now, so that it is drawn again only when that changes. */
  #drawn = { title: "", facts: "" };
  #dismissed = false;
  #wasWon = false;
  /** @type {(() => void) | undefined} */
  #stopCelebrating;
  /** @type {Animation | undefined} */
  #fade;
  /** @type {Animation | undefined} */
  #tapDelay;
  #context;
  #prompts;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("../session/mode-handles.js").ModeHandles} modes
   * @param {import("../notices/prompts.js").Prompts} prompts
   * @param {() => unknown} rewind
   */
  constructor(screen, modes, prompts, rewind) {
    const [panel, message] = [this.#panel, this.#message];
    this.#context = { screen, modes, rewind };
    this.#prompts = prompts;
    modes.redrawPanel = () => {
      this.#drawn.facts = "";
      this.#update();
    };
    screen.onChange((change, session) => {
      this.#warnOfBlockedColumn(change, session);
      this.#onChange(change, session);
    });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#skipFade());
    const scrollToMessage = () => panel.contains(message) && message.scrollIntoView({ block: "nearest" });
    new MutationObserver(scrollToMessage).observe(message, { childList: true });
    new MutationObserver(() => this.#update()).observe(byId("prompt"), { childList: true });
    const place = () => placeStuckPanel(panel, screen.board);
    new ResizeObserver(place).observe(panel);
    screen.board.onResize.add(() => queueMicrotask(place));
    panel.addEventListener("keydown", ({ key }) => key === "Escape" && this.#dismiss());
    byId("reopen").addEventListener("click", () => {
      this.#dismissed = false;
      this.#update();
    });
  }

  /** @type {(change: Change, session: GameSession) => void} Outside a contest, it warns while one undo still helps. */
  #warnOfBlockedColumn(change, session) {
    if (change.kind !== "play" || session.game.competing || deadColumn(change.before)) return;
    const dead = deadColumn(session.table);
    if (dead && !outcomeOf(session, this.#context))
      this.#prompts.show({
        symbol: "warning",
        text: deadColumnText(dead),
        from: [String(dead.column)],
        counts: { [dead.column]: Infinity },
      });
  }

  /** @type {(change: Change, session: GameSession) => void} */
  #onChange({ kind }, { status, mode, game }) {
    const { board, finishSteps } = this.#context.screen;
    const won = status === "won" && !finishSteps.length;
    const celebrates = won && !this.#wasWon && kind !== "open" && animationScale();
    this.#wasWon = won;
    if (kind === "open" || !won) this.#stopCelebrating?.();
    if (kind === "open") this.#drawn.title = "";
    // The stock view and Chances first give their room back, because a later change of size would stop the show.
    if (celebrates)
      queueMicrotask(() => {
        board.refit();
        this.#stopCelebrating = celebrate(board, Boolean(mode?.isGrandWin?.(game)));
      });
    this.#update();
    if (celebrates) this.#fadeIn();
    else if (kind === "open") this.#fade?.cancel();
  }

  #update() {
    const [panel, message] = [this.#panel, this.#message];
    const { session, finishSteps, board } = this.#context.screen;
    if (!session) return;
    const waitsForMode = !session.mode && !session.gone;
    const outcome = finishSteps.length || waitsForMode ? null : outcomeOf(session, this.#context);
    const { state, competing, contests } = session.game;
    const { title = "", text, note, figures, actions } = outcome ?? {};
    const facts = JSON.stringify([
      state,
      competing,
      contests,
      session.access,
      text,
      note,
      figures,
      actions?.length,
    ]);
    // A stock turn can leave the game stuck, and some of the panel's actions wait for the server to say so.
    if (outcome && title !== this.#drawn.title) queueMicrotask(() => session.outbox.flush());
    if (title !== this.#drawn.title) this.#dismissed = false;
    if (outcome && (title !== this.#drawn.title || facts !== this.#drawn.facts)) this.#draw(outcome, session);
    this.#drawn = { title, facts };

    // A prompt from the coach replaces the stuck panel.
    const shown =
      Boolean(outcome) && !this.#dismissed && !(outcome?.kind === "stuck" && this.#prompts.showing);
    const [appears, hadFocus] = [shown && panel.hidden, panel.contains(document.activeElement)];
    panel.hidden = !shown;
    // The message line moves into the panel, which would otherwise cover it.
    if (shown && !panel.contains(message)) panel.querySelector(".panel-actions")?.before(message);
    if (!shown && panel.contains(message)) byId("prompt").after(message);
    byId("reopen").hidden = shown || !outcome || this.#prompts.showing;
    if (outcome) byId("reopen").textContent = title;
    placeStuckPanel(panel, board);
    if (appears) this.#ignoreTaps(IGNORE_TAPS_MS);
    if (appears && !document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
    else if (hadFocus && !shown) board.piles.stock.focus();
  }

  /** @type {(outcome: import("./outcomes.js").Outcome, session: GameSession) => void} */
  #draw({ kind, symbol, title, text, note, figures, actions }, session) {
    const panel = this.#panel;
    const body = el("div", { class: "panel-extra stack" });
    allowOnlyWords(body);
    /** @type {PanelAction[]} */
    const added = [];
    const addAction = (/** @type {PanelAction} */ action) => added.push(action);
    if (!session.gone && (kind === "stuck" || session.game.status !== "playing"))
      for (const draw of this.#context.modes.hooks.panel) draw({ kind, body, addAction });
    const close = iconButton("down", gettext("Look at the table"), () => this.#dismiss());
    const heading = [icon(symbol), el("h2", { id: "panel-title" }, title), close];
    const figure = (/** @type {string[]} */ [name, value]) =>
      el("div", null, el("dt", null, name), el("dd", null, value));
    const buttons = chooseActions(actions, added).map((action, index) => this.#button(action, index === 0));
    const hadFocus = panel.contains(document.activeElement);
    panel.dataset.kind = kind;
    fill(
      panel,
      el("div", { class: "panel-head" }, heading),
      el("p", { id: "panel-text" }, note ? `${text} ${note}` : text),
      figures && el("dl", { class: "panel-figures" }, figures.map(figure)),
      body,
      panel.contains(this.#message) && this.#message,
      el("div", { class: "panel-actions" }, buttons),
    );
    if (hadFocus) panel.focus();
  }

  #button(/** @type {PanelAction} */ action, /** @type {boolean} */ primary) {
    const props = { class: primary ? "button primary" : "button" };
    const face = [action.icon && icon(action.icon), action.label];
    if ("href" in action) return el("a", { ...props, href: action.href }, face);
    return el("button", { ...props, onclick: () => this.#context.screen.run(action.run) }, face);
  }

  #dismiss() {
    this.#dismissed = true;
    this.#update();
    byId("reopen").focus();
  }

  /**
   * The panel appears over the stock, so a tap meant for the stock must not press New game. An empty animation
   * times this, so that it runs on the same clock as the fade: a timer would drift from it on a busy page.
   */
  #ignoreTaps(/** @type {number} */ ms) {
    if (this.#tapDelay) this.#tapDelay.onfinish = null;
    this.#panel.classList.add("ignores-taps");
    this.#tapDelay = new Animation(new KeyframeEffect(null, null, ms));
    this.#tapDelay.onfinish = () => this.#panel.classList.remove("ignores-taps");
    this.#tapDelay.play();
  }

  /** After a win, the panel waits so that the celebration is seen first. */
  #fadeIn() {
    const coversCards = this.#panel.offsetHeight > 0.5 * this.#context.screen.board.root.clientHeight;
    const delay = coversCards ? LONG_WIN_DELAY_MS : WIN_DELAY_MS;
    this.#fade = this.#panel.animate({ opacity: [0, 1] }, { delay, duration: 300, fill: "backwards" });
    this.#ignoreTaps(delay + 200);
  }

  #skipFade() {
    // An early tap may be left over from the moves that won the game.
    if (this.#fade?.playState !== "running" || Number(this.#fade.currentTime) < WIN_DELAY_MS) return;
    this.#fade.finish();
    // If the panel already takes taps, this one may be on a button, and must count.
    if (this.#panel.classList.contains("ignores-taps")) this.#ignoreTaps(IGNORE_TAPS_MS);
  }
}
