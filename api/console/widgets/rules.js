// Rule ids, which open into the rulebook's text.

import { button, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { openSheet } from "./sheet.js";

export const ruleOf = (ruleset, id) => ruleset?.rules.find((rule) => rule.id === id);

/** Nothing, for an id that is not in the rulebook, such as `schema`. */
export function ruleLink(ruleset, id) {
  const rule = ruleOf(ruleset, id);
  return rule && button(id, () => openSheet(`Rule ${id}`, markdown(rule.text)), ".rule");
}

/** One of the API's `errors`. */
export const objection = (ruleset, { detail, rule }) =>
  h("p.error", { role: "alert" }, detail, " ", ruleLink(ruleset, rule));
