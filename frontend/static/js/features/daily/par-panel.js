/** After an attempt: par, the fair coach's game on the same deal, and the player's accuracy. */

import { movesOf } from "../../game/history.js";
import { layOut } from "../../game/rules.js";
import { el, fill } from "../../lib/dom.js";
import { formatMoves, formatPercent } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { openReplay } from "../../replay/replay-dialog.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { entry } from "../../widgets/list-entry.js";
import { problem } from "../../widgets/screen-states.js";
import { againstPar, parMeaning, parText } from "./par-text.js";

/** @import {Game} from "../../net/outbox.js" */
/** @import {Par} from "./par-text.js" */

/** @type {(game: Game) => HTMLElement} The game must be over. The rest of the page does not wait for the solver. */
export function parPanel(game) {
  const content = el("div", { class: "stack" });
  async function load() {
    fill(content, el("p", { class: "muted" }, gettext("Working out par…")));
    try {
      const { par } = await api("GET", `/daily/${game.daily}`);
      if (!par) throw new Error(gettext("The solver is busy, so par is not ready yet."));
      const later = gettext("You can watch par and the coach’s game once this board has closed.");
      fill(
        content,
        el("ul", { class: "entries" }, parRows(game, par), accuracyRow(game)),
        !par.deck && el("p", { class: "muted" }, later),
      );
    } catch (error) {
      fill(content, problem(/** @type {Error} */ (error), load));
    }
  }
  load();
  return el("section", { id: "par", class: "panel stack" }, el("h2", null, gettext("Against par")), content);
}

/** @type {(game: Game, par: Par) => HTMLElement[]} */
function parRows(game, par) {
  const opening = layOut(game.deck ?? [], game.table.draw);
  /** @type {(title: string, moves: string[]) => (about: string) => HTMLElement | false} */
  const watch = (title, moves) => (about) =>
    moves.length > 0 &&
    actionButton(gettext("Watch"), () => openReplay(title, opening, moves, movesOf(game.line)), { about });
  const { coach } = par;
  const coachResult =
    coach.home === 52 ? gettext("The coach won in %(moves)s") : gettext("The coach got %(home)s home");
  const standing = againstPar(game, par);
  const yours = standing && interpolate(gettext("Your win is %(standing)s."), { standing });
  return [
    entry("flag", parText(par), `${yours} ${parMeaning(par)}`, watch(gettext("Par"), par.moves)),
    entry(
      "hint",
      interpolate(coachResult, { home: coach.home, moves: formatMoves(coach.card_moves) }),
      gettext("It knew the stock’s order, but not the face-down cards."),
      watch(gettext("The coach’s game"), coach.moves),
    ),
  ];
}

function accuracyRow(/** @type {Game} */ game) {
  const row = (/** @type {string} */ name) =>
    entry(
      "review",
      name,
      gettext("How close your moves came to the coach’s best, whatever your luck."),
      (about) => linkButton(gettext("Review"), `/games/${game.id}/review`, { about }),
    );
  if (!game.card_moves) return null;
  const waiting = row(gettext("Your accuracy"));
  retryWhileBusy(
    () => api("POST", `/games/${game.id}/analysis`),
    () => {},
  ).then(
    ({ accuracy }) => {
      const text = interpolate(gettext("Your accuracy was %(share)s"), {
        share: formatPercent(accuracy / 100),
      });
      waiting.querySelector("div")?.firstChild?.replaceWith(text);
    },
    () => {}, // the review says what went wrong
  );
  return waiting;
}
