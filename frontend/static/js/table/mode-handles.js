// Lets a mode add to the table. For a daily or a race, modes/daily.js or modes/race.js gets `attach(handle)`.

import { byId, fill } from "../lib/dom.js";
import { clock } from "./clock.js";
import { lazily } from "./navigation.js";
import { attempt, onChange, say } from "./table-screen.js";

/** @import {Sitting} from "./game-session.js" */

/**
 * @typedef {object} Panel What a mode may add to, each time the panel is drawn.
 * @property {"end" | "stuck"} kind An end panel is offered once the server has confirmed the end.
 * @property {HTMLElement} body Empty; it stands between the figures and the buttons.
 * @property {(action: PanelAction) => void} addAction A primary action goes first, and displaces the table's own.
 */
/** @typedef {{label: string, icon?: string, primary?: boolean} & ({href: string} | {run: () => unknown})} PanelAction */

/**
 * @typedef {object} Handle Everything set through it ends when the player goes to another game.
 * @property {Sitting} sitting `game` is as confirmed; `table`, `home` and `status` count unsaved moves too.
 *   It also has `access`, `saved()`, `refresh()` and `resign()`.
 * @property {AbortSignal} signal Aborts on leaving the game: close sockets and timers with it.
 * @property {(listener: () => void) => void} onChange
 * @property {HTMLElement} strip 30 px high. The cards keep their size.
 * @property {(draw: (panel: Panel) => void) => void} onPanel
 * @property {() => void} redrawPanel
 * @property {(allow: () => Promise<boolean> | boolean) => void} beforeCoach Asked before each use of the coach.
 * @property {() => void} turnCoachOff
 * @property {(seconds: () => number) => void} setClock Shows these seconds in place of the playing time.
 * @property {(text: string) => void} say
 * @property {(action: () => unknown) => Promise<void>} attempt Runs the action, and says why if it fails.
 */

const MODES = { daily: () => import("../daily/mode.js"), race: () => import("../races/mode.js") };

const plain = () => ({
  /** @type {(panel: Panel) => void} */
  drawPanel: () => {},
  /** @type {() => Promise<boolean> | boolean} */
  beforeCoach: () => true,
  coachOff: false,
});

let leaving = new AbortController();
/** What the current mode has asked for. The panels fill in `redrawPanel`, and `signal` aborts on leaving the game. */
export const hooks = { ...plain(), redrawPanel() {}, signal: leaving.signal };

function setCoachOff(/** @type {boolean} */ off) {
  hooks.coachOff = off;
  for (const id of ["hint", "outlook"]) byId(id).hidden = off;
}

/** @type {(sitting: Sitting, signal: AbortSignal) => Handle} */
function handleFor(sitting, signal) {
  /** @type {<Value>(set: (value: Value) => unknown) => (value: Value) => void} */
  const whileOpen = (set) => (value) => {
    if (signal.aborted) return;
    set(value);
    hooks.redrawPanel();
  };
  return {
    sitting,
    signal,
    say,
    attempt,
    strip: byId("strip"),
    onChange(listener) {
      sitting.listeners.add(listener);
      signal.addEventListener("abort", () => sitting.listeners.delete(listener));
    },
    onPanel: whileOpen((drawPanel) => Object.assign(hooks, { drawPanel })),
    redrawPanel: () => hooks.redrawPanel(),
    beforeCoach: whileOpen((beforeCoach) => Object.assign(hooks, { beforeCoach })),
    turnCoachOff: () => whileOpen(setCoachOff)(true),
    setClock: whileOpen((override) => Object.assign(clock, { override })),
  };
}

onChange(({ kind }, sitting) => {
  if (kind !== "open") return;
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  Object.assign(hooks, plain(), { signal });
  setCoachOff(false);
  clock.override = null;
  fill(byId("strip"));
  const load = MODES[/** @type {"daily"} */ (sitting.game.mode)];
  if (!load) return;
  // The coach waits for the mode, which may want to warn first.
  const attached = lazily(load, ({ attach }) => {
    if (signal.aborted) return;
    hooks.beforeCoach = plain().beforeCoach;
    attach(handleFor(sitting, signal));
  });
  const waiting = async () => {
    await attached;
    return hooks.beforeCoach !== waiting && !hooks.coachOff && hooks.beforeCoach();
  };
  hooks.beforeCoach = waiting;
});
