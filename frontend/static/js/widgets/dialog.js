/** Modal dialogs. The browser's own `<dialog>` traps focus, closes on Escape and gives focus back. */

import { el, iconButton } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/**
 * @typedef {object} Action A button that closes the dialog.
 * @property {string} label
 * @property {string} [value] What `closed` resolves to.
 * @property {"primary" | "danger" | "quiet"} [kind]
 * @property {() => unknown} [run]
 */

let opened = 0;

/**
 * `closed` resolves to the chosen action's value, or to "" if the dialog was dismissed.
 * @param {{title: string, body?: import("../lib/dom.js").Child | import("../lib/dom.js").Child[], actions?: Action[], className?: string}} options
 */
export function openDialog({ title, body, actions = [], className = "" }) {
  const titleId = `dialog-title-${++opened}`;
  /** @type {(value?: string) => void} */
  const close = (value = "") => element.close(value);
  /** @param {Action} action */
  const button = ({ label, value, kind, run }) => {
    const onclick = () => {
      close(value ?? label);
      run?.();
    };
    return el("button", { type: "button", class: `button ${kind ?? ""}`, onclick }, label);
  };
  const content = el("div", { class: "dialog-body stack" }, body);
  const element = el(
    "dialog",
    { class: `dialog ${className}`, "aria-labelledby": titleId, tabindex: -1 },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", { id: titleId }, title),
      iconButton("close", gettext("Close"), () => close()),
    ),
    content,
    actions.length > 0 && el("div", { class: "dialog-actions row" }, actions.map(button)),
    el("div", { class: "toasts", role: "status" }),
  );
  closeOnBackdrop(element);
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue);
    });
  });
  document.body.append(element);
  element.showModal();
  dispatchEvent(new Event("dialog-open"));
  // Focus the dialog itself and not its Close button, unless a field has `autofocus`.
  if (!element.querySelector("[autofocus]")) element.focus();
  return { element, content, close, closed };
}

/**
 * Only a press that both starts and ends outside counts, so neither selecting text
 * nor the tail of the tap that opened the dialog closes it.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    return target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  };
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && isOutside(event)) dialog.close("");
  });
}

/** @param {{title: string, text: string, confirm: string, danger?: boolean}} question */
export async function confirmDialog({ title, text, confirm, danger = false }) {
  const { closed } = openDialog({
    title,
    body: el("p", null, text),
    actions: [
      { label: gettext("Cancel"), kind: "quiet" },
      { label: confirm, value: "yes", kind: danger ? "danger" : "primary" },
    ],
  });
  return (await closed) === "yes";
}
