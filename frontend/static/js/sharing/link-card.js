/** Shows a link for sharing: its QR code, its address, and buttons to copy or send it. */

import { boot } from "../lib/boot.js";
import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { actionButton } from "../widgets/buttons.js";
import { copyText, shareText } from "../widgets/clipboard.js";
import { toast } from "../widgets/toast.js";

/**
 * @param {{url: string, qr: string, local_only?: boolean, kind?: string}} link `qr` is the address of an image.
 * @param {HTMLElement[]} [more] further buttons
 */
export function linkCard({ url, qr, local_only, kind }, more = []) {
  const address = el("input", {
    class: "input",
    readonly: true,
    value: url,
    dir: "ltr",
    "aria-label": gettext("Link"),
  });
  address.addEventListener("focus", () => address.select());
  async function copy() {
    if (await copyText(url)) return toast(gettext("Link copied."));
    address.focus();
    toast(gettext("The link is selected, ready for you to copy."));
  }
  const send = () => shareText({ url });
  const ways =
    "share" in navigator ? [actionButton(gettext("Send it…"), send, { symbol: "share" }), ...more] : more;
  return el(
    "div",
    { class: "share stack" },
    local_only && localWarning(),
    boot.private && kind !== "player" && privateNotice(),
    el("img", { class: "share-code", src: qr, alt: gettext("QR code of the link, for a phone’s camera") }),
    el(
      "div",
      { class: "share-address" },
      address,
      actionButton(gettext("Copy"), copy, { kind: "primary", symbol: "copy" }),
    ),
    ways.length > 0 && el("div", { class: "share-ways row" }, ways),
  );
}

function privateNotice() {
  const text = gettext("This site is private, so a newcomer must open its invitation link first.");
  return el("p", { class: "notice" }, icon("lock"), el("span", null, text));
}

export function localWarning() {
  const text = gettext(
    "This link works only on this computer. To reach phones on your network, start the server with:",
  );
  return el(
    "p",
    { class: "notice error" },
    icon("warning"),
    el("span", null, text, " ", el("code", null, "--host 0.0.0.0")),
  );
}
