// The fields of each thing that a ruling can change, which a rewind and a replay can also carry.

import { control } from "../forms/control.js";
import { optionsControl } from "../forms/options.js";
import { linked } from "../forms/schema.js";
import { isEmpty } from "../values.js";
import { h } from "../widgets/dom.js";
import { Amendments } from "./amendments.js";

export const SEAT = { type: "string", "x-pick": "seat" };
export const SEATS = { type: "array", items: { type: "string" }, "x-pick": "seat" };

export const canAdjust = (game) => !isEmpty(game.ruleset.schemas.adjustments);

/** The fields of `amend` (by seat, for one who cannot see its prompts), `adjust`, `configure` and `end`. */
export function changeFields(game, options) {
  const { orders, adjustments } = game.ruleset.schemas;
  const configure = (_, { value }) => optionsControl(game.ruleset, { current: options, value, game });
  return {
    amend: {
      seat: SEAT,
      orders: { type: "array", items: linked(orders), noun: "an order", label: "New orders" },
    },
    adjust: {
      adjustments: { type: "array", items: linked(adjustments), noun: "an adjustment", default: [undefined] },
    },
    configure: { options: { control: configure, label: "Options" } },
    end: { winners: SEATS },
  };
}

/** The fields `turn` and `changes`: a past turn's answers to amend, and other changes to make with them. */
export function turnFields(game, options, { turn, changes = [] }) {
  const labels = {
    amend: "Replace a seat's orders",
    adjust: "Adjust the board as the turn begins",
    configure: "Change options",
    end: "End the game afterwards",
  };
  const kinds = Object.entries(changeFields(game, options))
    .filter(([kind]) => (kind !== "amend" || !game.seesAll) && (kind !== "adjust" || canAdjust(game)))
    .map(([kind, fields]) => ({
      type: "object",
      label: labels[kind],
      properties: { kind: { const: kind }, ...fields },
      required: Object.keys(fields),
    }));
  const answers = new Amendments(game, { changes: changes.filter(({ prompt }) => prompt), reask: true });
  const load = (turn) => game.seesAll && answers.show(game.list(`/turns/${turn}/answers`));

  function turnControl() {
    const turns = Array.from({ length: game.summary.turn }, (_, index) => index + 1);
    const made = control(
      { enum: turns },
      { value: Math.max(1, turn ?? game.summary.turn - 1), required: true, game },
    );
    made.element.addEventListener("input", () => load(made.read()));
    if (made.read()) load(made.read());
    return made;
  }

  function changesControl() {
    const others = control(
      { type: "array", items: { oneOf: kinds }, noun: "another change" },
      { value: changes.filter(({ prompt }) => !prompt), label: "Change", game },
    );
    const at = (index) => others.at(index - answers.read().length);
    return {
      element: h("div.stack.tight", answers.element, others.element),
      at,
      read: () => [...answers.read(), ...others.read()],
    };
  }

  return {
    turn: { control: turnControl },
    changes: { control: changesControl, label: game.seesAll ? "Recorded answers, and changes" : "Changes" },
  };
}
