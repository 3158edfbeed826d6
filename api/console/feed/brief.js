// A battle's brief: what the players take to the table.

import { button, h } from "../widgets/dom.js";
import { bullets, seatTag } from "../widgets/labels.js";
import { openSheet } from "../widgets/sheet.js";
import { capital } from "../words.js";

function sides(game, brief) {
  const side = ({ role, seats, points, lines }) =>
    h(
      "section.inset.stack.tight",
      h("h3.kicker", capital(role), points !== null && ` · ${points} points`),
      h(
        "div.row",
        seats.map((seat) => seatTag(game, seat)),
      ),
      bullets(lines),
    );
  return [h("div.sides", brief.sides.map(side)), bullets(brief.notes)];
}

export function briefCard(game, brief) {
  const open = () =>
    openSheet(brief.title, [h("p.hint", game.summary.name), sides(game, brief)], { printable: true });
  return h("div.stack.tight", sides(game, brief), h("div", button("Open the brief to print", open, ".link")));
}
