// The one list of modes. A mode is loaded by its folder's name, so no core script imports a feature.

/** @import {Mode, Registration} from "../../../types/modes.js" */

/** @type {Registration[]} */
export const MODES = [
  { name: "level", folder: "levels", newGameButton: true },
  { name: "daily", folder: "daily", strip: true, barControl: true },
  { name: "race", folder: "races", strip: true },
  {
    folder: "challenges",
    attachWhen: ({ game, access }) => access === "own" && game.state !== "playing",
  },
  {
    folder: "clubs",
    attachWhen: ({ game, access }) =>
      access === "own" && game.contests.clubs === "counts" && game.status !== "playing",
  },
  { folder: "links", attachWhen: ({ game, access }) => access === "own" && game.status === "won" },
  { folder: "you", attachWhen: ({ game, access }) => access === "own" && game.status === "won" },
  { folder: "puzzles", afterAnalysis: true },
];

export const registrationOf = (/** @type {{mode: string}} */ game) =>
  MODES.find(({ name }) => name === game.mode);

/** @type {(registration: Registration) => Promise<Mode>} */
export const loadMode = async ({ folder }) => (await import(`../features/${folder}/mode.js`)).default;

/** The title of a game whose mode gives none, such as "Time trial" for `time_trial`. Free play has its own titles. */
export const defaultTitle = (/** @type {{mode: string}} */ { mode }) =>
  mode === "free" ? null : mode[0].toUpperCase() + mode.slice(1).replaceAll("_", " ");
