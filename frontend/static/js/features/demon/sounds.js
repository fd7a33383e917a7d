// The sounds of the table, for a player who has them on.

import { RANKS } from "../../game/rules.js";
import { preferences } from "../../player/preferences.js";
import { Sound, WIN_TUNE } from "../../table/notices/sound.js";
import { quietSeconds } from "./bar.js";
import { isTriumph } from "./round-end.js";
import { arrivals } from "./rules.js";
import { closingIn } from "./speech.js";

/** @import {Change, DemonScreen} from "./screen.js" */

const TUNES = { deal: [0, 3, 5], late: [2, 0], alarm: [9, 9], beaten: [5, 3, 2, 0], tick: [8] };
const LAST_SECONDS = 5;

/** @type {(sound: Sound, screen: DemonScreen, change: Change) => void} */
function playFor(sound, screen, change) {
  if (change.kind === "deal" || change.kind === "late") sound.playTune(TUNES[change.kind]);
  if (change.kind === "end") sound.playTune(isTriumph(screen.match) ? WIN_TUNE : TUNES.beaten);
  if (change.kind !== "play" && change.kind !== "news") return;
  const [home] = arrivals(change.before, screen.round);
  if (change.kind === "play") {
    sound.playCard(change.move);
    // The note rises with the rank.
    if (home) sound.playTune([RANKS.indexOf(home.card[0])]);
  } else if (closingIn(screen, change.before).length) sound.playTune(TUNES.alarm);
  else if (home) sound.playCard("rf");
}

export function connectSounds(/** @type {DemonScreen} */ screen) {
  /** @type {Sound | undefined} */
  let sound;
  let counted = 0;
  screen.onChange((change) => {
    if (!preferences.sound) return;
    sound ??= new Sound();
    if (!sound.awake && change.kind !== "play") return;
    playFor(sound, screen, change);
    const seconds = quietSeconds(screen);
    if (seconds && seconds <= LAST_SECONDS && seconds !== counted) sound.playTune(TUNES.tick);
    counted = seconds;
  });
}
