// A first-timer's round: a prompt for each rule as it comes up, and a mark on a move if the player hesitates.

import { cardName } from "../../board/labels.js";
import { marksFor } from "../../board/move-description.js";
import { movingCards, TURN } from "../../game/rules.js";
import { byId } from "../../lib/dom.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { RaceFeed } from "../races/feed.js";
import { waitingLobby } from "../races/practice.js";
import { colourOf } from "../races/seats.js";
import { contested, lessonOf, nextLesson, usefulMoves } from "./lessons.js";
import { isOut } from "./rules.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Lesson} from "./lessons.js" */
/** @import {Round} from "./rules.js" */
/** @import {DemonScreen} from "./screen.js" */

const HESITATION_MS = 3000;
const REMARK_MS = 6000;

/** @returns {Record<Lesson, string>} */
const lessonTexts = () => ({
  ace: gettext("Any Ace starts a foundation. Tap your %(card)s."),
  shared: gettext("You may build on anyone’s foundation. Tap your %(card)s."),
  column: gettext("Columns build down in alternating colours. Tap your %(card)s."),
  stock: gettext("That card fits. Tap your %(card)s."),
});

/** @type {(table: Table, next: {lesson: Lesson, move: Move}) => string} */
function lessonText(table, { lesson, move }) {
  if (move === TURN) return gettext("Nothing fits? Tap the stock until a card comes up that does.");
  return interpolate(lessonTexts()[lesson], { card: cardName(movingCards(table, move)[0]) });
}

function goalText(/** @type {number} */ count) {
  const text = ngettext(
    "Empty your reserve to end the round: %(count)s card to go.",
    "Empty your reserve to end the round: %(count)s cards to go.",
    count,
  );
  return interpolate(text, { count });
}

/** The lobby's socket keeps the player's seat online, and calls them back if the match starts. */
function watchLobby(/** @type {string} */ id) {
  const onRace = (/** @type {{status: string}} */ { status }) =>
    status !== "waiting" && location.replace(`/races/${id}`);
  new RaceFeed(id, { onRace, onStatus() {} }).connect();
}

export function connectPractice(/** @type {DemonScreen} */ screen) {
  if (!screen.match.practice) return;
  const lobby = waitingLobby();
  if (lobby) watchLobby(lobby);
  /** @type {Set<Lesson>} */
  const learned = new Set();
  let [movedAt, remarkTimer, marked] = [performance.now(), 0, ""];

  function advise(/** @type {number} */ seat) {
    const { round } = screen;
    const table = round.tables[seat];
    const next = nextLesson(round, seat, learned);
    screen.prompt(next ? lessonText(table, next) : goalText(table.reserve.length));
    const hesitates = performance.now() - movedAt > HESITATION_MS;
    const move = next?.move ?? (hesitates ? usefulMoves(round, seat)[0] : undefined);
    if (marked === (move ?? "")) return;
    marked = move ?? "";
    screen.input?.suggest(move ? marksFor(table, move) : {});
  }

  function remarkOnContest(/** @type {Round} */ before) {
    const { match, round, seat } = screen;
    const first = contested(before, round);
    if (!first) return;
    const text =
      first.seat === seat
        ? gettext("You were first with the %(card)s, so the computer is too late with its own.")
        : gettext("Too late for your %(card)s: the computer played its own first.");
    const look = `too-late ${colourOf(match, match.seats[first.seat])}`;
    screen.showMessage(interpolate(text, { card: cardName(first.card) }), true, look);
    clearTimeout(remarkTimer);
    remarkTimer = setTimeout(() => byId("message").querySelector(".too-late")?.remove(), REMARK_MS);
  }

  screen.onChange((change) => {
    const { seat, match, round } = screen;
    if (seat === null || match.round.over || isOut(round)) {
      screen.input?.suggest({});
      return screen.prompt("");
    }
    // A turn teaches nothing until it gives a card, and the marks stay on so that no card is turned past.
    if (change.kind === "play" && change.move !== TURN) {
      const lesson = lessonOf(change.before, seat, change.move);
      if (lesson) learned.add(lesson);
      movedAt = performance.now();
    }
    // Drawing the cards may have taken the marks off.
    if (change.kind !== "tick") marked = "stale";
    if ("before" in change) remarkOnContest(change.before);
    if (change.kind !== "seated") advise(seat);
  });
}
