/** Changing the nickname, on pages where others see it. */

import { el, fill } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { openDialog } from "../widgets/dialog.js";
import { textForm } from "../widgets/text-form.js";
import { preferences, setPreferences } from "./preferences.js";

const ASKED = "name";

/** The name comes from the server, because a list may show it with a number after it. */
export async function openNickname() {
  const { name: value } = await api("GET", "/me");
  const field = { label: gettext("Nickname"), value, autocomplete: "nickname", autofocus: true };
  const form = textForm([field], gettext("Save"), async (name) => {
    await api("PATCH", "/me", { name });
    for (const question of document.querySelectorAll(".name-question")) question.remove();
    dialog.close();
  });
  const dialog = openDialog({ title: gettext("What shall we call you?"), body: form });
  return dialog;
}

/** Asks for a name, the first time that others will see the generated one. Otherwise the element stays hidden. */
export function nameQuestion() {
  const question = el("div", { class: "name-question", tabindex: -1, hidden: true });
  if (!preferences.taught.includes(ASKED)) ask(question).catch(() => {}); // it is asked next time instead
  return question;
}

async function ask(/** @type {HTMLElement} */ question) {
  const { name: value, named } = await api("GET", "/me");
  if (named) return;
  const field = { label: gettext("What name shall others see?"), value, autocomplete: "nickname" };
  const form = textForm([field], gettext("Save"), async (typed) => {
    const { name } = await api("PATCH", "/me", { name: typed });
    fill(question, interpolate(gettext("Others see you as %(name)s."), { name: isolated(name) }));
    question.focus();
  });
  fill(question, form);
  question.hidden = false;
  setPreferences({ taught: [...preferences.taught, ASKED] });
}
