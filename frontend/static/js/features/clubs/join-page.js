/** Opening a club's link. The token is in the fragment, so a chat's bot that fetches the page never sees it. */

import { byId, el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { linkToken } from "../../sharing/link-token.js";
import { linkButton } from "../../widgets/buttons.js";
import { nickname } from "../../widgets/score-table.js";
import { loading, message, showScreen } from "../../widgets/screen-states.js";
import { textForm } from "../../widgets/text-form.js";
import { ownNameField, whatMembersSee } from "./own-name.js";
import { memberCount } from "./words.js";

const token = linkToken() ?? "none";

addEventListener("hashchange", () => location.hash !== "#main" && location.reload());
showScreen(byId("screen"), () => api("POST", "/clubs/preview", { token }).then(invitation, explain), "h1");

/** Replacing the page removes the token from the browser's history. */
function enter(/** @type {string} */ id) {
  location.replace(`/clubs/${id}`);
  return loading();
}

/** @param {import("../../../../types/api").components["schemas"]["ClubPreview"]} club */
function invitation({ id, name, members, your_name }) {
  if (id) return enter(id);
  const form = textForm([ownNameField(your_name)], gettext("Join the club"), async (typed) => {
    enter((await api("POST", "/clubs/join", { token, name: typed.trim() || undefined })).id);
  });
  return el(
    "section",
    { class: "open-link panel stack" },
    el(
      "div",
      null,
      el("p", { class: "eyebrow" }, gettext("You are invited to")),
      el("h1", null, nickname(name)),
    ),
    el(
      "p",
      null,
      memberCount(members),
      " · ",
      gettext("A new deal of Canfield solitaire each day, the same for all"),
    ),
    form,
    el("p", { class: "muted" }, whatMembersSee()),
  );
}

function explain(/** @type {import("../../net/api.js").ApiError} */ error) {
  if (error.status !== 404) throw error;
  return message({
    cards: ["back", "JC", "back"],
    heading: "h1",
    title: gettext("This link does not work"),
    text: error.message,
    actions: [linkButton(gettext("Your clubs"), "/clubs", { kind: "primary" })],
  });
}
