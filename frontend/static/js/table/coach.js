// Hint, "Can I still win?" and Rewind. The server's solver answers; this shows what it said.

import { moveText, pointAt } from "../board/move-description.js";
import { UNDO } from "../game/history.js";
import { play, TURN } from "../game/rules.js";
import { byId } from "../lib/dom.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { patiently } from "../net/retry.js";
import { dealAnother } from "./game-actions.js";
import { hooks } from "./mode-handles.js";
import { cancelChoice } from "./move-input.js";
import { showPrompt } from "./prompt.js";
import { attempt, onChange, say, stage } from "./table-screen.js";

/** @import {Sitting} from "./game-session.js" */
/** @typedef {import("../../../types/api.js").components["schemas"]} Schemas */

/** @type {{sitting: Sitting, advice: Schemas["Hint"]} | null} A hint whose turns of the stock are being followed. */
let guiding = null;
let asking = false;
/** @type {WeakMap<Sitting, () => unknown>} Answers that came after the player had gone to another game. */
const owed = new WeakMap();

/**
 * Asking marks the game, so an answer is always delivered: if the player has moved meanwhile, it asks again.
 * @param {"hint" | "review"} question
 * @param {(answer: any, sitting: Sitting) => unknown} use
 * @param {boolean} [agreed] the mode's warning has been given already
 */
async function ask(question, use, agreed = false) {
  const { sitting } = stage;
  if (!sitting?.canMove || asking || hooks.coachOff) return;
  asking = true;
  cancelChoice();
  let answer;
  try {
    if (agreed || (await hooks.beforeCoach())) answer = await answerFor(sitting, question);
  } finally {
    asking = false;
  }
  if (!answer) return;
  if (stage.sitting !== sitting) owed.set(sitting, () => ask(question, use, true));
  else if (sitting.canMove) await use(answer, sitting);
}

/** @type {(sitting: Sitting, question: string) => Promise<unknown>} About the table as it stands when it comes. */
async function answerFor(sitting, question) {
  const thinking = gettext("The coach is thinking…");
  const stillWanted = () => stage.sitting === sitting && sitting.canMove;
  const sayThinking = () => stillWanted() && say(thinking, true);
  // The table shows no winning line, and being sent one would mark later games on this deal too.
  const body = question === "review" ? { lines: false } : {};
  const timer = setTimeout(sayThinking, 300);
  let [answer, version] = [null, -1];
  const request = async () => {
    await sitting.saved();
    version = sitting.version;
    if (stillWanted()) answer = await api("POST", `/games/${sitting.game.id}/${question}`, body);
  };
  try {
    while (stillWanted() && version !== sitting.version) await patiently(request, sayThinking);
    return answer;
  } finally {
    clearTimeout(timer);
    if (answer && !sitting.game.assisted) sitting.refresh();
    if (byId("message").textContent === thinking) say("");
  }
}

onChange(({ kind }, sitting) => {
  const deliver = kind === "open" && owed.get(sitting);
  if (deliver && owed.delete(sitting)) attempt(deliver);
});

export const hint = () =>
  ask("hint", (/** @type {Schemas["Hint"]} */ advice, sitting) => {
    // Only the review knows whether there is a winnable position to go back to.
    if (advice.verdict === "lost") return ask("review", tellOutlook, true);
    if (!advice.moves.length) return say(gettext("The coach can find no move here."));
    guide(sitting, advice);
  });

/** @type {(sitting: Sitting, advice: Schemas["Hint"]) => void} */
function guide(sitting, advice) {
  const { moves, guess, why } = advice;
  const count = moves.length - 1;
  const table = moves.slice(0, -1).reduce(play, sitting.table);
  const move = moveText(table, moves[count]);
  const turns = ngettext("Turn the stock once.", "Turn the stock %(count)s times.", count);
  const doubt = guess ? gettext("This is only a guess: the coach is not sure that the game can be won.") : "";
  const then = count ? interpolate(gettext("Then: %(move)s"), { move }) : "";
  showPrompt({
    symbol: "hint",
    title: count ? interpolate(turns, { count }) : move,
    text: [then, why, doubt].join(" ").trim(),
    ...(count ? { from: ["stock"] } : pointAt(table, moves[0])),
  });
  guiding = count ? { sitting, advice } : null;
}

onChange((change, sitting) => {
  if (!guiding || change.kind !== "play") return;
  const { advice } = guiding;
  const followed = guiding.sitting === sitting && change.entries.join() === TURN;
  guiding = null;
  if (followed && sitting.version === advice.version + 1) {
    guide(sitting, { ...advice, version: sitting.version, moves: advice.moves.slice(1) });
  }
});

export const canIWin = () => ask("review", tellOutlook);

/** @type {(review: Schemas["Review"], sitting: Sitting) => void} */
function tellOutlook(review, sitting) {
  if (review.verdict === "winnable") {
    showPrompt({ symbol: "check", title: gettext("Yes."), text: gettext("This game can still be won.") });
  } else if (review.verdict === "unknown") {
    const text = gettext("The coach found neither a win nor a proof that there is none.");
    showPrompt({ symbol: "scales", title: gettext("Not sure."), text });
  } else if (review.last_winnable === null) {
    tellNoWayBack(review, sitting);
  } else {
    tellLost();
  }
}

function tellLost() {
  showPrompt({
    symbol: "scales",
    title: gettext("No win is left from here."),
    text: gettext("Rewind goes back to the last position that could be won."),
    action: { label: gettext("Rewind"), run: () => attempt(rewind) },
  });
}

/** @type {(review: Schemas["Review"], sitting: Sitting) => void} */
function tellNoWayBack({ deal }, sitting) {
  const title =
    deal === "lost" ? gettext("This deal could not be won.") : gettext("No win is left from here.");
  const text =
    deal === "lost"
      ? gettext("It was nothing you did. See how many cards you can bring home, or take another.")
      : gettext("The coach found no win earlier in the game either.");
  showPrompt({
    symbol: "scales",
    title,
    text,
    action: { label: gettext("New deal"), run: () => dealAnother(sitting) },
  });
}

export const rewind = () =>
  ask("review", (/** @type {Schemas["Review"]} */ review, sitting) => {
    if (review.last_winnable === null) return tellNoWayBack(review, sitting);
    const count = review.moves.length - review.last_winnable;
    sitting.play(Array(count).fill(UNDO));
    const title = interpolate(ngettext("Back %(count)s move.", "Back %(count)s moves.", count), { count });
    showPrompt({ symbol: "rewind", title, text: gettext("From here the game can be won.") });
  });
