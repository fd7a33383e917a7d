/** Ways to keep a recovery link that need no knowledge of clipboards: a file, and an email to oneself. */

import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { linkButton } from "../widgets/buttons.js";

/** @type {(url: string) => HTMLElement[]} */
export function waysToKeep(url) {
  const title = gettext("My Canfield recovery link");
  const advice = gettext("Open this link to get your games, levels and streak back. Keep it to yourself.");
  const text = encodeURIComponent([title, advice, url, ""].join("\r\n\r\n"));
  const file = {
    class: "button",
    href: `data:text/plain;charset=utf-8,${text}`,
    download: "canfield-link.txt",
  };
  const email = `mailto:?subject=${encodeURIComponent(title)}&body=${text}`;
  return [linkButton(gettext("Email"), email), el("a", file, icon("download"), gettext("Download"))];
}
