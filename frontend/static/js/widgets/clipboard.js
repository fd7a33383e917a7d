/** Copies or shares text. Plain HTTP has neither `navigator.share` nor `navigator.clipboard`, so each has a fallback. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openDialog } from "./dialog.js";
import { toast } from "./toast.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it reached the clipboard.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = el("textarea", { class: "visually-hidden", readonly: true }, text);
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/**
 * Use the share sheet, else the clipboard, else show the text selected.
 * @param {{text?: string, url?: string}} what
 */
export async function shareText({ text, url }) {
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return; // the player closed the sheet
  }
  const whole = [text, url].filter(Boolean).join("\n");
  if (await copyText(whole)) return toast(gettext("Copied. Paste it wherever you like."));
  const field = el("textarea", { class: "input", rows: 7, readonly: true, autofocus: true }, whole);
  field.style.resize = "none";
  openDialog({
    title: gettext("Share"),
    body: el("label", { class: "field" }, gettext("Copy this text"), field),
  });
  field.select();
}
