/** The links and buttons that choose a language. The server translates, so a choice reloads the page. */

import { api } from "../net/api.js";
import { clickHandler } from "../widgets/buttons.js";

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
  await api("PATCH", "/me", { preferences: { language } });
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (language === "auto") address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}
