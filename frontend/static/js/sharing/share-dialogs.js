/** The dialogs that make a link: to a game, to a challenge, or to all of a player's progress. */

import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { nameQuestion } from "../player/nickname-dialog.js";
import { actionButton } from "../widgets/buttons.js";
import { openDialog } from "../widgets/dialog.js";
import { problem } from "../widgets/screen-states.js";
import { waysToKeep } from "./keep-link.js";
import { linkCard } from "./link-card.js";
import { newCode } from "./link-code.js";
import { linkList } from "./link-list.js";

/** @typedef {{kind: "player" | "game" | "watch" | "challenge", game?: string, recovery?: boolean}} Wanted */
/** @typedef {import("../../../types/api").components["schemas"]["NewLink"]} NewLink */

const EXPLANATIONS = {
  player: gettext(
    "Scan your recovery link with the new phone’s camera, or send it there. It brings your games, levels and streak. Keep it to yourself: whoever has it can play as you.",
  ),
  recovery: gettext(
    "If you lose this device or clear its cookies, this link brings your progress back. It is shown only now, so send it to yourself or download it. Whoever has it can play as you.",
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

/** @type {(wanted: Wanted) => HTMLElement[]} The link, above the list of all links. */
function linkPanel(wanted) {
  const card = el("div", { tabindex: -1 });
  let shownId = "";
  const list = linkList({ onChange: (id) => id === shownId && offerToMake(gettext("Make a new link")) });

  /** @param {string} label */
  function offerToMake(label) {
    const button = actionButton(label, () => show(true), { kind: "primary", symbol: "link" });
    fill(card, el("div", { class: "share stack" }, button, codeOffer()));
  }

  /** A link that is made to be kept has no use for a code. */
  const codeOffer = () =>
    letsPlay(wanted) && !wanted.recovery ? [actionButton(gettext("Show a code to type"), showCode)] : [];

  async function showCode() {
    const link = (await madeBefore(wanted)) ?? (await make(wanted));
    const another = actionButton(gettext("Show a new code"), showCode);
    const parts = await newCode(link, () => {
      another.hidden = false;
      list.refresh();
    });
    const back = actionButton(gettext("Show a link and QR code"), () => show(true), { symbol: "link" });
    [shownId, another.hidden] = [link.id, true];
    card.focus();
    fill(card, el("div", { class: "share stack" }, parts, another, back));
    list.refresh();
  }

  /** @param {NewLink} link */
  function showLink(link) {
    shownId = link.id;
    fill(card, linkCard(link, wanted.recovery ? waysToKeep(link.url) : codeOffer()));
    dispatchEvent(new Event("link-shown"));
  }

  /** @type {(mayMake: boolean) => Promise<void>} */
  async function show(mayMake) {
    if (card.contains(document.activeElement)) card.focus();
    const waiting = { class: "share-code", role: "img", "aria-label": gettext("Making a link…") };
    fill(card, mayMake && el("div", { class: "share stack" }, el("div", waiting)));
    try {
      const link = (await madeBefore(wanted)) ?? (mayMake && (await make(wanted)));
      if (link) showLink(link);
      else offerToMake(gettext("Show a link and QR code"));
      list.refresh();
    } catch (error) {
      fill(
        card,
        problem(/** @type {Error} */ (error), () => show(mayMake)),
      );
    }
  }

  // A play link never expires, so it is made only when asked for.
  show(!letsPlay(wanted) || Boolean(wanted.recovery));
  const summary = el("summary", null, gettext("Your links"));
  return [card, el("details", { class: "share-links" }, summary, list.element)];
}

/**
 * Each of these resolves when its dialog closes.
 * @param {string} title
 * @param {Wanted} wanted
 * @param {{before?: Node, after?: Node}} [more] what goes above and below the link
 */
export async function openLinkDialog(title, wanted, { before, after } = {}) {
  const explanation = el("p", null, EXPLANATIONS[wanted.recovery ? "recovery" : wanted.kind]);
  const [card, all] = linkPanel(wanted);
  await openDialog({ title, body: [before, explanation, card, after, all] }).closed;
}

/** @param {{id: string}} game a finished one */
export const openChallenge = ({ id }) =>
  openLinkDialog(gettext("Challenge a friend"), { kind: "challenge", game: id }, { before: nameQuestion() });

/** A link that is made to be kept names no game. */
export const offerRecovery = () =>
  openLinkDialog(gettext("Your recovery link"), { kind: "player", recovery: true });
