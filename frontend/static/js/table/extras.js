// The parts of the table that can arrive a moment after the cards. Each starts itself by listening to the stage.

import "./automatic.js";
import "./clock.js";
import "./keyboard.js";
import "./live.js";
import "./modes.js";
import "./offline.js";
import "./panels.js";
import "./placing.js";
import "./speech.js";
import "./teaching.js";
import { preferences } from "../ui/preferences.js";
import { store, stored } from "../ui/storage.js";
import { gettext } from "../ui/text.js";
import { onChange, say } from "./stage.js";
import { lazily } from "./visits.js";

onChange((change, sitting) => {
  if (preferences.sound && change.kind === "play") {
    lazily(
      () => import("./sound.js"),
      ({ soundFor }) => soundFor(change, sitting),
    );
  }
});

// A word that the page before this one left, such as that a link has brought the player's progress back.
const news = stored("news", "sessionStorage");
store("news", null, "sessionStorage");
if (news) say(news, true);

onChange(({ kind }, { game, version, access }) => {
  if (kind === "open" && access === "own" && game.assisted && !version)
    say(gettext("The coach has helped you with this deal, so this game sets no record."), true);
});
