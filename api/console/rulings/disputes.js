// Raising, reading and closing disputes.

import { PROSE, openForm } from "../forms/form.js";
import { button, fold, h } from "../widgets/dom.js";
import { badge, bullets, seatTag } from "../widgets/labels.js";
import { notify } from "../widgets/notices.js";
import { capital, counted, turnName, when } from "../words.js";
import { openReplay } from "./replay.js";
import { openRuling } from "./ruling.js";

export function openDispute(game, items, onDone) {
  const readers = game.summary.umpire
    ? "Only the umpire and the auditor read this."
    : "There is no umpire, so every player reads this.";
  openForm(game, {
    title: "Raise a dispute",
    intro: items.length
      ? bullets(items.map(({ text }) => text))
      : "To point at particular results, select them in the feed first.",
    fields: {
      turn: {
        type: "integer",
        minimum: 0,
        maximum: game.summary.turn,
        default: items[0]?.turn ?? game.summary.turn,
      },
      text: { ...PROSE, label: "What is wrong", description: readers },
    },
    verb: "Raise the dispute",
    async submit(value) {
      await game.post("/disputes", { ...value, cursors: items.map(({ cursor }) => cursor) });
      onDone?.();
      notify("Your dispute is open.");
    },
  });
}

function openDismissal(game, { id }, verb) {
  openForm(game, {
    title: `${verb} the dispute`,
    fields: { reason: PROSE },
    verb,
    submit: (value) => game.post(`/disputes/${id}/dismissal`, value),
  });
}

/** The cursors are those of the disputing seat's feed. */
function exhibits(game, { seat, cursors }) {
  const list = h("div");
  const itemAt = async (cursor) =>
    (await game.get("/feed", { as: seat, after: cursor - 1, limit: 1 })).items[0].text;
  Promise.all(cursors.map(itemAt)).then((texts) => list.append(bullets(texts)));
  return list;
}

export function disputeCard(game, dispute) {
  const { seat, turn, text, status, cursors, reason } = dispute;
  const judges = game.seat === (game.summary.umpire ? "umpire" : "organiser");
  const actions = [
    game.seesAll &&
      turn > 0 &&
      button("Replay the turn", () => openReplay(game, { turn, disputes: [dispute.id] })),
    judges && button("Dismiss", () => openDismissal(game, dispute, "Dismiss")),
    judges && button("Rewind…", () => openRuling(game, "rewind", { turn, disputes: [dispute.id] })),
    seat === game.seat && button("Withdraw", () => openDismissal(game, dispute, "Withdraw")),
  ];
  return h(
    "article.inset.stack.tight",
    h(
      "div.row.spread",
      h("span", seatTag(game, seat), ` · ${turnName(turn)}`),
      badge(capital(status), status === "open" ? "warn" : "calm"),
    ),
    h("p.written", text),
    cursors.length > 0 &&
      fold(`Points at ${counted(cursors.length, "item")}`, () => exhibits(game, dispute), {
        classes: ".fold.quiet",
        open: judges && status === "open",
      }),
    reason
      ? h("p.hint.written", `${game.nameOf(dispute.closed_by)}: ${reason}`)
      : h("p.hint", when(dispute.opened_at)),
    status === "open" && h("div.row", actions),
  );
}
