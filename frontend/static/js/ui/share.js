/** The dialogs that make a link: to a game, to a challenge, or to all of a player's progress. */

import { api } from "../net/api.js";
import { actionButton } from "./actions.js";
import { openDialog } from "./dialog.js";
import { el, fill, loadStyles } from "./dom.js";
import { linkCard } from "./link-card.js";
import { linkList } from "./link-list.js";
import { segments } from "./pieces.js";
import { problem } from "./states.js";
import { gettext } from "./text.js";

/** @typedef {{kind: "player" | "game" | "watch" | "challenge", game?: string}} Wanted */
/** @typedef {import("../../../types/api").components["schemas"]["NewLink"]} NewLink */

const EXPLANATIONS = {
  player: gettext(
    "Scan or open this on your other device to bring over your games, levels and streak. Keep it to yourself: whoever has it can play as you.",
  ),
  game: gettext("Whoever opens this can play this one game with you, live. A win counts for you."),
  watch: gettext("Whoever opens this sees your game live, and cannot move a card."),
  challenge: gettext(
    "Whoever opens this link sees your result, and can play the same deal. Their result then appears beside yours.",
  ),
};

/**
 * The server can show a link only once, so the page remembers those it has made.
 * @type {Map<string, NewLink>}
 */
const made = new Map();

/** @param {Wanted} wanted */
async function linkFor(wanted) {
  const key = `${wanted.kind}:${wanted.game}`;
  const known = made.get(key);
  if (known) {
    /** @type {{results: {id: string}[]}} */
    const { results } = await api("GET", "/links");
    if (results.some(({ id }) => id === known.id)) return known;
  }
  /** @type {NewLink} */
  const link = await api("POST", "/links", wanted);
  made.set(key, link);
  return link;
}

/** A place that shows one link at a time, above the list of them all. */
function linkPanel() {
  const explanation = el("p");
  const card = el("div");
  /** @type {Wanted} */
  let current;
  let shownId = "";
  const list = linkList((id) => {
    if (id === shownId)
      fill(
        card,
        el(
          "div",
          { class: "stack" },
          actionButton(gettext("Make a new link"), () => show(current)),
        ),
      );
  });

  /** @type {(wanted: Wanted) => Promise<void>} */
  async function show(wanted) {
    current = wanted;
    const waiting = { class: "share-code", role: "img", "aria-label": gettext("Making a link…") };
    fill(card, el("div", { class: "share" }, el("div", waiting)));
    const link = await linkFor(wanted).catch((/** @type {Error} */ error) => error);
    if (wanted !== current) return;
    if (link instanceof Error)
      return fill(
        card,
        problem(link, () => show(wanted)),
      );
    shownId = link.id;
    fill(card, linkCard(link));
    list.refresh();
  }

  /** @type {(wanted: Wanted, text?: string) => void} */
  const offer = (wanted, text = EXPLANATIONS[wanted.kind]) => {
    explanation.textContent = text;
    show(wanted);
  };
  const all = el(
    "details",
    { class: "share-links" },
    el("summary", null, gettext("Your links")),
    list.element,
  );
  return { parts: [explanation, card, all], offer };
}

/**
 * @param {string} title
 * @param {Node[]} body
 */
async function open(title, body) {
  await loadStyles("site-dialogs.css");
  await openDialog({ title, body }).closed;
}

/**
 * Each of these resolves when its dialog closes.
 * @param {{id: string} | null} [game] The game that the other device opens on.
 */
export function openContinue(game) {
  const { parts, offer } = linkPanel();
  const choose = (/** @type {"player" | "game"} */ kind) => offer({ kind, game: game?.id });
  const choice = segments({
    legend: gettext("What to bring"),
    hideLegend: true,
    options: [
      ["player", gettext("All my progress")],
      ["game", gettext("This game only")],
    ],
    chosen: "player",
    onChoose: choose,
  });
  choose("player");
  return open(gettext("Continue on another device"), game ? [choice, ...parts] : parts);
}

/** @param {{id: string}} game */
export function openWatch(game) {
  const { parts, offer } = linkPanel();
  offer({ kind: "watch", game: game.id });
  return open(gettext("Let someone watch"), parts);
}

/** @param {{id: string}} game a finished one */
export function openChallenge(game) {
  const { parts, offer } = linkPanel();
  offer({ kind: "challenge", game: game.id });
  return open(gettext("Challenge a friend"), parts);
}

/** A recovery link outlives the game that earned it, so it names none. */
export function offerRecovery() {
  const { parts, offer } = linkPanel();
  const text = gettext(
    "There is no account here: only this browser knows you. Keep this link somewhere private, and it will bring your games, levels and streak back on any device.",
  );
  offer({ kind: "player" }, text);
  return open(gettext("Keep your progress safe"), parts);
}
