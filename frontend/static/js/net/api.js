// Every request to the server goes through here.

import { boot } from "../ui/boot.js";
import { gettext } from "../ui/text.js";

const PATIENCE_MS = 20_000;
const FIRST_WRITE = "canfield:first-write";
const LEASE_MS = 5000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached
   * @param {any} body
   * @param {number} [retryAfter] seconds
   */
  constructor(status, body, retryAfter = 0) {
    const fallback = status
      ? gettext("The server had a problem. Please try again.")
      : gettext("The server cannot be reached. Check your connection.");
    super(body?.error?.message ?? fallback);
    this.status = status;
    /** @type {string} */
    this.code = body?.error?.code ?? (status ? "server" : "offline");
    this.body = body;
    this.retryAfter = retryAfter;
  }

  /** The same request may well succeed later. */
  get passing() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

let known = boot.known;
/** @type {Promise<unknown>} */
let earlierWrite = Promise.resolve();

/**
 * @param {string} method
 * @param {string} path relative to /api/v1, such as "/games"; a `next` URL works too
 * @param {unknown} [body]
 * @param {{keepalive?: boolean}} [options] `keepalive` lets a small request outlive the page
 * @returns {Promise<any>} the answer's JSON, or null for 204
 */
export function api(method, path, body, options = {}) {
  const send = () => request(method, path, body, options.keepalive ?? false);
  if (known || method === "GET") return send();
  // The first write creates the player. Two at once would create two, and the last cookie would win.
  const write = earlierWrite.then(async () => {
    const answer = await (known ? send() : aloneAmongTabs(send));
    known ||= !path.endsWith("/preview");
    return answer;
  });
  earlierWrite = write.catch(() => {});
  return write;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {boolean} keepalive
 */
async function request(method, path, body, keepalive) {
  const writes = method !== "GET";
  let response;
  let text;
  try {
    response = await fetch(`/api/v1/${path.replace(/^.*?\/api\/v1\/|^\//, "")}`, {
      method,
      keepalive,
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: { Accept: "application/json", ...(writes && { "Content-Type": "application/json" }) },
      body: writes ? JSON.stringify(body ?? {}) : undefined,
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, null);
  }
  if (response.status === 204) return null;
  const answer = parse(text);
  if (response.ok && answer) return answer;
  // A success that is not JSON came from something in between, such as a hotel's sign-in page.
  throw new ApiError(response.ok ? 0 : response.status, answer, Number(response.headers.get("Retry-After")));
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
async function aloneAmongTabs(send) {
  const release = await lease().catch(() => () => {});
  return send().finally(release);
}

/** Tabs take turns through local storage: plain HTTP has no Web Locks, and a site's first one is slow to get. */
async function lease() {
  const pause = () => new Promise((resume) => setTimeout(resume, 25));
  for (;;) {
    const taken = Number.parseInt(localStorage.getItem(FIRST_WRITE) ?? "0", 10);
    const mine = `${Date.now()} ${Math.random()}`;
    if (Math.abs(Date.now() - taken) > LEASE_MS) localStorage.setItem(FIRST_WRITE, mine);
    await pause();
    if (localStorage.getItem(FIRST_WRITE) === mine) return () => localStorage.removeItem(FIRST_WRITE);
  }
}
