// The menu and the keys.

import { connectPileKeys, letterKeys } from "../../board/input/pile-keys.js";
import { byId, el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { openKeys, pileKeys } from "../../table/input/keys-dialog.js";
import { confirmDialog, openDialog } from "../../widgets/dialog.js";
import { toast } from "../../widgets/toast.js";
import { waitingLobby } from "../races/practice.js";
import { isAlone } from "./seat-tag.js";
import { sayStanding } from "./speech.js";

/** @import {DemonInput} from "./input.js" */
/** @import {DemonScreen} from "./screen.js" */

const showKeys = () =>
  openKeys(letterKeys, [
    ...pileKeys(),
    [["C"], gettext("Choose a place for this pile’s card, even if it can go home")],
    [["L"], gettext("Tell a screen reader what can go home, and how the rivals stand")],
    [["M", "?"], gettext("Menu, this list")],
  ]);

const openSettings = () =>
  import("../../player/settings-form.js").then(
    (form) => form.openSettings(),
    () => toast(gettext("That could not be loaded. Check your connection.")),
  );

/** The last one to leave wins, and stays for the result. */
const end = (/** @type {DemonScreen} */ { feed }) =>
  feed.send("leave").catch((error) => toast(error.message));

async function leave(/** @type {DemonScreen} */ { feed, match }) {
  const question = {
    title: gettext("Leave the match?"),
    text: gettext("You come last, and you cannot take your seat again."),
    confirm: gettext("Leave the match"),
    danger: true,
  };
  if (!match.practice && !(await confirmDialog(question))) return;
  const lobby = waitingLobby();
  await feed.send("leave").then(
    () => location.replace(lobby ? `/races/${lobby}` : "/races"),
    (error) => toast(error.message),
  );
}

function openMenu(/** @type {DemonScreen} */ screen) {
  const playing = screen.seat !== null && screen.match.status !== "finished";
  /** @type {(symbol: string, label: string, run: () => unknown) => HTMLElement} */
  const item = (symbol, label, run) => {
    const onclick = () => {
      dialog.close();
      run();
    };
    return el("button", { onclick }, icon(symbol), label);
  };
  const wayOut = isAlone(screen.match)
    ? item("trophy", gettext("End the match"), () => end(screen))
    : item("flag", gettext("Leave the match"), () => leave(screen));
  const items = [
    item("settings", gettext("Settings"), openSettings),
    playing && item("keyboard", gettext("Keys"), showKeys),
    playing ? wayOut : el("a", { href: "/races" }, icon("people"), gettext("Together")),
  ];
  const aim = gettext(
    "Be first to empty your reserve. Any Ace starts a foundation, and everyone builds on all of them. Tap a card to send it home.",
  );
  const dialog = openDialog({
    title: gettext("Racing Demon"),
    className: "table-menu",
    body: [
      el("div", { class: "menu-items" }, items),
      el(
        "p",
        { class: "menu-about" },
        aim,
        " ",
        gettext("A card home is +1, and a card left in the reserve is −2."),
      ),
    ],
  });
}

function chooseForFocusedPile(/** @type {DemonInput} */ input) {
  input.offerEveryPlace(document.activeElement?.getAttribute("data-pile") ?? "");
  input.board.piles[input.placesOnOffer[0]]?.focus();
}

export function connectMenu(/** @type {DemonScreen} */ screen) {
  byId("menu").removeAttribute("disabled");
  byId("menu").addEventListener("click", () => openMenu(screen));
  screen.onChange(({ kind }) => {
    const { input } = screen;
    if (kind !== "seated" || !input) return;
    const tools = {
      c: () => chooseForFocusedPile(input),
      l: () => sayStanding(screen),
      m: () => openMenu(screen),
      "?": showKeys,
    };
    connectPileKeys(input, tools, byId("panel"));
  });
}
