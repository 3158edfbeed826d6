// A player's own figures, found in a view of any shape.

import { isObject } from "../values.js";
import { h } from "../widgets/dom.js";
import { heading } from "../words.js";

const MOST = 8;
const LARGEST_PURSE = 5;

/** The numbers at or just under whatever the view files under the seat's id. */
export function figures({ view, seat }) {
  const numbers = (object) => Object.entries(object).filter(([, value]) => typeof value === "number");
  const isPurse = (value) =>
    isObject(value) &&
    Object.keys(value).length <= LARGEST_PURSE &&
    Object.entries(value).every(([name, each]) => !/\d/.test(name) && typeof each === "number");
  const own = Object.entries(view).filter(([, part]) => isObject(part) && seat in part);
  const found = own.flatMap(([name, { [seat]: mine }]) =>
    isObject(mine)
      ? [...Object.values(mine).filter(isPurse).flatMap(numbers), ...numbers(mine)]
      : numbers({ [name]: mine }),
  );
  const tiles = found
    .slice(0, MOST)
    .map(([name, amount]) => h("div", h("dt", heading(name)), h("dd", amount.toLocaleString())));
  return tiles.length > 0 && h("dl.figures", tiles);
}
