// An invite link. Only a press spends the code, so a link preview cannot.

import { form } from "../forms/form.js";
import { json, newKey } from "../server/http.js";
import { addressOf, keep, keepSeat, recall } from "../server/wallet.js";
import { button, h } from "../widgets/dom.js";
import { frame } from "./frame.js";

/** The key outlives a reload, so an answer that was lost on the way does not lose the seat. */
export async function redeem(code) {
  const key = recall(`invite/${code}`)?.key ?? newKey();
  keep(`invite/${code}`, { key });
  const seat = await json("POST", "invites/redeem", { body: { code }, key });
  keepSeat(seat);
  keep(`invite/${code}`, { address: addressOf(seat) });
  return seat;
}

export async function inviteScreen(_, code) {
  const { address } = recall(`invite/${code}`, {});
  if (address) location.replace(address);
  const made = form({});
  const take = () => made.attempt(async () => location.replace(addressOf(await redeem(code))));
  return frame(
    "Invitation",
    h(
      "section.card.invitation.stack",
      h("img", { src: "console/icon.svg", alt: "" }),
      h("h1", "You are invited to a campaign"),
      h(
        "p.lead",
        "This link works once, so use it in the browser that you will play in. You can add other devices afterwards.",
      ),
      button("Take your seat", take, ".primary"),
      made.element,
    ),
  );
}
