/** Holds the current state of a race, updated over a websocket, and the offset to the server's clock. */

import { gettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { openSocket } from "../../net/socket.js";
import { toast } from "../../widgets/toast.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Race"]} Race */
/** @typedef {import("../../../../types/api").components["schemas"]["Seat"]} Seat */
/** @typedef {import("../../../../types/api").components["schemas"]["Reaction"]} Reaction */
/** @typedef {{onRace: (race: Race, before: Race | null) => void, onStatus: (online: boolean) => void}} Listener */

export class RaceFeed {
  /** @type {Race | null} */
  race = null;
  /** This screen asked for the rematch, and will go there by itself. */
  leadsRematch = false;
  /** @type {(reaction: Reaction) => void} */
  onReaction = () => {};
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  #skew = 0;
  /** @type {{close: () => void} | undefined} */
  #socket;
  #listener;
  #closed = false;
  #lastChange = Promise.resolve();

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
  }

  /** A socket keeps the cookie that it opened with, so a new player needs a new one. */
  connect() {
    this.#socket?.close();
    this.#socket = openSocket(`/ws/races/${this.id}?reactions=true`, {
      onPush: (push) => (push.type === "reaction" ? this.onReaction(push) : this.receive(push.race)),
      revision: () => this.race?.revision ?? -1,
      onStatus: (online) => {
        this.#listener.onStatus(online);
        if (!online) this.#poll();
      },
    });
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  /** @param {"join" | "leave" | "start"} action */
  async send(action) {
    await this.change("POST", `/${action}`);
    if (action === "join") this.connect();
  }

  /**
   * Changes are sent one at a time, so that a quick Start does not overtake the choice before it.
   * @param {"POST" | "PATCH" | "DELETE"} method
   * @param {string} path after the race's own
   * @param {object} [body]
   */
  async change(method, path, body) {
    const explain = () => toast(gettext("The dealer is warming up. Your cards are on their way…"));
    const request = () => api(method, `/races/${this.id}${path}`, body);
    const answer = this.#lastChange.then(() => retryWhileBusy(request, explain));
    this.#lastChange = answer.catch(() => {});
    this.receive(await answer);
  }

  /** @param {Race} race */
  receive(race) {
    const before = this.race;
    if (this.#closed || (before && race.revision < before.revision)) return;
    this.race = race;
    this.#skew = Date.parse(race.now) - Date.now();
    this.#listener.onRace(race, before);
    // Only a rematch that was created just now redirects the viewers. An older one is a link on the results page.
    if (race.rematch && before && !before.rematch && !this.leadsRematch)
      location.assign(`/races/${race.rematch}`);
  }

  /** @param {string | null | undefined} moment */
  secondsUntil(moment) {
    return moment ? Math.max(0, Math.ceil((Date.parse(moment) - Date.now() - this.#skew) / 1000)) : 0;
  }

  /** @param {Seat} seat Whether it still waits while others use their head starts. */
  isWaiting(seat) {
    return seat.status === "playing" && this.secondsUntil(seat.starts_at) > 0;
  }

  /** Reads the race over HTTP, for networks that block websockets. */
  async #poll() {
    try {
      this.receive(await api("GET", `/races/${this.id}`));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
}
