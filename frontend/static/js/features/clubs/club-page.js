/** A club. Without `?date=` it follows the player's own date. */

import { boot } from "../../lib/boot.js";
import { today } from "../../lib/device-clock.js";
import { byId, fill, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { openSocket } from "../../net/socket.js";
import { linkButton } from "../../widgets/buttons.js";
import { message, showScreen } from "../../widgets/screen-states.js";
import { toast } from "../../widgets/toast.js";
import { onNewDay } from "../daily/midnight.js";
import { ClubPage } from "./club-screen.js";

const view = new ClubPage((date) => turnTo(date).catch((error) => toast(error.message)));
/** @type {{close: () => void} | undefined} */
let socket;
let loads = 0;

function wantedDate() {
  const date = new URLSearchParams(location.search).get("date") ?? "";
  return Date.parse(date) >= Date.parse(boot.first_date) && date.length === 10 && date < today()
    ? date
    : today();
}

/** @type {(date: string) => Promise<boolean>} Resolves to whether the player is a member. */
async function load(date) {
  const turn = ++loads;
  const page = await api("GET", `/clubs/${boot.club}/page/${date}`).catch((error) => {
    if (!(error instanceof ApiError) || error.status !== 404) throw error;
  });
  if (turn !== loads) return Boolean(page);
  socket?.close();
  if (!page) return false;
  view.show(page);
  history.replaceState(null, "", location.pathname + (date === today() ? "" : `?date=${date}`));
  socket = openSocket(`/ws/clubs/${boot.club}/${date}`, { onPush: (push) => view.show(push.page), onStatus });
  return true;
}

async function turnTo(/** @type {string} */ date) {
  if (!(await load(date))) showNotMember();
}

/** A refusal looks like any failure, so ask the API which it was. */
function onStatus(/** @type {boolean} */ online) {
  setText("connection", online ? "" : gettext("Reconnecting…"));
  if (!online) api("GET", `/clubs/${boot.club}`).catch((error) => error.status === 404 && showNotMember());
}

function notMember() {
  setText("club-name", gettext("Club"));
  for (const id of ["club-size", "connection"]) setText(id, "");
  document.title = `${gettext("Club")} · Canfield`;
  return message({
    cards: ["back", "KS", "back"],
    title: gettext("You are not in this club"),
    text: gettext("Only members can see it. To join, ask one of them to tap Invite and send you the link."),
    actions: [linkButton(gettext("Your clubs"), "/clubs", { kind: "primary" })],
  });
}

function showNotMember() {
  socket?.close();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(byId("screen"), notMember());
}

const screen = showScreen(byId("screen"), async () =>
  (await load(wantedDate())) ? view.parts : notMember(),
);
onNewDay(() => turnTo(wantedDate()).catch(screen.reload));
