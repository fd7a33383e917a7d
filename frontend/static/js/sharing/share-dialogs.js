/** The dialogs that make a link: to a game, to a challenge, or to all of a player's progress. */

import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { nameQuestion } from "../player/nickname-dialog.js";
import { actionButton } from "../widgets/buttons.js";
import { openDialog } from "../widgets/dialog.js";
import { problem } from "../widgets/screen-states.js";
import { segments } from "../widgets/segments.js";
import { linkCard } from "./link-card.js";
import { linkList } from "./link-list.js";

/** @typedef {{kind: "player" | "game" | "watch" | "challenge", game?: string, recovery?: boolean}} Wanted */
/** @typedef {import("../../../types/api").components["schemas"]["NewLink"]} NewLink */

const EXPLANATIONS = {
  player: gettext(
    "Scan or open this on your other device to bring over your games, levels and streak. Keep it to yourself: whoever has it can play as you.",
  ),
  recovery: gettext(
    "There is no account here: a cookie is all that knows you. Keep this link somewhere private, and it will bring your games, levels and streak back on any device. It cannot be shown again later.",
  ),
  game: gettext("Whoever opens this can play this one game with you, live. A win counts for you."),
  watch: gettext("Whoever opens this sees your game live, and cannot move a card."),
  challenge: gettext(
    "Whoever opens this link sees your result, and can play the same deal. Their result then appears beside yours.",
  ),
};

const MOST_REMEMBERED = 10;

/**
 * The server returns a link only once, so this remembers the links made here. A link that lets
 * someone play stays in this page's memory, and is never stored.
 * @type {Map<string, NewLink>}
 */
const made = new Map(stored("links"));

const letsPlay = (/** @type {Wanted | NewLink} */ { kind }) => kind === "player" || kind === "game";
const keyOf = (/** @type {Wanted} */ { kind, game, recovery }) => `${kind}:${recovery ? "recovery" : game}`;

/** @type {(wanted: Wanted) => Promise<NewLink | undefined>} Unless it has been revoked since. */
async function madeBefore(wanted) {
  const link = made.get(keyOf(wanted));
  if (!link) return undefined;
  /** @type {{results: {id: string}[]}} */
  const { results } = await api("GET", "/links");
  return results.some(({ id }) => id === link.id) ? link : undefined;
}

/** @type {(wanted: Wanted) => Promise<NewLink>} */
async function make(wanted) {
  const link = await api("POST", "/links", wanted);
  made.set(keyOf(wanted), link);
  store("links", [...made].filter(([, each]) => !letsPlay(each)).slice(-MOST_REMEMBERED));
  return link;
}

/**
 * Shows one link at a time, above the list of all links.
 * @param {() => void} [onShown]
 */
function linkPanel(onShown) {
  const explanation = el("p");
  const card = el("div", { tabindex: -1 });
  /** @type {Wanted} */
  let current;
  let shownId = "";
  const list = linkList({ onChange: (id) => id === shownId && offerToMake(gettext("Make a new link")) });

  /** @param {string} label */
  function offerToMake(label) {
    const button = actionButton(label, () => show(current, true), { kind: "primary", symbol: "link" });
    fill(card, el("div", { class: "stack" }, button));
  }

  /** @type {(wanted: Wanted, mayMake: boolean) => Promise<void>} */
  async function show(wanted, mayMake) {
    current = wanted;
    if (card.contains(document.activeElement)) card.focus();
    const waiting = { class: "share-code", role: "img", "aria-label": gettext("Making a link…") };
    fill(card, mayMake && el("div", { class: "share stack" }, el("div", waiting)));
    try {
      const link = (await madeBefore(wanted)) ?? (mayMake && (await make(wanted)));
      if (wanted !== current) return;
      shownId = link ? link.id : "";
      if (link) fill(card, linkCard(link));
      else offerToMake(gettext("Show a link and QR code"));
      if (link) onShown?.();
      list.refresh();
    } catch (error) {
      if (wanted === current)
        fill(
          card,
          problem(/** @type {Error} */ (error), () => show(wanted, mayMake)),
        );
    }
  }

  /** @type {(wanted: Wanted) => void} A play link never expires, so it is made only when asked for. */
  function offer(wanted) {
    explanation.textContent = EXPLANATIONS[wanted.recovery ? "recovery" : wanted.kind];
    show(wanted, !letsPlay(wanted) || Boolean(wanted.recovery));
  }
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

/**
 * @param {{id: string}} game a finished one
 * @param {() => void} [onShown] called once the link exists
 */
export function openChallenge(game, onShown) {
  const { parts, offer } = linkPanel(onShown);
  offer({ kind: "challenge", game: game.id });
  return open(gettext("Challenge a friend"), [nameQuestion(), ...parts]);
}

/** A recovery link is for all progress, so it names no game. */
export function offerRecovery() {
  const { parts, offer } = linkPanel();
  offer({ kind: "player", recovery: true });
  return open(gettext("Your recovery link"), parts);
}
