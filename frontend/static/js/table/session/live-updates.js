// Keeps the open game up to date over a websocket, and with other tabs. It sends the unsaved moves of every game.

import { byId } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { clearStored } from "../../lib/storage.js";
import { openSocket } from "../../net/socket.js";
import { keepSending, unsavedGames } from "../../net/unsaved-moves.js";
import { clearCaches } from "../../offline/caches.js";

/** @import {GameSession} from "./game-session.js" */

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectLiveUpdates(screen) {
  const { navigation } = screen;
  /** @type {{close: () => void} | null} */
  let socket = null;
  /** @type {WeakSet<GameSession>} */
  const reported = new WeakSet();

  /** The screen itself reports on the game that it shows. */
  function reportRefusals(/** @type {GameSession} */ session) {
    if (reported.has(session)) return;
    reported.add(session);
    const dropped = gettext(
      "Your last moves in another game could not be saved, because that game had changed.",
    );
    session.listeners.add(({ kind }) => {
      if (kind === "refused" && session !== screen.session) screen.showMessage(dropped, true);
    });
  }

  screen.onChange(({ kind }, session) => {
    reportRefusals(session);
    if (kind === "open" || session.gone) socket?.close();
    if (kind === "open") socket = null;
    if (session.gone?.cookie === "unknown") {
      clearStored();
      clearCaches();
    }
    if (socket || session.gone || session.outbox.offer) return;
    let failures = 0;
    socket = openSocket(`/ws/games/${session.game.id}?screen=${session.outbox.token}`, {
      onPush({ game, access, owner }) {
        byId("table").dataset.live = "true";
        if (access) session.setAccess({ access, owner });
        if (game) session.outbox.receive(game);
      },
      // While entries wait, their answer will bring the newest revision.
      revision: () => (session.outbox.waiting ? Infinity : session.game.revision),
      async onStatus(online) {
        failures = online ? 0 : failures + 1;
        if (!online) byId("table").dataset.live = "false";
        // A request shows whether the link was revoked or the network is down. It also works if only pushes are down.
        const answers = online || (await session.refresh());
        if (session === screen.session) byId("offline").hidden = answers || failures < 2;
      },
    });
  });

  keepSending(() => {
    for (const record of unsavedGames()) reportRefusals(navigation.sessionFor(record));
    for (const { outbox } of navigation.sessions.values()) outbox.flush();
  });
  addEventListener("storage", () => screen.session?.outbox.sync());
}
