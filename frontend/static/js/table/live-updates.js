// Follows the game on the stage as other screens play it, and sends what games left earlier still owe the server.

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { clearStored } from "../lib/storage.js";
import { keptGames } from "../net/outbox.js";
import { openSocket } from "../net/socket.js";
import { clearCaches } from "../offline/caches.js";
import { sittingFor, sittings } from "./navigation.js";
import { onChange, say, stage } from "./table-screen.js";

/** @type {{close: () => void} | null} */
let socket = null;

onChange(({ kind }, sitting) => {
  if (kind === "open" || sitting.gone) socket?.close();
  if (sitting.gone?.cookie === "unknown") {
    clearStored();
    clearCaches();
  }
  if (kind !== "open" || sitting.gone) return;
  let failures = 0;
  socket = openSocket(`/ws/games/${sitting.game.id}`, {
    onPush({ game, access, owner }) {
      byId("table").dataset.live = "true";
      if (access) sitting.allow({ access, owner });
      if (game) sitting.outbox.receive(game);
    },
    // While entries wait, their answer will bring the newest revision.
    revision: () => (sitting.outbox.waiting ? Infinity : sitting.game.revision),
    onStatus(online) {
      failures = online ? 0 : failures + 1;
      byId("offline").hidden = failures < 2;
      if (online) return;
      byId("table").dataset.live = "false";
      // This tells a revoked link from a dead network, and keeps up where a proxy blocks websockets.
      sitting.refresh();
    },
  });
});

for (const sitting of keptGames()
  .filter(({ batches }) => batches.length)
  .map(sittingFor)) {
  sitting.listeners.add(({ kind }) => {
    if (kind === "refused" && sitting !== stage.sitting)
      say(
        gettext("Your last moves in another game could not be saved, because that game had changed."),
        true,
      );
  });
}
addEventListener("online", () => {
  for (const { outbox } of sittings.values()) outbox.flush();
});
