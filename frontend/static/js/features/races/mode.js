// A race's names and links, and what it turns off at the table.

import { gettext } from "../../lib/i18n.js";

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  title: () => gettext("Race"),
  listTitle: () => gettext("Race"),
  filterLabel: gettext("Races"),
  rowLinks: ({ status, race }) =>
    status === "playing" ? [] : [{ label: gettext("Results"), icon: "flag", href: `/races/${race}` }],
  hidesPutAway: true,
  hidesCoach: true,
  skipsLessons: true,
  attach: (handle) => handle.attachFrom(import("./table.js")),
};
