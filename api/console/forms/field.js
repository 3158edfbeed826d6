// A control with its label, its hint and a place for its errors.

import { h, newId } from "../widgets/dom.js";
import { inline } from "../widgets/markdown.js";
import { objection } from "../widgets/rules.js";
import { control } from "./control.js";
import { hintOf } from "./schema.js";

export const announce = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/** With `bare`, the label is for screen readers alone. */
export function field(schema, options) {
  const inner = control(schema, options);
  const { input } = inner;
  const id = newId();
  const hint = !options.bare && !inner.labelled && hintOf(schema);
  const errors = h("div.errors", { id: `${id}-errors` });
  const label = h(
    input ? "label" : "span",
    { id, for: input && `${id}-input`, class: options.bare ? "unseen" : "label" },
    options.label,
  );
  input?.setAttribute("id", `${id}-input`);
  input?.setAttribute("aria-describedby", `${id}-hint ${id}-errors`);
  const element = h(
    input?.type === "checkbox" ? "div.field.switch" : "div.field",
    input || inner.labelled ? {} : { role: "group", "aria-labelledby": id },
    !inner.labelled && label,
    inner.element,
    hint && h("p.hint", { id: `${id}-hint` }, inline(hint)),
    errors,
  );
  return { ...inner, element, errors };
}

/** Shows each of the API's `errors` at the deepest field on its pointer. Returns those that have no field. */
export function showErrors(root, errors, ruleset) {
  for (const slot of root.element.querySelectorAll(".errors")) slot.replaceChildren();
  for (const input of root.element.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  return errors.filter((error) => {
    const keys = error.pointer.split("/").slice(1);
    const found = keys.reduce(
      (at, key) => at.at?.(key.replaceAll("~1", "/").replaceAll("~0", "~")) ?? at,
      root,
    );
    if (!found.errors) return true;
    found.errors.append(objection(ruleset, error));
    if (found.input) found.input.ariaInvalid = "true";
    return false;
  });
}
