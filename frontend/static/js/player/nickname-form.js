/** The nickname's field in Settings. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api, cookieState } from "../net/api.js";
import { toast } from "../widgets/toast.js";

/** A visitor is given a nickname with their first write, so call this again after one. */
export async function showNickname() {
  const me = await cookieState()
    .then((state) => (state === "known" ? api("GET", "/me") : null))
    .catch(() => null); // the field works without it
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("name"));
  if (field) field.value ||= me?.name ?? "";
}

export function nicknameForm() {
  const problem = el("p", { id: "name-problem", class: "error-text", role: "alert" });
  const field = el("input", {
    id: "name",
    class: "input",
    dir: "auto",
    placeholder: gettext("Choose a nickname"),
    autocomplete: "nickname",
    spellcheck: "false",
    "aria-describedby": problem.id,
  });

  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    let refusal = "";
    try {
      field.value = (await api("PATCH", "/me", { name: field.value })).name;
      toast(gettext("Nickname saved."));
    } catch (error) {
      refusal = /** @type {Error} */ (error).message;
    }
    problem.textContent = refusal;
    field.setAttribute("aria-invalid", String(refusal !== ""));
  }

  const label = gettext("The name that others see on the daily board and in races");
  return el(
    "form",
    { class: "name-form", onsubmit },
    el("label", { class: "muted", for: field.id }, label),
    field,
    el("button", { class: "button" }, gettext("Save")),
    problem,
  );
}
