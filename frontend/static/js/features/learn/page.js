/** Leads the player through the guided tables, one move at a time. */

import { marksFor } from "../../board/move-description.js";
import { play } from "../../game/rules.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { preferences, setPreferences } from "../../player/preferences.js";
import { PracticeTable } from "../../practice/practice-table.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { lessons } from "./lessons.js";

/** @import {Move, Table} from "../../game/rules.js" */

/** The first game's notes on these rules would only repeat the guided tables. */
const COVERED = ["base", "wrap", "column", "refill"];

const all = lessons();
let [lesson, step, start] = [0, 0, all[0].table];

const screen = new PracticeTable(start, (tried) => showStep(step + 1, tried.reduce(play, start)), {
  refusal: (table, move) =>
    move !== wantedOn(table) && gettext("That is allowed in a game. Here, play the marked card."),
  onShow: mark,
});

/** @type {(table: Table) => Move | undefined} */
function wantedOn(table) {
  const moves = all[lesson].steps[step]?.[0] ?? [];
  return moves.find((_, made) => moves.slice(0, made).reduce(play, start).turned === table.turned);
}

function mark(/** @type {Table} */ table) {
  // The board shows the table after a card move before the next step begins.
  const move = table.talon === start.talon && table.columns === start.columns ? wantedOn(table) : undefined;
  screen.tryBoard.input.suggest(move ? marksFor(table, move) : {});
}

/** The table's number is in the address, so a reload stays on it. */
function showLesson(/** @type {number} */ index) {
  lesson = all[index] ? index : 0;
  history.replaceState(null, "", `#${lesson + 1}`);
  const place = interpolate(gettext("%(number)s of %(all)s"), { number: lesson + 1, all: all.length });
  screen.name(gettext("Guided tables"), place);
  showStep(0, all[lesson].table, "jump");
}

/** @type {(index: number, table: Table, transition?: "move" | "jump") => void} */
function showStep(index, table, transition = "move") {
  [step, start] = [index, table];
  const { title, steps, done } = all[lesson];
  const isLast = lesson === all.length - 1;
  const next = (/** @type {string} */ label, kind = "") =>
    !isLast && actionButton(label, () => showLesson(lesson + 1), { kind });
  if (steps[step]) {
    screen.tryBoard.open(table, transition);
    screen.say({ title }, [steps[step][1]]);
    const back = lesson > 0 && actionButton(gettext("Back"), () => showLesson(lesson - 1));
    return screen.offer([back, next(gettext("Skip"))]);
  }
  screen.tryBoard.show(table);
  screen.say({ title, tone: "good" }, [done]);
  if (!isLast) return screen.offer([next(gettext("Next table"), "primary")], true);
  setPreferences({ taught: [...new Set([...preferences.taught, ...COVERED])] });
  const leave = [
    linkButton(gettext("Try a puzzle"), "/puzzles"),
    linkButton(gettext("Play a game"), "/", { kind: "primary" }),
  ];
  screen.offer(leave, true);
}

const showFromAddress = () => showLesson(Number(location.hash.slice(1)) - 1);
addEventListener("hashchange", showFromAddress);
showFromAddress();
