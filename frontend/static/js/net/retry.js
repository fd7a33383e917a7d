// A server that has just started, or whose solver is overloaded, answers "busy" and asks for a retry.

import { ApiError } from "./api.js";

const MOST_TRIES = 30;

/**
 * Repeats a request while the answer is "busy", up to `MOST_TRIES` times.
 * @template Answer
 * @param {() => Promise<Answer>} request
 * @param {() => void} onWait called before each wait, so that the player can be told
 * @param {string[]} [codes] the errors that count as "busy"
 * @returns {Promise<Answer>}
 */
export async function retryWhileBusy(request, onWait, codes = ["busy"]) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError) || !codes.includes(error.code) || tries === MOST_TRIES) throw error;
      onWait();
      await new Promise((resume) => setTimeout(resume, 1000 * (error.retryAfter || 2)));
    }
  }
}
