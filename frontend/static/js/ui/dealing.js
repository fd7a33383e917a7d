/** Asking for a deal that the server may first have to find. */

import { api } from "../net/api.js";
import { patiently } from "../net/patience.js";
import { gettext } from "./text.js";
import { toast } from "./toast.js";

/**
 * @param {string} path
 * @param {object} [body]
 */
export function askDealer(path, body) {
  const explain = () => toast(gettext("The dealer is warming up. Your cards are on their way…"));
  return patiently(() => api("POST", path, body), explain);
}
