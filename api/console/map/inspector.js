// What is known of one space, and the orders that could be given there.

import { button, h } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { badge, seatTag } from "../widgets/labels.js";
import { capital, spaced } from "../words.js";

export function inspector(game, { space, pieces, turn, offers, onClose }) {
  const seats = new Set(game.summary.seats.map(({ id }) => id));
  // A detail that names a neighbour, as a road's does, is plain from the map.
  const feature = (tag) =>
    tag
      .split(":")
      .filter((part) => !space.neighbours.includes(part))
      .map((part) => (seats.has(part) ? game.nameOf(part) : spaced(part)))
      .join(": ");
  const piece = ({ id, owner, label, seen_turn: seen }) =>
    h(
      "li",
      owner && seatTag(game, owner),
      " ",
      label,
      " ",
      h("span.hint", id, seen < turn && `, last seen in turn ${seen}`),
    );
  return h(
    "section.inspector.stack.tight",
    { "aria-label": `Space ${space.name}` },
    h(
      "header",
      h("h3", space.name),
      h(
        "span.hint",
        [space.name !== space.id && space.id, space.terrain && capital(spaced(space.terrain))]
          .filter(Boolean)
          .join(" · "),
      ),
      iconButton("close", "Close", onClose),
    ),
    h(
      "div.row",
      space.owner && seatTag(game, space.owner),
      [...new Set(space.features.map(feature))].map((text) => badge(text)),
    ),
    h(
      "div.row.offers",
      offers.map(({ label, take }) => button(label, take, ".small")),
    ),
    pieces.length > 0 && h("ul.plain.stack.tight", pieces.map(piece)),
  );
}
