/** Games: those in progress, shared and finished, to resume, retry, review or put away. */

import { isFreshPage } from "../../lib/boot.js";
import { byId, el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { store, stored } from "../../lib/storage.js";
import { filterLabels, modeOf } from "../../modes/lists.js";
import { api } from "../../net/api.js";
import { actionButton } from "../../widgets/buttons.js";
import { message, showScreen, tableLink } from "../../widgets/screen-states.js";
import { toast } from "../../widgets/toast.js";
import { gameRow } from "./game-row.js";

/** @typedef {import("../../../../types/api").components["schemas"]["GameList"]} GameList */

const PAGE = 20;
/** Each list's heading, and what it asks the API for. @type {Record<string, [string, string]>} */
const LISTS = {
  playing: [gettext("In progress"), "status=playing&put_away=false"],
  shared: [gettext("Shared with you"), "shared=true"],
  finished: [gettext("Finished"), "status=finished&put_away=false"],
  won: [gettext("Won"), "won=true"],
  away: [pgettext("a filter", "Put away"), "put_away=true"],
};
/** How many rows the unfiltered page begins with, so that a long list does not hide the next. */
const OVERVIEW = { playing: 4, shared: 4, finished: PAGE };

const address = new URL(location.href);
/** @type {{rows: Record<string, number>, scroll: number} | null} The player's place, if they came by Back. */
const before = isFreshPage ? null : stored("games-place", "sessionStorage");
/** How many rows each list has been opened to. */
let rowsShown = before?.rows ?? {};

/** @type {(name: string, choices: object) => string} */
function chosen(name, choices) {
  const value = address.searchParams.get(name) ?? "";
  return Object.keys(choices).includes(value) ? value : "";
}

/** @type {(name: string, label: string, all: string, choices: Record<string, string>) => HTMLElement} */
function filter(name, label, all, choices) {
  const options = Object.entries({ "": all, ...choices }).map(([value, text]) =>
    el("option", { value, selected: value === chosen(name, choices) }, text),
  );
  const select = el("select", { class: "input" }, options);
  select.addEventListener("change", () => {
    if (select.value) address.searchParams.set(name, select.value);
    else address.searchParams.delete(name);
    history.replaceState(null, "", address);
    rowsShown = {};
    reload();
  });
  return el("label", { class: "field" }, label, select);
}

const headings = Object.fromEntries(Object.entries(LISTS).map(([name, [heading]]) => [name, heading]));
const filters = el("div", { class: "game-filters", hidden: true });
const modeLabels = filterLabels().then((labels) => {
  filters.append(
    filter("show", gettext("Show"), gettext("All games"), headings),
    filter("mode", gettext("Kind"), gettext("All kinds"), labels),
  );
  return labels;
});

async function render() {
  const show = chosen("show", LISTS);
  // Only a filtered list has to wait for the modes before it asks the server.
  const mode = address.searchParams.has("mode") ? chosen("mode", await modeLabels) : "";
  const wanted = Object.entries(show ? { [show]: PAGE } : OVERVIEW);
  const lists = (
    await Promise.all(wanted.map(([name, rows]) => list(name, mode, rowsShown[name] ?? rows)))
  ).filter(Boolean);
  const hasGames =
    lists.length > 0 || Boolean(show || mode) || (await api("GET", "/games")).results.length > 0;
  await modeLabels;
  filters.hidden = !hasGames;
  if (lists.length) return lists;
  if (hasGames)
    return el("p", { class: "notice" }, icon("info"), gettext("No games here. Choose others above."));
  return message({
    cards: ["back", "JH", "back"],
    title: gettext("No games yet"),
    text: gettext("Every game you start is kept here, saved after each move."),
    actions: [tableLink()],
  });
}

/** @type {(name: string, mode: string, atFirst: number) => Promise<HTMLElement | null>} */
async function list(name, mode, atFirst) {
  const [heading, query] = LISTS[name];
  /** @type {string | null} */
  let next = `/games?${query}${mode && `&mode=${mode}`}`;
  /** @type {HTMLElement[]} Fetched, and not shown yet. */
  const fetched = [];
  const rows = el("ul", { class: "game-list panel" });
  const more = actionButton(gettext("Show more"), async () => {
    const [first] = await showRows(fetched.length || PAGE);
    rowsShown[name] = rows.children.length;
    first?.querySelector("a")?.focus();
  });

  /** @param {number} count */
  async function showRows(count) {
    while (fetched.length < count && next) {
      /** @type {GameList} */
      const page = await api("GET", next);
      next = page.next;
      for (const game of page.results)
        fetched.push(
          gameRow(game, await modeOf(game), page.shared[game.id], () => togglePutAway(game, name)),
        );
    }
    const added = fetched.splice(0, count);
    rows.append(...added);
    more.hidden = !fetched.length && !next;
    return added;
  }

  const [latest] = await showRows(atFirst);
  if (!latest) return null;
  if (name === "playing") latest.querySelector(".button")?.classList.add("primary");
  return el(
    "section",
    { id: `list-${name}`, class: "game-section stack", tabindex: -1 },
    el("h2", null, heading),
    rows,
    more,
  );
}

/** @type {(game: GameList["results"][number], name: string) => Promise<void>} */
async function togglePutAway({ id, put_away }, name) {
  await api("PATCH", `/games/${id}`, { put_away: !put_away });
  toast(
    put_away
      ? gettext("It is back among your games.")
      : gettext("Put away. To find it again, show “Put away”."),
  );
  await reload();
  (byId(`list-${name}`) ?? filters.querySelector("select")).focus({ preventScroll: true });
}

byId("screen").before(filters);
const { shown, reload } = showScreen(byId("screen"), render);
if (before) shown.then(() => scrollTo(0, before.scroll));
addEventListener("pagehide", () =>
  store("games-place", { rows: rowsShown, scroll: scrollY }, "sessionStorage"),
);
