/** The cached table page holds a game, so it must go too. The next visit installs a new worker and cache. */
export async function clearCaches() {
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  } catch {
    // Plain HTTP has neither.
  }
}
