// What this browser keeps: seats' tokens, receipts, unsent drafts, and invites yet to be handed out.

import { notify } from "../widgets/notices.js";

const PREFIX = "warledger:";

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Keeps a value, or forgets the key if the value is undefined. */
export function keep(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    notify("This browser's storage is full or blocked, so it could not keep that.", "bad");
  }
}

export const seats = () => recall("seats", []);

const others = ({ game, seat }) => seats().filter((each) => each.game !== game || each.seat !== seat);

export function keepSeat({ game, seat, token }) {
  keep("seats", [{ game, seat, token }, ...others({ game, seat })]);
  navigator.storage?.persist?.();
}

export function forgetSeat({ game, seat }) {
  keep("seats", others({ game, seat }));
  const own = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${game}/${seat}/`));
  for (const key of own) localStorage.removeItem(key);
}

export const addressOf = ({ game, seat }) => `#game=${game}/${seat}`;
