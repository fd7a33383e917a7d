// Every request to the server goes through here.

import { boot } from "../lib/boot.js";
import { gettext } from "../lib/i18n.js";

const TIMEOUT_MS = 20_000;
const SLOW_TIMEOUT_MS = 180_000;
const FIRST_WRITE = "canfield:first-write";
const LOCK_EXPIRES_MS = 5000;
const STORES_NOTHING = /\/(preview|decks|codes)$/;

export class ApiError extends Error {
  /**
   * @param {number} status 0 for an outage: no answer, or one that did not come from the API
   * @param {any} body
   * @param {number} [retryAfter] seconds
   */
  constructor(status, body, retryAfter = 0) {
    super(body?.error.message ?? gettext("The server cannot be reached. Check your connection."));
    this.status = status;
    /** @type {string} */
    this.code = body?.error.code ?? "offline";
    this.body = body;
    this.retryAfter = retryAfter;
  }

  /** True if the same request may succeed later. */
  get temporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

let hasPlayer = boot.known;
/** @type {Promise<unknown>} */
let earlierWrite = Promise.resolve();

/**
 * @param {string} method
 * @param {string} path relative to /api/v1, such as "/games"; a `next` URL works too
 * @param {unknown} [body]
 * @param {{skipCookieCheck?: boolean, slow?: boolean, keepalive?: boolean}} [options] The check is that the browser
 *   accepted a new player's cookie. `slow` allows time for work on all of a player's games. With `keepalive`, the
 *   request outlives the page.
 * @returns {Promise<any>} the answer's JSON, or null for 204
 */
export function api(method, path, body, { skipCookieCheck = false, slow = false, keepalive = false } = {}) {
  const send = () => request(method, path, body, slow ? SLOW_TIMEOUT_MS : TIMEOUT_MS, keepalive);
  if (hasPlayer || method === "GET" || method === "DELETE" || STORES_NOTHING.test(path)) return send();
  // The first write creates the player. Two at once would create two, and the last cookie would win.
  const write = earlierWrite.then(async () => {
    if (hasPlayer) return send();
    const answer = await withTabLock(send);
    if (!skipCookieCheck && (await cookieState().catch(() => null)) === "missing")
      throw new ApiError(403, { error: { code: "cookies", message: allowCookies() } });
    hasPlayer = true;
    return answer;
  });
  earlierWrite = write.catch(() => {});
  return write;
}

/**
 * Only the server can tell: `navigator.cookieEnabled` stays true in browsers that block cookies.
 * @returns {Promise<import("../lib/boot.js").CookieState>}
 */
export const cookieState = async () => (await api("GET", "/me/devices")).cookie;

export const allowCookies = () =>
  gettext(
    "Please allow cookies for this site. There are no accounts, so a cookie is how it knows your games.",
  );

/** @type {(method: string, path: string, body: unknown, timeoutMs: number, keepalive: boolean) => Promise<any>} */
async function request(method, path, body, timeoutMs, keepalive) {
  const writes = method !== "GET";
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  let response;
  let text;
  try {
    response = await fetch(`/api/v1/${path.replace(/^.*?\/api\/v1\/|^\//, "")}`, {
      method,
      cache: "no-store",
      keepalive,
      signal: timeout.signal,
      headers: { Accept: "application/json", ...(writes && { "Content-Type": "application/json" }) },
      body: writes ? JSON.stringify(body ?? {}) : undefined,
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, null);
  } finally {
    clearTimeout(timer);
  }
  if (response.status === 204 && method === "DELETE") return null;
  const answer = parse(text);
  if (response.ok && answer) return answer;
  throw failure(response, text);
}

/**
 * Only the API's own error format counts as a refusal. Any other answer is from a proxy or a Wi-Fi sign-in page.
 * @type {(response: Response, text: string) => ApiError}
 */
export function failure(response, text) {
  const answer = parse(text);
  const retryAfter = Number(response.headers.get("Retry-After"));
  const isRefusal = typeof answer?.error?.code === "string" && typeof answer.error.message === "string";
  return isRefusal ? new ApiError(response.status, answer, retryAfter) : new ApiError(0, null, retryAfter);
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {() => Promise<any>} send */
async function withTabLock(send) {
  const release = await acquireLock().catch(() => () => {});
  return send().finally(release);
}

/** A lock in local storage. Web Locks are missing on plain HTTP, and a site's first one is slow to get. */
async function acquireLock() {
  const pause = () => new Promise((resume) => setTimeout(resume, 25));
  for (;;) {
    const taken = Number.parseInt(localStorage.getItem(FIRST_WRITE) ?? "0", 10);
    const mine = `${Date.now()} ${Math.random()}`;
    if (Math.abs(Date.now() - taken) > LOCK_EXPIRES_MS) localStorage.setItem(FIRST_WRITE, mine);
    await pause();
    if (localStorage.getItem(FIRST_WRITE) === mine) return () => localStorage.removeItem(FIRST_WRITE);
  }
}
