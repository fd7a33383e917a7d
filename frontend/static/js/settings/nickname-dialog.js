/** A dialog to change the nickname, for pages where others see it. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { openDialog } from "../widgets/dialog.js";

/** @param {string} current */
export function openNickname(current) {
  const field = el("input", {
    class: "input",
    value: current,
    dir: "auto",
    autocomplete: "nickname",
    spellcheck: "false",
    autofocus: true,
    "aria-describedby": "nickname-problem",
  });
  const problem = el("p", { id: "nickname-problem", class: "error-text", role: "alert" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    api("PATCH", "/me", { name: field.value }).then(
      () => dialog.close(),
      (error) => {
        problem.textContent = error.message;
        field.setAttribute("aria-invalid", "true");
      },
    );
  }

  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("div", null, el("label", { class: "field" }, gettext("Nickname"), field), problem),
    el("button", { class: "button primary" }, gettext("Save")),
  );
  const dialog = openDialog({ title: gettext("What shall we call you?"), body: form });
  field.select();
}
