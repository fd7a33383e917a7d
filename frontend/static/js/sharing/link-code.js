/** A link's code, on the device that made it, which is told when the code has been used. */

import { el, fill, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { ApiError, api } from "../net/api.js";
import { toast } from "../widgets/toast.js";
import { codeCard } from "./code-card.js";
import { localWarning } from "./link-card.js";

const CHECK_EVERY_MS = 1500;

/** @type {Map<string, string>} Each link's latest code, which is the only one that works. */
const latest = new Map();

/**
 * @param {import("./share-dialogs.js").NewLink} link
 * @param {() => void} onEnd called once the code is used or too old
 */
export async function newCode({ id, kind, url, local_only }, onEnd) {
  const { code, expires_in } = await api("POST", `/links/${id}/code`);
  latest.set(id, code);
  const card = codeCard(code, url, kind);
  const status = el("p", { class: "notice", role: "status" });
  fill(status, icon("clock"), gettext("It works once, for 5 minutes."));

  outcome(id, code, Date.now() + 1000 * expires_in).then((end) => {
    const text =
      end === "used"
        ? gettext("Your code has been used. If that was not you, revoke its link under “Your links”.")
        : gettext("This code has expired.");
    if (end && status.isConnected) {
      card.remove();
      fill(status, icon(end === "used" ? "check" : "clock"), text);
      onEnd();
    } else if (end === "used") {
      toast(gettext("Your code has been used. If that was not you, revoke its link in Settings."));
    }
  });
  return [local_only && localWarning(), card, status];
}

/** @type {(id: string, code: string, expiresAt: number) => Promise<"used" | "expired" | null>} Null if withdrawn. */
async function outcome(id, code, expiresAt) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, CHECK_EVERY_MS));
    if (latest.get(id) !== code) return null;
    const isOld = Date.now() > expiresAt;
    try {
      if ((await api("GET", `/links/${id}`)).code_used_at) return "used";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.temporary) return null;
    }
    if (isOld) return "expired";
  }
}
