/** Together: the two games, the ways to begin one, and the way back to recent ones. */

import { boot } from "../../lib/boot.js";
import { byId, fill } from "../../lib/dom.js";
import { formatMoment } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { codeForm } from "../../sharing/code-form.js";
import { clickHandler, goTo, linkButton } from "../../widgets/buttons.js";
import { entry } from "../../widgets/list-entry.js";
import { toast } from "../../widgets/toast.js";
import { chooseComputer } from "./computer-dialog.js";
import { createRace } from "./create.js";
import { askForPractice } from "./practice.js";
import { askForMatch } from "./quick-match.js";

/** @import {Race} from "./feed.js" */

const KIND = "race-kind";

const radios = [...byId("kinds").querySelectorAll("input")];
const kind = () => radios.find((radio) => radio.checked)?.value ?? radios[0].value;

function showRules() {
  for (const { value } of radios) byId(`${value}-rules`).hidden = value !== kind();
  const learnsFirst = kind() === "demon" && boot.new_to_demon;
  byId("practice").hidden = !learnsFirst;
  byId("quick").classList.toggle("primary", !learnsFirst);
}

// Other pages link to `#demon`, and the help, which has no script, to `#practice`.
if (["#demon", "#practice"].includes(location.hash)) {
  const practises = location.hash === "#practice";
  store(KIND, "demon");
  history.replaceState(null, "", location.pathname);
  if (practises)
    askForPractice().then(
      (table) => location.replace(table),
      (error) => toast(error.message),
    );
}

// A choice that was made before this script ran is newer than the stored one.
const remembered = radios.find((radio) => radio.value === stored(KIND));
if (remembered && radios[0].checked) remembered.checked = true;
showRules();
byId("kinds").addEventListener("change", () => {
  store(KIND, kind());
  showRules();
});

for (const [id, begin] of Object.entries({
  practice: async () => goTo(await askForPractice()),
  quick: async () => goTo(await askForMatch(kind())),
  friends: () => createRace({ kind: kind() }),
  computer: () => chooseComputer(kind()),
}))
  byId(id).addEventListener("click", clickHandler(begin));

fill(
  byId("code"),
  codeForm({
    label: gettext("Have a code?"),
    note: gettext("Type it here, or paste a link."),
    kind: "",
  }),
);

async function showRecent() {
  /** @type {Race[]} */
  const races = (await api("GET", "/races").catch(() => null))?.results ?? []; // a new race can be made without them
  fill(byId("recent-races"), races.map(recentRace));
  byId("recent").hidden = races.length === 0;
}

/** @param {Race} race */
function recentRace({ id, kind, status, draw, seats, created_at, starts_at }) {
  const own = seats.find((seat) => seat.you);
  const waiting = status === "waiting";
  const [before, after] =
    kind === "demon"
      ? [gettext("Racing Demon · Not started, %(seats)s seated"), gettext("Racing Demon · Points: %(total)s")]
      : [
          gettext("Draw %(draw)s · Not started, %(seats)s seated"),
          gettext("Draw %(draw)s · %(home)s of 52 home"),
        ];
  const facts = interpolate(waiting ? before : after, {
    draw,
    total: own?.total ?? 0,
    home: own?.best ?? 1,
    seats: seats.filter((seat) => !seat.awaited).length,
  });
  const racing = status !== "finished" && own?.status === "playing";
  const onwards = racing ? gettext("Rejoin") : status === "finished" ? gettext("Results") : gettext("Watch");
  return entry("flag", formatMoment(starts_at ?? created_at), facts, (about) =>
    linkButton(waiting ? gettext("Open") : onwards, `/races/${id}`, {
      kind: racing && !waiting ? "primary" : "",
      about,
    }),
  );
}

// A new visitor has no races, unless they came Back from their first one.
addEventListener("pageshow", (event) => (boot.known || event.persisted) && showRecent());
