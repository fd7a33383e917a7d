// The parts of the table that can arrive a moment after the cards. Each starts itself by listening to the stage.

import "./auto-play.js";
import "./clock.js";
import "./keyboard.js";
import "./live-updates.js";
import "./mode-handles.js";
import "./offline.js";
import "./outcome-panel.js";
import "./notice-position.js";
import "./announcements.js";
import "./lessons.js";
import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { preferences } from "../settings/preferences.js";
import { lazily } from "./navigation.js";
import { onChange, say } from "./table-screen.js";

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
