// A websocket that receives whole snapshots. It reconnects by itself, and notices a lost push.

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 6000;
const LONGEST_WAIT_MS = 8000;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onPush called with each message but pongs
 * @property {() => number} [revision] the revision held; a pong that is ahead of it fetches a new snapshot
 * @property {(online: boolean) => void} [onStatus] called on each connection and each failure. A refusal looks
 *   like any failure from here, so ask the API if it matters.
 */

/**
 * @param {string} path such as "/ws/games/ID"
 * @param {Listener} listener
 * @returns {{close: () => void}}
 */
export function openSocket(path, { onPush, revision, onStatus }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;
  const stop = new AbortController();

  /**
   * @param {() => void} step
   * @param {number} ms
   */
  function next(step, ms) {
    clearTimeout(timer);
    if (!stop.signal.aborted) timer = setTimeout(step, ms);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function connect() {
    drop();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = () => {
      next(ping, PING_EVERY_MS);
      onStatus?.(true);
    };
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = fail;
    next(fail, 2 * PONG_WITHIN_MS);
  }

  /** @param {any} message */
  function receive(message) {
    failures = 0;
    next(ping, PING_EVERY_MS);
    if (message.type !== "pong") onPush(message);
    else if (revision && message.revision > revision()) connect();
  }

  function ping() {
    socket?.send('{"type":"ping"}');
    next(fail, PONG_WITHIN_MS);
  }

  function fail() {
    drop();
    // The jitter stops all clients from reconnecting at once after a server restart.
    next(connect, Math.min(LONGEST_WAIT_MS, 300 * 1.6 ** failures++) * (0.5 + Math.random() / 2));
    onStatus?.(false);
  }

  /** After a phone sleeps or changes network, its socket may look open but be dead. */
  function wake() {
    if (document.hidden) return;
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) ping();
  }

  const { signal } = stop;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", wake, { signal });
  addEventListener("pagehide", drop, { signal });
  connect();

  return {
    close() {
      stop.abort();
      drop();
    },
  };
}
