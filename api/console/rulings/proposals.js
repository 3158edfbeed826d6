// Rulings that wait for the players' assent.

import { button, fold, h } from "../widgets/dom.js";
import { facts } from "../widgets/facts.js";
import { badge } from "../widgets/labels.js";
import { capital } from "../words.js";

export const awaitsVote = (game, { status, votes }) => status === "open" && votes[game.seat] === null;

export function proposalCard(game, proposal) {
  const { id, text, ruling, votes, status } = proposal;
  const vote = (assent) => () => game.post(`/proposals/${id}/votes`, { assent });
  const stance = ([seat, assent]) =>
    assent === null
      ? badge(`${game.nameOf(seat)}: no vote`)
      : badge(`${game.nameOf(seat)}: ${assent ? "for" : "against"}`, assent ? "good" : "bad");
  return h(
    "article.inset.stack.tight",
    h(
      "div.row.spread",
      h("strong", capital(ruling.kind)),
      badge(capital(status), status === "open" ? "warn" : "calm"),
    ),
    h("p.written", text),
    fold("In full", () => facts(game, ruling), { classes: ".fold.quiet" }),
    h("div.row", Object.entries(votes).map(stance)),
    awaitsVote(game, proposal) &&
      h("div.row", button("Vote against", vote(false)), button("Vote for", vote(true), ".primary")),
    status === "open" && game.seat === "organiser" && h("div.row", button("Withdraw", vote(false))),
  );
}
