// Small marks and blocks that many panels share.

import { button, h } from "./dom.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";

export const badge = (text, tone = "calm") => h(`span.badge.${tone}`, text);

export const seatTag = (game, seat) =>
  h("span.seat", { "--colour": game.board.colours?.[seat] }, h("bdi", game.nameOf(seat)));

export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);

export const nothing = (title, text) => h("div.nothing", h("h2", title), text && h("p", text));

export const bullets = (lines) =>
  lines.length > 0 &&
  h(
    "ul.bullets",
    lines.map((line) => h("li", line)),
  );

/** A row of a list: what it is, a second line, and what can be done with it. */
export const entry = (title, detail, ...actions) =>
  h("li.entry", h("div", h("div", title), detail && h("div.hint", detail)), h("div.row", actions));

/** Filled in when `checking`, a promise from proofs.js, settles. */
export function proofMark(checking, holds) {
  const mark = h("span");
  checking.then((verdict) => {
    const marks = {
      holds: badge([icon("check"), holds], "good"),
      fails: badge([icon("warning"), "The proof does not hold"], "bad"),
      unchecked: badge("Unchecked: it needs HTTPS and a recent browser"),
    };
    mark.append(marks[verdict]);
  });
  return mark;
}

export const inviteUrl = (code) => new URL(`#invite=${code}`, location.href).href;

export function copyable(label, text) {
  const box = h("input.secret", {
    readonly: true,
    value: text,
    "aria-label": label,
    onfocus: () => box.select(),
  });
  async function copy() {
    box.select();
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    notify("Copied.");
  }
  return h("div.joined", box, button("Copy", copy));
}
