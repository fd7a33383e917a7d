// A server that has just started, or whose solver is crowded, asks to be tried again shortly.

import { ApiError } from "./api.js";

const MOST_TRIES = 30;

/**
 * Repeats a request for as long as the answer is "busy", within reason.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {() => void} onWait called before each wait, so that the player can be told
 * @returns {Promise<Answer>}
 */
export async function patiently(request, onWait) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "busy" || tries === MOST_TRIES) throw error;
      onWait();
      await new Promise((resume) => setTimeout(resume, 1000 * (error.retryAfter || 2)));
    }
  }
}
