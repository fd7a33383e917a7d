// The panel that rises when a game ends or is stuck. It is not modal: the table and its tools stay within reach.

import { pace } from "../board/board.js";
import { celebrate } from "../board/celebration.js";
import { deadColumn } from "../game/analysis.js";
import { byId, el, fill, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { LAST_LEVEL } from "./game-actions.js";
import { hooks } from "./mode-handles.js";
import { lazily } from "./navigation.js";
import { outcomeOf, whyDead } from "./outcomes.js";
import { isPrompting, showPrompt } from "./prompt.js";
import { attempt, board, onChange, stage } from "./table-screen.js";

/** @import {PanelAction} from "./mode-handles.js" */
/** @import {Outcome} from "./outcomes.js" */
/** @import {Sitting} from "./game-session.js" */

const ARRIVING_MS = 700;
const APPLAUSE_MS = 900;
/** Where the panel would hide the celebration, it waits longer. */
const LONG_APPLAUSE_MS = 3200;

const [panel, message] = [byId("panel"), byId("message")];
/** What the panel now says, so that it is drawn again only when that changes. */
let drawn = { title: "", facts: "" };
let dismissed = false;
let wasWon = false;
let arriving = 0;
/** @type {(() => void) | undefined} */
let stopCelebrating;
/** @type {Animation | undefined} */
let applause;

function control(/** @type {PanelAction} */ action, /** @type {boolean} */ primary) {
  const props = { class: primary ? "button primary" : "button" };
  const face = [action.icon && icon(action.icon), action.label];
  if ("href" in action) return el("a", { ...props, href: action.href }, face);
  return el("button", { ...props, onclick: () => attempt(action.run) }, face);
}

/** @type {(outcome: Outcome, sitting: Sitting) => void} */
function draw({ kind, symbol, title, text, figures, actions, footer }, sitting) {
  const [body, friends] = [el("div", { class: "panel-extra" }), el("div", { class: "panel-extra" })];
  const confirmed = sitting.game.status !== "playing";
  if (!sitting.gone && (kind === "stuck" || confirmed)) {
    hooks.drawPanel({
      kind,
      body,
      addAction: (action) => (action.primary ? actions.unshift(action) : actions.push(action)),
    });
  }
  if ((confirmed || (kind === "stuck" && sitting.game.stuck)) && sitting.access === "own") {
    const { signal } = hooks;
    lazily(
      () => import("../challenges/mode.js"),
      ({ addTo }) => addTo(friends, sitting, signal),
    );
  }
  const close = {
    class: "button quiet icon-only",
    "aria-label": gettext("Look at the table"),
    onclick: dismiss,
  };
  const figure = (/** @type {string[]} */ [name, value]) =>
    el("div", null, el("dt", null, name), el("dd", null, value));
  const hadFocus = panel.contains(document.activeElement);
  panel.dataset.kind = kind;
  fill(
    panel,
    el(
      "div",
      { class: "panel-head" },
      icon(symbol),
      el("h2", { id: "panel-title" }, title),
      el("button", close, icon("down")),
    ),
    el("p", { id: "panel-text" }, text),
    figures && el("dl", { class: "panel-figures" }, figures.map(figure)),
    body,
    panel.contains(message) && message,
    el(
      "div",
      { class: "panel-actions" },
      actions.map((action, index) => control(action, index === 0)),
    ),
    friends,
    footer,
  );
  if (hadFocus) panel.focus();
}

/** The panel rises over the stock, so a tap that was already on its way must not land on New deal. */
function ignoreTaps(/** @type {number} */ ms) {
  clearTimeout(arriving);
  panel.classList.add("arriving");
  arriving = setTimeout(() => panel.classList.remove("arriving"), ms);
}

function dismiss() {
  dismissed = true;
  update();
  byId("reopen").focus();
}

function update() {
  const { sitting } = stage;
  if (!sitting) return;
  const outcome = stage.toShow.length ? null : outcomeOf(sitting);
  const { game } = sitting;
  const title = outcome?.title ?? "";
  const facts = JSON.stringify([
    game.status,
    game.competing,
    game.stuck,
    sitting.access,
    outcome?.text,
    outcome?.figures,
    outcome?.actions.length,
  ]);
  if (title !== drawn.title) dismissed = false;
  if (outcome && (title !== drawn.title || facts !== drawn.facts)) draw(outcome, sitting);
  drawn = { title, facts };

  // The coach's answer to a stuck player takes the panel's place.
  const shown = Boolean(outcome) && !dismissed && !(outcome?.kind === "stuck" && isPrompting());
  const [appears, hadFocus] = [shown && panel.hidden, panel.contains(document.activeElement)];
  panel.hidden = !shown;
  // A message goes into the panel, which would otherwise hide it.
  if (shown && !panel.contains(message)) panel.querySelector(".panel-actions")?.before(message);
  if (!shown && panel.contains(message)) byId("prompt").after(message);
  byId("reopen").hidden = shown || !outcome || isPrompting();
  if (outcome) byId("reopen").textContent = outcome.title;
  if (appears) ignoreTaps(ARRIVING_MS);
  if (appears && !document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
  else if (hadFocus && !shown) board.piles.stock.focus();
}

hooks.redrawPanel = () => {
  drawn.facts = "";
  update();
};

// A column that has just been blocked is plain to see, so in friendly play it is pointed out while one undo mends it.
onChange((change, sitting) => {
  if (change.kind !== "play" || sitting.game.competing || deadColumn(change.before)) return;
  const dead = deadColumn(sitting.table);
  if (dead && !outcomeOf(sitting)) {
    showPrompt({ symbol: "warning", text: whyDead(dead), from: [String(dead.column)], whole: true });
  }
});

onChange(({ kind }, sitting) => {
  const won = sitting.status === "won" && !stage.toShow.length;
  const justWon = won && !wasWon && kind !== "open";
  wasWon = won;
  if (kind === "open" || !won) stopCelebrating?.();
  if (kind === "open") drawn.title = "";
  if (justWon && pace()) stopCelebrating = celebrate(board, sitting.game.level === LAST_LEVEL);
  update();
  if (justWon && pace()) applaud();
  else if (kind === "open") applause?.cancel();
});

/** The cards have the first word, unless the player is in a hurry. */
function applaud() {
  const delay = panel.offsetHeight > 0.55 * board.root.clientHeight ? LONG_APPLAUSE_MS : APPLAUSE_MS;
  applause = panel.animate({ opacity: [0, 1] }, { delay, duration: 300, fill: "backwards" });
  ignoreTaps(delay + 200);
}

function hurry() {
  // The taps that won the game may not have stopped yet.
  const waited = Number(applause?.currentTime);
  if (applause?.playState !== "running" || waited < APPLAUSE_MS) return;
  applause.finish();
  // Once the panel takes taps, this one may be on a button, and must count.
  if (panel.classList.contains("arriving")) ignoreTaps(ARRIVING_MS);
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, hurry);
new MutationObserver(() => panel.contains(message) && message.scrollIntoView({ block: "nearest" })).observe(
  message,
  {
    childList: true,
  },
);
new MutationObserver(update).observe(byId("prompt"), { childList: true });
panel.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
byId("reopen").addEventListener("click", () => {
  dismissed = false;
  update();
});
