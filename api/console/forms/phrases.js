// A value in words, by its schema.

import { glossaryOf } from "../server/glossary.js";
import { grouped, isEmpty, isObject, same } from "../values.js";
import { heading, readDuration, spaced } from "../words.js";
import { fieldsOf, mappedBy, pickOf, shapeOf, tagOf } from "./schema.js";

export function phrase(game, schema, value, pick) {
  const shape = shapeOf(schema, value);
  pick = pickOf(shape) ?? pick;
  if (isEmpty(value)) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) {
    const items = value.map((item) => phrase(game, shape.items, item, pick));
    if (pick === "path") return items.join(" → ");
    const runs = [...grouped(items, (item) => item)];
    return runs.map(([item, { length }]) => (length > 1 ? `${length} × ${item}` : item)).join(", ");
  }
  if (isObject(value)) {
    const parts = particulars(game, shape, value).map(([name, text]) => `${name.toLowerCase()} ${text}`);
    return tagOf(shape) ? `${spaced(tagOf(shape)[1])} (${parts.join(", ")})` : parts.join(", ");
  }
  if (shape.format === "duration") return readDuration(value).join(" ");
  if (pick && game) return glossaryOf(game).short(value, pick);
  return shape.labels?.[value] ?? (/^[a-z_]+$/.test(value) ? spaced(value) : String(value));
}

/** An object's fields as `[label, phrase]`, without those that are empty or as by default. */
export function particulars(game, shape, value) {
  const fields = shape.properties
    ? fieldsOf(shape)
    : Object.keys(value).map((name) => [name, mappedBy(shape) ?? {}]);
  return fields
    .filter(([name, field]) => !isEmpty(value[name]) && !same(value[name], field.default))
    .map(([name, field]) => [heading(name), phrase(game, field, value[name])]);
}
