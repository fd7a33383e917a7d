/** The links and buttons that choose a language. The server translates, so a choice reloads the page. */

import { boot } from "../lib/boot.js";
import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { clickHandler } from "../widgets/buttons.js";

export function languageButtons() {
  const chosen = boot.preferences.language in boot.languages ? boot.preferences.language : "auto";
  /** @type {(code: string, name: string, lang?: string) => HTMLElement} */
  const button = (code, name, lang) => {
    const onclick = clickHandler(() => choose(code));
    return el("button", { class: "button", lang, "aria-pressed": String(code === chosen), onclick }, name);
  };
  return el(
    "div",
    { class: "languages" },
    button("auto", gettext("As in the browser")),
    Object.entries(boot.languages).map(([code, name]) => button(code, name, code)),
  );
}

/** The footer's links. */
export function connectLanguageChoice() {
  for (const choice of document.querySelectorAll("[data-language]")) {
    choice.addEventListener("click", (event) => event.preventDefault());
    choice.addEventListener(
      "click",
      clickHandler(() => choose(choice.getAttribute("data-language"))),
    );
  }
}

async function choose(/** @type {string | null} */ language) {
  const isStranger = boot.private && !boot.known; // who cannot store anything, so the address has to say it
  if (!isStranger) await api("PATCH", "/me", { preferences: { language } });
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (language === "auto" || isStranger) address.searchParams.set("lang", String(language));
  history.replaceState(history.state, "", address);
  location.reload();
}
