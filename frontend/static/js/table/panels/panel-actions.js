// The rule that a panel has one main button and at most two others, whatever the modes ask for.

/** @import {PanelAction} from "../../../../types/modes.js" */

const MOST_OTHERS = 2;

/**
 * The first of the result is the main button. A mode's primary action takes that place, and the table's own goes to
 * the back. Modes' other actions come before the table's, and the latest are kept.
 * @type {(own: PanelAction[], added: PanelAction[]) => PanelAction[]}
 */
export function chooseActions(own, added) {
  const primary = added.find((action) => action.primary);
  const others = added.filter((action) => action !== primary).slice(-MOST_OTHERS);
  const [first, rest] = [own.slice(0, 1), own.slice(1)];
  const wanted = primary ? [primary, ...others, ...rest, ...first] : [...first, ...others, ...rest];
  return wanted.slice(0, 1 + MOST_OTHERS);
}

/** What a mode writes in the panel's body stays words, even if it arrives late: links are unlinked, and controls go. */
export function allowOnlyWords(/** @type {HTMLElement} */ body) {
  function strip() {
    for (const link of body.querySelectorAll("a")) link.removeAttribute("href");
    for (const control of body.querySelectorAll("button, input, select, textarea, details")) control.remove();
  }
  new MutationObserver(strip).observe(body, { childList: true, subtree: true });
}
