/** Entering a deal by hand or from a file, to play, solve or share it. The server reads the cards. */

import { Board } from "../../board/board.js";
import { layOut } from "../../game/rules.js";
import { ruleSet } from "../../lib/boot.js";
import { byId, el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { preferences } from "../../player/preferences.js";
import { openReplay } from "../../replay/replay-dialog.js";
import { addressOf } from "../../sharing/deal-address.js";
import { actionButton } from "../../widgets/buttons.js";
import { shareText } from "../../widgets/clipboard.js";
import { confirmDeal } from "../../widgets/mark-warning.js";
import { rulesChoice } from "../../widgets/rules-choice.js";
import { startGame } from "../../widgets/start-game.js";

/** @typedef {{deck: string[], draw: number, rules: string}} Deal */

const PAUSE_MS = 500;
const DRAFT = "own-deal";
const CHOICE = "own-deal-choice";
/** Enough for the server to see that a file is too long. */
const MOST_BYTES = 65_000;

const cards = /** @type {HTMLTextAreaElement} */ (byId("cards"));
const file = /** @type {HTMLInputElement} */ (byId("file"));
const board = new Board(byId("preview"));
/** `given` is what the text last gave. Its rules and draw are taken once, so that the player can change them. */
const kept = { rules: preferences.rules, draw: 3, given: "", ...stored(CHOICE, "sessionStorage") };
const { rulesField, drawField, chosen, choose } = rulesChoice(kept.rules, kept.draw);
const keepChoice = () => store(CHOICE, { ...kept, ...chosen() }, "sessionStorage");
/** Counts edits, so that an answer about an earlier text is dropped. */
let edits = 0;
let timer = 0;

const openingOf = (/** @type {Deal} */ { deck, draw, rules }) => layOut(deck, draw, ruleSet(rules));

/** @type {(insist?: boolean) => Promise<Deal | undefined>} While the player types, a fault is not yet an error. */
async function readDeal(insist = false) {
  const asked = edits;
  const answer = await api("POST", "/decks", { text: cards.value }).catch((error) => error);
  const { deck, rules, draw, message } = answer;
  if (asked !== edits) return undefined;
  byId("reading").className = deck || !insist ? "" : "error-text";
  fill(byId("reading"), deck ? gettext("All 52 cards are there.") : message);
  byId("preview").hidden = !deck;
  if (!deck && insist) cards.focus();
  if (!deck) return undefined;
  const given = JSON.stringify([deck, rules, draw]);
  if (given !== kept.given) choose({ rules: rules ?? chosen().rules, draw: draw ?? chosen().draw });
  kept.given = given;
  keepChoice();
  const deal = { deck, ...chosen() };
  board.show(openingOf(deal), "jump");
  return deal;
}

function onEdit() {
  edits += 1;
  store(DRAFT, cards.value || null, "sessionStorage");
  fill(byId("verdict"));
  clearTimeout(timer);
  timer = setTimeout(readDeal, PAUSE_MS);
}

async function solve(/** @type {Deal} */ deal) {
  const asked = edits;
  const say = (/** @type {string} */ text, /** @type {HTMLElement[]} */ ...more) =>
    asked === edits && fill(byId("verdict"), el("p", null, el("strong", null, text)), more);
  const { id } = await api("POST", "/games", deal);
  await api("PATCH", `/games/${id}`, { put_away: true });
  /** @type {import("../../../../types/api").components["schemas"]["Review"]} */
  const { verdict, finish, line_withheld } = await retryWhileBusy(
    () => api("POST", `/games/${id}/review`, { lines: true }),
    () => say(gettext("The coach is busy, and will be with you in a moment.")),
  );
  const watch = () => openReplay(gettext("Winning line"), openingOf(deal), finish ?? []);
  if (verdict === "winnable" && line_withheld) {
    say(
      gettext("This deal can be won."),
      el("p", { class: "muted" }, gettext("The winning line is held back until the daily board has closed.")),
    );
  } else if (verdict === "winnable") {
    const note = el("p", { class: "muted" }, gettext("Your games on this deal now count as assisted."));
    const button = actionButton(gettext("Watch the winning line"), watch, { symbol: "play" });
    say(gettext("This deal can be won."), note, el("div", { class: "row" }, button));
  } else if (verdict === "lost") say(gettext("No way of playing this deal brings all 52 cards home."));
  else say(gettext("The coach found neither a win nor a proof that there is none."));
  byId("verdict").scrollIntoView({ block: "nearest" });
}

/** @type {(use: (deal: Deal) => unknown) => () => Promise<unknown>} */
const withDeal = (use) => async () => {
  clearTimeout(timer);
  const deal = await readDeal(true);
  return deal && use(deal);
};

/** @type {typeof withDeal} */
const withConfirmedDeal = (use) => withDeal(async (deal) => (await confirmDeal(deal)) && use(deal));

/** Windows saves "Unicode" text as UTF-16, which `File.text` cannot read. `FileReader` follows the byte order mark. */
function openFile() {
  const reader = new FileReader();
  reader.onload = () => {
    cards.value = String(reader.result);
    onEdit();
  };
  reader.onerror = () => fill(byId("reading"), gettext("That file could not be read."));
  if (file.files?.length) reader.readAsText(file.files[0].slice(0, MOST_BYTES));
  file.value = ""; // so that choosing the same file again is a change
}

fill(byId("choices"), rulesField, drawField);
fill(
  byId("actions"),
  actionButton(gettext("Play it"), withConfirmedDeal(startGame), { kind: "primary", symbol: "play" }),
  actionButton(gettext("Solve it"), withConfirmedDeal(solve), { symbol: "scales" }),
  actionButton(
    gettext("Share it"),
    withDeal((deal) => shareText({ url: addressOf(deal) })),
    { symbol: "share" },
  ),
);
cards.addEventListener("input", onEdit);
byId("choices").addEventListener("change", () => {
  keepChoice();
  if (cards.value) onEdit();
});
file.addEventListener("change", openFile);
byId("own-deal").addEventListener("submit", (event) => event.preventDefault());
cards.value ||= stored(DRAFT, "sessionStorage") ?? "";
if (cards.value) readDeal();
