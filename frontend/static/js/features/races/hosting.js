/** The host's dialogs in the lobby: computers, handicaps and the terms. Each choice takes effect at once. */

import { el } from "../../lib/dom.js";
import { LOCALE } from "../../lib/format.js";
import { difficultyNames, gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { openDialog } from "../../widgets/dialog.js";
import { nickname } from "../../widgets/score-table.js";
import { segments } from "../../widgets/segments.js";
import { toast } from "../../widgets/toast.js";
import { kindOf } from "./kinds.js";
import { hasRecording } from "./seats.js";
import { strengths } from "./strengths.js";

/** @import {Race, RaceFeed} from "./feed.js" */

const MINUTES = [5, 10, 15, 30];
const ROUNDS = [1, 3, 5, 7, 9];

/** @type {(feed: RaceFeed) => void} */
export function openComputers(feed) {
  const body = strengths(async (computer) => {
    await feed.change("POST", "/seats", { computer });
    dialog.close();
  });
  const dialog = openDialog({ title: gettext("Add a computer"), body });
}

/** @type {(feed: RaceFeed, race: Race) => void} */
export function openHandicaps(feed, race) {
  const { field, choices, title, explanation, choice } = kindOf(race).handicap;
  const rows = race.seats.map((seat) => {
    const options = withChosen(choices, seat[field]).map((value) =>
      el("option", { value, selected: value === seat[field] }, choice(value)),
    );
    const onchange = () => send(`/seats/${seat.id}`, { [field]: Number(select.value) });
    /** @type {HTMLSelectElement} */
    const select = el("select", { class: "input", onchange }, options);
    return el("label", { class: "handicap" }, nickname(seat.name), select);
  });
  const send = openChoices(feed, title, [el("p", { class: "muted" }, explanation), ...rows]);
}

/** @type {(feed: RaceFeed, race: Race) => void} */
export function openTerms(feed, race) {
  /** @type {(values: number[], chosen: number) => [number, string][]} */
  const numbers = (values, chosen) =>
    withChosen(values, chosen).map((value) => [value, value.toLocaleString(LOCALE)]);
  /** @type {Record<string, [legend: string, options: [string | number, string][]]>} */
  const fields = {
    difficulty: [
      gettext("Difficulty"),
      [["", pgettext("difficulty", "Any")], ...Object.entries(difficultyNames())],
    ],
    draw: [gettext("Cards drawn at a time"), numbers([1, 2, 3], race.draw)],
    time_limit: [
      gettext("Time limit"),
      MINUTES.map((minutes) => [60 * minutes, interpolate(gettext("%(minutes)s min"), { minutes })]),
    ],
    rounds: [gettext("Rounds"), numbers(ROUNDS, race.rounds)],
  };
  const terms = kindOf(race).terms.filter((term) => !hasRecording(race) || term === "time_limit");
  const send = openChoices(
    feed,
    gettext("Options"),
    terms.map((term) =>
      segments({
        legend: fields[term][0],
        options: fields[term][1],
        chosen: race[term] ?? "",
        onChoose: (value) => send("", { [term]: value || null }),
      }),
    ),
  );
}

/** @type {(values: number[], chosen: number) => number[]} A suggestion or a program may have set another value. */
const withChosen = (values, chosen) => [...new Set([...values, chosen])].sort((a, b) => a - b);

/**
 * Returns the function that sends a choice. If one fails the dialog closes, since it then shows what is not so.
 * @type {(feed: RaceFeed, title: string, body: HTMLElement[]) => (path: string, change: object) => void}
 */
function openChoices(feed, title, body) {
  const dialog = openDialog({ title, body, actions: [{ label: gettext("Done"), kind: "primary" }] });
  return (path, change) =>
    feed.change("PATCH", path, change).catch((error) => {
      dialog.close();
      toast(error.message);
    });
}
