/** Reporting a name to the site's operator. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { actionButton } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { toast } from "./toast.js";

/** @typedef {{daily?: string, race?: string, club?: string, challenge?: string}} Place It tells namesakes apart. */

/**
 * @param {() => string[]} names the other people's names that the page shows
 * @param {() => Place} place
 */
export function reportButton(names, place) {
  const open = () => openReport([...new Set(names())], place());
  return actionButton(gettext("Report a name"), open, { kind: "quiet", symbol: "warning" });
}

function openReport(/** @type {string[]} */ names, /** @type {Place} */ place) {
  const radios = names.map((value) =>
    el("input", { type: "radio", name: "name", value, checked: !names[1] }),
  );
  const problem = el("p", { class: "error-text", role: "alert" });

  async function send() {
    const name = radios.find((radio) => radio.checked)?.value;
    try {
      if (!name) throw new Error(gettext("Choose the name that you want to report."));
      await api("POST", "/reports", { name, ...place });
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      return;
    }
    dialog.close();
    await dialog.closed;
    toast(gettext("Thank you. The report has gone to the site’s operator."));
  }

  const rows = radios.map((radio) =>
    el("label", { class: "radio-row" }, radio, el("bdi", { class: "nickname" }, radio.value)),
  );
  const dialog = openDialog({
    title: gettext("Report a name"),
    body: [
      el(
        "p",
        { class: "muted" },
        gettext("Is a name offensive, or an advert? Its owner is not told who reported it."),
      ),
      el("div", { role: "radiogroup", "aria-label": gettext("Name") }, rows),
      problem,
      actionButton(gettext("Send the report"), send, { kind: "primary" }),
    ],
  });
}
