/** The graph as text: the mistakes and the luck, each a way to its position, and then a table of every move. */

import { el } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { hadLuck, isMistake, judged } from "./chances.js";
import { badge } from "./commentary.js";
import { changeText, gradeName, knowledgeText, luckName, luckText, moveName, playedText } from "./words.js";

/** @import {Analysis, Choice} from "./chances.js" */
/** @import {Line} from "../../replay/line.js" */

/** @type {(analysis: Analysis, line: Line, go: (count: number) => void) => (HTMLElement | false)[]} */
export function moveList(analysis, line, go) {
  const choices = judged(analysis);
  /** @type {(choice: Choice, head: (HTMLElement | string)[], text: string) => HTMLElement} */
  const entry = (choice, head, text) =>
    el(
      "li",
      null,
      el(
        "button",
        { type: "button", onclick: () => go(choice.index) },
        el("span", { class: "note-head" }, el("b", null, moveName(line, choice)), " ", head),
        " ",
        el("span", null, text),
      ),
    );
  const entries = choices.flatMap((choice) => [
    isMistake(choice) &&
      entry(
        choice,
        [badge("mistake", gradeName(choice)), " ", changeText(analysis, choice)],
        playedText(line, choice),
      ),
    hadLuck(choice, analysis) && entry(choice, [badge("luck", luckName(choice))], luckText(analysis, choice)),
  ]);
  return [
    el("h2", null, gettext("Mistakes and luck")),
    el("p", { class: "muted" }, knowledgeText(line.tables[0])),
    !choices.some(isMistake) && el("p", { class: "muted" }, gettext("The coach found no mistake.")),
    entries.some(Boolean) && el("ol", { class: "move-list" }, entries),
    !analysis.calibrated &&
      el("p", { class: "muted" }, gettext("Under these rules they are rough, so no percentages are shown.")),
    analysis.calibrated &&
      choices.length > 0 &&
      el("details", null, el("summary", null, gettext("Show the numbers")), table(choices, line)),
  ];
}

/** @type {(choices: Choice[], line: Line) => HTMLElement} */
function table(choices, line) {
  const names = [
    gettext("Move"),
    gettext("Best chance"),
    gettext("As played"),
    gettext("After the reserve card"),
  ];
  const rows = choices.map((choice) => {
    const { chance, played, luck, turned_up } = choice;
    const cells = [
      formatPercent(chance),
      formatPercent(played),
      turned_up ? formatPercent(played + luck) : "–",
    ];
    const name = [moveName(line, choice), " ", el("small", null, gradeName(choice))];
    return el(
      "tr",
      null,
      el("th", { scope: "row" }, name),
      cells.map((cell) => el("td", null, cell)),
    );
  });
  const head = el(
    "tr",
    null,
    names.map((name) => el("th", { scope: "col" }, name)),
  );
  return el("table", { class: "chance-table" }, el("thead", null, head), el("tbody", null, rows));
}
