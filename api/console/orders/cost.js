// What a draft costs.

import { h } from "../widgets/dom.js";
import { heading } from "../words.js";

export function costLine(cost = {}, title) {
  const spent = Object.entries(cost).filter(([, amount]) => amount);
  const amounts = spent.map(([name, amount]) =>
    h("span", h("b", amount.toLocaleString()), " ", heading(name)),
  );
  return spent.length > 0 && h("p.cost", h("span.hint", title), amounts);
}
