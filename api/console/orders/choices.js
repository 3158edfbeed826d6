// The menu of orders that may come next.

import { tagOf, variantsOf } from "../forms/schema.js";
import { grouped, same } from "../values.js";
import { button, fold, h } from "../widgets/dom.js";
import { heading } from "../words.js";

const MOST_UNGROUPED = 6;

export const typeOf = (variant) => tagOf(variant)?.[1];

/** Whether a choice allows an order as it stands. */
export const covers = (choice, order) =>
  choice.type === order.type &&
  Object.entries(choice.fields).every(([name, values]) => values.some((value) => same(value, order[name])));

/** `onChoose` gets `{variant, choice}`. Any type in the schema can be given, though no choice lists it. */
export function choiceMenu(schema, choices, onChoose) {
  const variants = variantsOf(schema);
  const variantOf = ({ type }) => variants.find((variant) => typeOf(variant) === type);
  const offer = (choice) =>
    button(choice.label, () => onChoose({ variant: variantOf(choice), choice }), ".choice");
  const blank = () =>
    variants.map((variant) => button(heading(typeOf(variant)), () => onChoose({ variant }), ".chip"));
  if (!choices) return h("div.row", blank());
  const group = ([type, alike]) =>
    alike.length === 1 || choices.length <= MOST_UNGROUPED
      ? alike.map(offer)
      : fold([heading(type), h("span.count", alike.length)], () => alike.map(offer), { classes: ".choices" });
  return [
    h("div.menu", [...grouped(choices, ({ type }) => type)].map(group)),
    fold("Write another order", () => h("div.row", blank()), { classes: ".fold.quiet" }),
  ];
}
