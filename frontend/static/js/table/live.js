// Follows the game on the stage as other screens play it, and sends what games left earlier still owe the server.

import { keptGames } from "../net/outbox.js";
import { openSocket } from "../net/socket.js";
import { byId } from "../ui/dom.js";
import { onChange, stage } from "./stage.js";
import { sittingFor } from "./visits.js";

/** @type {{close: () => void} | null} */
let socket = null;

onChange(({ kind }, sitting) => {
  if (kind === "open" || sitting.gone) socket?.close();
  if (kind !== "open" || sitting.gone) return;
  let failures = 0;
  socket = openSocket(`/ws/games/${sitting.game.id}`, {
    onPush({ game }) {
      byId("table").dataset.live = "true";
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

for (const { game, access, batches } of keptGames()) if (batches.length) sittingFor(game, access);
addEventListener("online", () => stage.sitting?.outbox.flush());
