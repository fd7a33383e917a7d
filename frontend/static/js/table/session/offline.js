// Registers the service worker, which lets the game in progress open offline. Plain HTTP allows none.

/** The worker's downloads wait for the first move, or this long, so that they never delay the first deal. */
const QUIET_MS = 6000;
const LONGEST_WAIT_MS = 300_000;

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {() => Promise<unknown>[]} preload imports the parts that must work offline even without a service worker
 */
export function prepareForOffline(screen, preload) {
  let timer = setTimeout(prepare, QUIET_MS);
  let tries = 0;
  let dueAt = 0;

  /** The registration or its downloads can fail, so this retries, at growing intervals, until a worker is active. */
  async function prepare() {
    const wait = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** tries++);
    dueAt = performance.now() + wait;
    clearTimeout(timer);
    if (navigator.onLine) Promise.allSettled(preload());
    if (!navigator.serviceWorker) return;
    const registration = await navigator.serviceWorker.register("/sw.js").catch(() => null);
    clearTimeout(timer);
    if (registration?.active) dueAt = Infinity;
    else timer = setTimeout(prepare, wait);
  }

  screen.onChange(({ kind }) => kind === "play" && performance.now() >= dueAt && prepare());
  addEventListener("online", () => dueAt < Infinity && prepare());
}
