/** A token is letters and digits. Whatever a chat or a tracker stuck on the end of it is left behind. */
export function linkToken() {
  return /^#([A-Za-z0-9]{16,})/.exec(location.hash)?.[1] ?? null;
}
