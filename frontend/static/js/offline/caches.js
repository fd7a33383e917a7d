/** The offline copy of the table's page holds a game. The next visit installs a fresh worker, with a fresh copy. */
export async function clearCaches() {
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  } catch {
    // Plain HTTP has neither.
  }
}
