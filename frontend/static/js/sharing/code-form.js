/** The box that takes any code, or any link. An app on an iPhone's home screen has no address bar to paste one in. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { goTo } from "../widgets/buttons.js";
import { addressIn, looksLikeCode } from "./pasted-link.js";

let forms = 0;

/** @param {{label: string, note: string, autofocus?: boolean, kind?: string}} look `kind` is the button's. */
export function codeForm({ label, note, autofocus = false, kind = "primary" }) {
  const id = `code-${++forms}`;
  const problem = el("p", { id: `${id}-problem`, class: "error-text", role: "alert" });
  const field = el("input", {
    id,
    class: "input",
    dir: "ltr",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    autofocus,
    "aria-describedby": problem.id,
    oninput: () => complain(""),
  });
  const button = el("button", { class: `button ${kind}` }, gettext("Open"));

  /** @param {string} text */
  function complain(text) {
    problem.textContent = text;
    field.setAttribute("aria-invalid", String(Boolean(text)));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    await destination(field.value.normalize("NFKC").trim()).then(goTo, (error) => complain(error.message));
    button.removeAttribute("aria-disabled");
  }

  return el(
    "form",
    { class: "code-form", onsubmit },
    el("label", { class: "field", for: id }, label, " ", el("small", null, note)),
    el("div", { class: "share-address" }, field, button),
    problem,
  );
}

/** @type {(text: string) => Promise<string>} A slip of the wrong length is not sent, so it costs a class no guess. */
async function destination(text) {
  const address = addressIn(text) ?? (`${text}/`.startsWith(`${location.origin}/`) && text);
  if (address) return address;
  if (!looksLikeCode(text))
    throw new Error(gettext("That is not a code or a Canfield link. A code has 6 or 8 letters and digits."));
  return (await api("POST", "/codes", { code: text })).page;
}
