// The menu of orders that may come next.

import { pickOf, tagOf, variantsOf } from "../forms/schema.js";
import { glossaryOf } from "../server/glossary.js";
import { grouped, same } from "../values.js";
import { button, fold, h } from "../widgets/dom.js";
import { heading } from "../words.js";

const MOST_UNGROUPED = 6;

export const typeOf = (variant) => tagOf(variant)?.[1];

/** Whether a choice allows an order as it stands. */
export const covers = (choice, order) =>
  choice.type === order.type &&
  Object.entries(choice.fields).every(([name, values]) => values.some((value) => same(value, order[name])));

/** A choice's label, with its pieces if another has the same label. */
export function captionOf(game, variant, choice, choices) {
  if (!choices.some((other) => other !== choice && other.label === choice.label)) return choice.label;
  const [, ids] =
    Object.entries(choice.fields).find(([name]) => pickOf(variant.properties[name]) === "piece") ?? [];
  if (!ids) return choice.label;
  const glossary = glossaryOf(game);
  const names = ids.flat().map((id) => glossary.pieces.get(id)?.label ?? glossary.short(id, "piece"));
  return h("span", h("span", choice.label), h("span.hint", [...new Set(names)].join("; ")));
}

/** `onChoose` gets `{variant, choice}`. Any type in the schema can be given, though no choice lists it. */
export function choiceMenu(game, schema, choices, onChoose) {
  const variants = variantsOf(schema);
  const variantOf = ({ type }) => variants.find((variant) => typeOf(variant) === type);
  function offer(choice) {
    const variant = variantOf(choice);
    return button(captionOf(game, variant, choice, choices), () => onChoose({ variant, choice }), ".choice");
  }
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
