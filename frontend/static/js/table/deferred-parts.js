// Builds the parts of the table that load just after the deal, and loads the rest when their buttons are pressed.

import { connectStockHold } from "../board/input/stock-hold.js";
import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { loadMode, MODES } from "../modes/registry.js";
import { preferences, syncPreferences } from "../player/preferences.js";
import { Aids } from "./aids/aids.js";
import { connectAutoPlay } from "./input/auto-play.js";
import { connectHeldUndo } from "./input/held-undo.js";
import { connectKeyboard } from "./input/keyboard.js";
import { connectAnnouncements } from "./notices/announcements.js";
import { connectLessons } from "./notices/lessons.js";
import { NewGameButton } from "./notices/new-game-button.js";
import { connectNoticePosition } from "./notices/notice-position.js";
import { Prompts } from "./notices/prompts.js";
import { connectRunsOffer } from "./notices/runs-offer.js";
import { OutcomePanel } from "./panels/outcome-panel.js";
import { connectClock } from "./session/clock.js";
import { connectLiveUpdates } from "./session/live-updates.js";
import { ModeHandles } from "./session/mode-handles.js";
import { prepareForOffline } from "./session/offline.js";

/** @import {TableScreen} from "./table-screen.js" */

export class DeferredParts {
  #screen;
  #prompts;
  #aids;
  #newGame;

  constructor(/** @type {TableScreen} */ screen) {
    this.#screen = screen;
    syncPreferences();
    // Listeners run in the order in which they are added, so the modes attach before the clock and the panel draw.
    const modes = new ModeHandles(screen);
    connectAutoPlay(screen);
    connectStockHold(screen.input);
    connectClock(screen, modes);
    connectLiveUpdates(screen);
    this.#prompts = new Prompts(screen);
    this.#aids = new Aids(screen, this.#prompts);
    this.#newGame = new NewGameButton(screen, this.#prompts);
    connectKeyboard(screen, this.#aids);
    prepareForOffline(screen, () => [
      import("./panels/menu.js"),
      import("../board/input/run-dialog.js"),
      ...this.#aids.preload(),
    ]);
    new OutcomePanel(screen, modes, this.#prompts, () => this.#aids.rewind());
    connectNoticePosition(screen);
    connectAnnouncements(screen);
    connectLessons(screen, this.#prompts, this.#aids);
    connectRunsOffer(screen, this.#prompts);
    connectSound(screen);
    connectHeldUndo(screen);
    connectModesToBar(screen);
    showArrivalMessages(screen);
    screen.onChange(({ kind }) => kind === "play" && endWelcome());
  }

  /** @param {"menu" | "new-game" | "hint" | "more-help"} button */
  press(button) {
    const screen = this.#screen;
    if (button === "menu") return screen.load(import("./panels/menu.js"), ({ openMenu }) => openMenu(screen));
    if (button === "new-game") return this.#newGame.press();
    if (button === "more-help") return this.#aids.openDialog();
    return this.#aids.hint();
  }
}

/** Once play begins, a stray swipe must not scroll the table away. */
function endWelcome() {
  document.getElementById("about")?.remove();
  document.body.classList.remove("welcome");
}

/** If its code does not load, a mode's control stays the plain link that it is in the page. */
function connectModesToBar(/** @type {TableScreen} */ screen) {
  const modes = MODES.filter(({ barControl }) => barControl);
  Promise.allSettled(modes.map(async (each) => (await loadMode(each)).connectBar?.(screen)));
}

function connectSound(/** @type {TableScreen} */ screen) {
  /** @type {import("./notices/sound.js").Sound | undefined} */
  let sound;
  screen.onChange((change, session) => {
    if (!preferences.sound || change.kind !== "play") return;
    screen.load(import("./notices/sound.js"), ({ Sound }) => {
      sound ??= new Sound();
      sound.play(change, session);
    });
  });
}

function showArrivalMessages(/** @type {TableScreen} */ screen) {
  // The previous page may have left a message, such as that a link has restored the player's progress.
  const message = stored("news", "sessionStorage");
  store("news", null, "sessionStorage");
  if (message) screen.showMessage(message, true);

  screen.onChange(({ kind }, { game, version, access }) => {
    if (kind === "open" && access === "own" && game.assisted && !version)
      screen.showMessage(
        gettext(
          "You have had help with this deal, or seen it elsewhere, so this game is assisted and sets no record.",
        ),
        true,
      );
  });
}
