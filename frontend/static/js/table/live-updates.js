// Keeps the open game up to date over a websocket, and sends the unsaved moves of other games.

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { clearStored } from "../lib/storage.js";
import { storedGames } from "../net/outbox.js";
import { openSocket } from "../net/socket.js";
import { clearCaches } from "../offline/caches.js";

/** @param {import("./table-screen.js").TableScreen} screen */
export function connectLiveUpdates(screen) {
  const { navigation } = screen;
  /** @type {{close: () => void} | null} */
  let socket = null;

  screen.onChange(({ kind }, session) => {
    if (kind === "open" || session.gone) socket?.close();
    if (session.gone?.cookie === "unknown") {
      clearStored();
      clearCaches();
    }
    if (kind !== "open" || session.gone) return;
    let failures = 0;
    socket = openSocket(`/ws/games/${session.game.id}`, {
      onPush({ game, access, owner }) {
        byId("table").dataset.live = "true";
        if (access) session.setAccess({ access, owner });
        if (game) session.outbox.receive(game);
      },
      // While entries wait, their answer will bring the newest revision.
      revision: () => (session.outbox.waiting ? Infinity : session.game.revision),
      onStatus(online) {
        failures = online ? 0 : failures + 1;
        byId("offline").hidden = failures < 2;
        if (online) return;
        byId("table").dataset.live = "false";
        // A request shows whether the link was revoked or the network is down. It also works if websockets are blocked.
        session.refresh();
      },
    });
  });

  const dropped = gettext(
    "Your last moves in another game could not be saved, because that game had changed.",
  );
  for (const record of storedGames().filter(({ batches }) => batches.length)) {
    const session = navigation.sessionFor(record);
    session.listeners.add(({ kind }) => {
      if (kind === "refused" && session !== screen.session) screen.showMessage(dropped, true);
    });
  }
  addEventListener("online", () => {
    for (const { outbox } of navigation.sessions.values()) outbox.flush();
  });
}
