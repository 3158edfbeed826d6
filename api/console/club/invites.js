// Invite links, and the passes of devices, stand-ins and spectators.

import { openForm } from "../forms/form.js";
import { button, fill, h } from "../widgets/dom.js";
import { badge, card, copyable, entry, inviteUrl, seatTag } from "../widgets/labels.js";
import { confirmed } from "../widgets/sheet.js";
import { capital } from "../words.js";

const ROLES = {
  device: ["Add a device", "Open the link on your other phone or laptop."],
  "stand-in": [
    "Invite a stand-in",
    "A friend plays your seat until you end their pass. Their orders are marked.",
  ],
  spectator: ["Invite a spectator", "They see what is public."],
  auditor: ["Invite the auditor", "The seat that a ruling has opened. They see everything."],
  umpire: ["Invite the new umpire", "The seat that a ruling has opened. They see everything."],
};

export const invitation = ({ code }) =>
  h(
    "div.stack",
    h("p", "This link works once, and cannot be shown again."),
    copyable("Invite link", inviteUrl(code)),
  );

/** The links that creating the game gave, which stay on this device until the organiser is done with them. */
export function firstInvitesCard(game) {
  const invites = Object.entries(game.recall("invites", {}));
  const row = ([seat, code]) =>
    h(
      "div.stack.tight",
      seatTag(game, seat),
      copyable(`Invite link for ${game.nameOf(seat)}`, inviteUrl(code)),
      seat === game.summary.organiser_plays &&
        h("a", { href: inviteUrl(code) }, "Play this seat on this device"),
    );
  async function forget() {
    if (
      !(await confirmed(
        "Forget the links?",
        "They cannot be shown again. Those not yet used still work.",
        "Forget them",
      ))
    )
      return;
    game.keep("invites", undefined);
    element.remove();
  }
  const advice = h("p.hint", "Send each person their own link. It works once.");
  const element = card("Invite links", advice, invites.map(row), h("div", button("All are sent", forget)));
  return invites.length > 0 && element;
}

function invite(game, role) {
  const [title, intro] = ROLES[role];
  const submit = async (value) => invitation(await game.post("/invites", { role, ...value }));
  openForm(game, {
    title,
    intro,
    fields: { label: { type: "string", maxLength: 120, label: "Name, to know it by" } },
    verb: "Make the link",
    submit,
  });
}

export function passesCard(game) {
  const list = h("div.stack");
  game.watch(/^(pass|seat)\./, async () => {
    const [passes, summary] = await Promise.all([game.list("/invites"), game.get("")]);
    const mine = passes.filter(
      ({ seat, role, revoked }) =>
        !revoked && role !== "holder" && (seat === game.seat || (seat === "public" && game.isOfficial)),
    );
    const meant = (id) =>
      id !== game.me.pass_id ||
      confirmed("End this device's pass?", "You will need a new link to come back here.", "End it");
    const end = (id) =>
      button("End", async () => (await meant(id)) && game.write("DELETE", `/invites/${id}`), ".small");
    const row = ({ id, role, label }) =>
      entry(
        label ?? capital(role),
        label && capital(role),
        id === game.me.pass_id && badge("This device"),
        end(id),
      );
    const vacant = (seat) => summary[seat] && !passes.some((pass) => pass.seat === seat && !pass.revoked);
    const roles = [
      "device",
      game.isPlayer && "stand-in",
      ...(game.isOfficial ? ["spectator", ...["auditor", "umpire"].filter(vacant)] : []),
    ];
    const offers = roles.filter(Boolean).map((role) => button(ROLES[role][0], () => invite(game, role)));
    fill(
      list,
      mine.length > 0 && h("ul.plain", mine.map(row)),
      game.me.role !== "stand-in" && h("div.row", offers),
    );
  });
  return card("Devices and guests", list);
}
