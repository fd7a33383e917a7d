/** The field in which a player gives their name in a club. */

import { gettext } from "../../lib/i18n.js";

/** @type {(nickname: string | null) => import("../../widgets/text-form.js").Field} A newcomer has no nickname yet. */
export const ownNameField = (nickname) => ({
  label: gettext("Your name in the club"),
  value: nickname ?? "",
  placeholder: gettext("Empty for a made-up one"),
  autocomplete: "nickname",
});

export const whatMembersSee = () =>
  gettext(
    "Members will see your name, and your ranked dailies with their moves, past ones too. They see no other game.",
  );
