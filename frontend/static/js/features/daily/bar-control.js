// The Daily control in the table's bar: how today's deal stands, the streak, and one tap to play.

import { boot, isFreshPage } from "../../lib/boot.js";
import { monthOf } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { byId, el, icon } from "../../lib/dom.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { onNewDay } from "./midnight.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */
/** @typedef {"ready" | "playing" | "played" | "won"} State */

const SYMBOLS = { ready: "calendar-dot", playing: "calendar-play", played: "calendar", won: "calendar" };

const stateWords = () => ({
  ready: gettext("Today’s deal is waiting."),
  playing: gettext("Today’s deal is under way."),
  played: gettext("You have played today’s deal."),
  won: gettext("You have won today’s deal."),
});

/** @returns {Promise<Schemas["Month"]["days"][number] | undefined>} */
async function readToday() {
  const date = today();
  /** @type {Schemas["Month"]} */
  const { days } = await api("GET", `/daily?month=${monthOf(date)}`);
  return days.find((day) => day.date === date);
}

export class DailyControl {
  #link = byId("daily");
  /** @type {State | undefined} Unknown until the server has answered. */
  #state;
  #streak = 0;
  /** A newcomer has played no daily, so there is nothing to ask the server. */
  #hasPlayed = boot.known || !isFreshPage;
  #latestRead = 0;
  #opening = false;
  #screen;

  /** @param {import("../../table/table-screen.js").TableScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#link.addEventListener("click", (event) => this.#onClick(event));
    if (this.#hasPlayed) this.#refresh();
    else this.#show("ready", 0);

    // Any daily can change the streak, since yesterday's may be finished after midnight.
    let seen = "";
    screen.onChange(({ kind }, { game, access }) => {
      this.#hasPlayed ||= kind === "saved" || Boolean(game.daily);
      const now = game.daily && access === "own" ? `${game.id} ${game.status}` : seen;
      if (now !== seen) this.#refresh();
      seen = now;
    });
    onNewDay(() => {
      this.#show("ready", this.#state === "won" ? this.#streak : 0);
      this.#refresh();
    });
    // The deal may have been played elsewhere meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
    addEventListener("online", () => this.#refresh());
  }

  /** With no answer, the control keeps what it last knew. */
  async #refresh() {
    if (!this.#hasPlayed) return;
    const read = ++this.#latestRead;
    const answers = await Promise.all([readToday(), api("GET", `/me?today=${today()}`)]).catch(() => null);
    if (answers && read === this.#latestRead)
      this.#show(answers[0]?.status ?? "ready", answers[1].streak.current);
  }

  /** @type {(state: State, streak: number) => void} */
  #show(state, streak) {
    [this.#state, this.#streak] = [state, streak];
    const days = interpolate(ngettext("Streak: %(count)s day.", "Streak: %(count)s days.", streak), {
      count: streak,
    });
    const about = streak ? `${stateWords()[state]} ${days}` : stateWords()[state];
    this.#link.querySelector(".icon")?.replaceWith(icon(SYMBOLS[state]));
    this.#link.querySelector(".daily-streak")?.remove();
    if (streak)
      this.#link.append(el("b", { class: "daily-streak", "aria-hidden": true }, icon("flame"), streak));
    this.#link.dataset.state = state;
    this.#link.title = about;
  }

  #onClick(/** @type {MouseEvent} */ event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (this.#opening) return;
    this.#opening = true;
    this.#screen
      .run(() => this.#play())
      .finally(() => {
        this.#opening = false;
      });
  }

  /**
   * Opens the daily page if the deal is done, or already on the table. It asks the server first, or a deal that was
   * finished on another device would be dealt again.
   */
  async #play() {
    const screen = this.#screen;
    const position = screen.session?.positionKey;
    const day = this.#hasPlayed ? await readToday() : undefined;
    if (day?.status && (day.status !== "playing" || day.game === screen.session?.game.id))
      return location.assign("/daily");
    if (day?.game)
      return screen.navigation.open(
        { game: await api("GET", `/games/${day.game}`), access: "own", owner: null },
        true,
      );

    // A player who plays on while the dealer warms up is not taken from their game.
    const start = async () =>
      screen.session?.positionKey === position && screen.navigation.startGame({ daily: today() });
    const explain = () =>
      screen.showMessage(gettext("The dealer is warming up. Your cards are on their way…"), true);
    return retryWhileBusy(start, explain);
  }
}
