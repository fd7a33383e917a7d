// The parts of the table that can arrive a moment after the cards. Each starts itself by listening to the stage.

import "./automatic.js";
import "./clock.js";
import "./keyboard.js";
import "./live.js";
import "./modes.js";
import "./offline.js";
import "./panels.js";
import "./speech.js";
import "./teaching.js";
import { preferences } from "../ui/preferences.js";
import { onChange } from "./stage.js";
import { lazily } from "./visits.js";

onChange((change, sitting) => {
  if (preferences.sound && change.kind === "play") {
    lazily(
      () => import("./sound.js"),
      ({ soundFor }) => soundFor(change, sitting),
    );
  }
});

// A dialog is about the game on which it was opened, which Back or Forward has just taken away.
addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
});
