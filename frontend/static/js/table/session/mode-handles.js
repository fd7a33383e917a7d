// Attaches modes to the open game, and holds what they ask of the clock and the panel. See types/modes.d.ts.

import { byId, fill } from "../../lib/dom.js";
import { loadMode, MODES } from "../../modes/registry.js";

/** @import {Handle, Registration} from "../../../../types/modes.js" */
/** @import {GameSession} from "./game-session.js" */

const noHooks = () => ({
  /** @type {(() => number) | undefined} */
  clock: undefined,
  /** @type {Parameters<Handle["onOutcome"]>[0][]} */
  outcome: [],
  /** @type {Parameters<Handle["onPanel"]>[0][]} */
  panel: [],
});

export class ModeHandles {
  /** Each game that is opened gets new hooks, so a late call from the previous game changes nothing. */
  hooks = noHooks();
  /** The panel sets this. */
  redrawPanel = () => {};
  #leaving = new AbortController();
  /** @type {Set<Registration>} Those whose `attachWhen` has not been true yet. */
  #waiting = new Set();

  /** @param {import("../table-screen.js").TableScreen} screen */
  constructor(screen) {
    screen.onChange(({ kind }, session) => {
      if (kind === "open") this.#reset();
      if (kind === "open" || kind === "mode") session.mode?.attach?.(this.#handle(screen, session));
      for (const registration of this.#waiting) {
        if (!registration.attachWhen?.(session)) continue;
        this.#waiting.delete(registration);
        const handle = this.#handle(screen, session);
        screen.load(loadMode(registration), (mode) => {
          if (!handle.signal.aborted) mode.attach?.(handle);
          handle.redrawPanel();
        });
      }
    });
  }

  #reset() {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.hooks = noHooks();
    this.#waiting = new Set(MODES.filter(({ attachWhen }) => attachWhen));
    fill(byId("strip"));
  }

  /** @type {(screen: import("../table-screen.js").TableScreen, session: GameSession) => Handle} */
  #handle(screen, session) {
    const [{ hooks }, { signal }] = [this, this.#leaving];
    /** @type {Handle} */
    const handle = {
      session,
      signal,
      strip: byId("strip"),
      onChange(listener) {
        session.listeners.add(listener);
        signal.addEventListener("abort", () => session.listeners.delete(listener));
      },
      onOutcome: (change) => hooks.outcome.push(change),
      onPanel: (draw) => hooks.panel.push(draw),
      redrawPanel: () => signal.aborted || this.redrawPanel(),
      setClock: (clock) => Object.assign(hooks, { clock }),
      showMessage: (text) => screen.showMessage(text),
      startGame: (request) => screen.navigation.startGame(request),
      attachFrom: (importing) =>
        screen.load(importing, ({ attach }) => {
          if (!signal.aborted) attach(handle);
          handle.redrawPanel();
        }),
    };
    return handle;
  }
}
