/** Inviting people to a club, and running it. */

import { el } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { api } from "../../net/api.js";
import { linkCard } from "../../sharing/link-card.js";
import { actionButton, goTo } from "../../widgets/buttons.js";
import { confirmDialog, openDialog } from "../../widgets/dialog.js";
import { nickname } from "../../widgets/score-table.js";
import { textForm } from "../../widgets/text-form.js";
import { toast } from "../../widgets/toast.js";
import { memberCount } from "./words.js";

/** @typedef {import("./words.js").Page["club"]} Club */
/** @typedef {Club["members"][0]} Member */

/** @type {(club: {id: string}, replace?: boolean) => Promise<void>} */
export async function openInvitation({ id }, replace = false) {
  const link = await api("POST", `/clubs/${id}/links`, { replace });
  const text = gettext(
    "Anyone with this link can join, and will see the members’ dailies. Nobody needs an account.",
  );
  openDialog({ title: gettext("Invite people"), body: [el("p", null, text), linkCard(link)] });
}

/** @type {(club: Club) => void} Each action closes the dialog, so it never shows an old list. */
export function openMembers(club) {
  const own = /** @type {Member} */ (club.members.find(({ you }) => you));
  const isOwner = own.id === club.owner;
  /** @type {(label: string, work: () => unknown, look?: Parameters<typeof actionButton>[2]) => HTMLElement} */
  const action = (label, work, look) =>
    actionButton(
      label,
      () => {
        dialog.close();
        return work();
      },
      look,
    );
  const rows = club.members.map((member) => {
    const about = `member-${member.id}`;
    const remarks = [member.you && gettext("You"), member.id === club.owner && gettext("Owner")];
    return el(
      "li",
      null,
      el("div", { id: about }, nickname(member.name), el("small", null, remarks.filter(Boolean).join(" · "))),
      member.you && action(gettext("Change name"), () => renameMember(club, own), { about }),
      isOwner && !member.you && action(gettext("Make owner"), () => handOver(club, member), { about }),
      isOwner && !member.you && action(gettext("Remove"), () => remove(club, member), { about }),
    );
  });
  const actions = [
    isOwner && action(gettext("Rename the club"), () => renameClub(club)),
    isOwner && action(gettext("Replace the link"), () => replaceLink(club)),
    action(gettext("Leave the club"), () => leave(club, own), { kind: "danger" }),
  ];
  const dialog = openDialog({
    title: memberCount(club.members.length),
    body: [el("div", { class: "row club-actions" }, actions), el("ul", { class: "members" }, rows)],
  });
}

/** @type {(title: string, value: string, path: string) => void} */
function rename(title, value, path) {
  const form = textForm(
    [{ label: gettext("Name"), value, autofocus: true }],
    gettext("Save"),
    async (name) => {
      await api("PATCH", path, { name });
      dialog.close();
    },
  );
  const dialog = openDialog({ title, body: form });
}

const renameClub = (/** @type {Club} */ { id, name }) =>
  rename(gettext("Rename the club"), name, `/clubs/${id}`);

/** @type {(club: Club, member: Member) => void} */
const renameMember = (club, { id, name }) =>
  rename(gettext("Your name in this club"), name, `/clubs/${club.id}/members/${id}`);

async function replaceLink(/** @type {Club} */ club) {
  const confirm = gettext("Replace the link");
  const text = gettext("Every link that was made before stops working. Nobody leaves the club.");
  if (await confirmDialog({ title: gettext("Replace the link?"), text, confirm }))
    await openInvitation(club, true);
}

/** @type {(club: Club, member: Member) => Promise<void>} */
async function handOver(club, { id, name }) {
  const title = interpolate(gettext("Hand the club to %(name)s?"), { name: isolated(name) });
  const text = gettext(
    "You stay a member. Only the new owner can rename the club, replace its link or remove members.",
  );
  if (await confirmDialog({ title, text, confirm: gettext("Hand it over") }))
    await api("PATCH", `/clubs/${club.id}`, { owner: id });
}

/** @type {(club: Club, member: Member) => Promise<void>} */
async function remove(club, { id, name }) {
  const replace = el("input", { type: "checkbox", checked: true });
  const { closed } = openDialog({
    title: interpolate(gettext("Remove %(name)s?"), { name: isolated(name) }),
    body: [
      el("p", null, gettext("They lose the club’s page at once, and their results leave its tables.")),
      el(
        "label",
        { class: "switch" },
        gettext("End the club’s links too, so that they cannot join again"),
        replace,
      ),
    ],
    actions: [
      { label: gettext("Cancel"), kind: "quiet" },
      { label: gettext("Remove"), value: "yes", kind: "danger" },
    ],
  });
  if ((await closed) !== "yes") return;
  if (replace.checked) await api("POST", `/clubs/${club.id}/links`, { replace: true });
  await api("DELETE", `/clubs/${club.id}/members/${id}`);
  toast(interpolate(gettext("%(name)s has been removed."), { name: isolated(name) }));
}

/** @type {(club: Club, own: Member) => Promise<unknown>} */
async function leave(club, own) {
  const heir = club.members.find(({ you }) => !you);
  const sentences = heir
    ? [
        gettext(
          "Your results leave its tables, and your name comes off any month that you won. You need a link to join again.",
        ),
        own.id === club.owner &&
          interpolate(gettext("%(name)s becomes the owner."), { name: isolated(heir.name) }),
      ]
    : [gettext("You are its only member, so the club will be deleted.")];
  const text = sentences.filter(Boolean).join(" ");
  if (
    !(await confirmDialog({
      title: gettext("Leave the club?"),
      text,
      confirm: pgettext("a club", "Leave"),
      danger: true,
    }))
  )
    return;
  await api("DELETE", `/clubs/${club.id}/members/${own.id}`);
  return goTo("/clubs");
}
