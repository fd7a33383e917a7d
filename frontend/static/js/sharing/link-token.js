/** The token in the URL's fragment. It is letters and digits, so anything that a chat app added is ignored. */
export function linkToken() {
  return /^#([A-Za-z0-9]{16,})/.exec(location.hash)?.[1] ?? null;
}
