// Reading JSON Schema.

import { isObject } from "../values.js";

/** A copy in which each `$ref` has become what it refers to, so that any part can be used on its own. */
export function linked(schema) {
  const root = structuredClone(schema);
  const references = [];
  (function find(node) {
    if (typeof node !== "object" || node === null) return;
    if (typeof node.$ref === "string") references.push(node);
    Object.values(node).forEach(find);
  })(root);
  for (const node of references) {
    const { $ref, ...own } = node;
    Object.assign(node, root.$defs[$ref.split("/").at(-1)], own);
  }
  return root;
}

/** Turns "this or null" into "this", marked `nullable`. */
export function unwrapped(schema) {
  const { anyOf, ...outer } = schema;
  const real = anyOf?.filter(({ type }) => type !== "null");
  if (!real || real.length === anyOf.length) return schema;
  return { ...(real.length === 1 ? real[0] : { anyOf: real }), ...outer, nullable: true };
}

export const variantsOf = (schema) => (schema.oneOf ?? schema.anyOf)?.flatMap(variantsOf) ?? [schema];

/** The constant that tells a union's variant from the others, as `[field, value]`. */
export function tagOf(variant) {
  const [name, field] = Object.entries(variant.properties ?? {}).find(([, field]) => "const" in field) ?? [];
  return name && [name, field.const];
}

export const fieldsOf = (schema) =>
  Object.entries(schema.properties ?? {}).filter(([, field]) => !("const" in field));

function fits(variant, value) {
  if (variant.enum) return variant.enum.includes(value);
  if (Array.isArray(value)) return variant.type === "array";
  if (!isObject(value))
    return variant.type === typeof value || (variant.type === "integer" && Number.isInteger(value));
  if (!variant.properties) return variant.type === "object";
  const tag = tagOf(variant);
  return (!tag || value[tag[0]] === tag[1]) && Object.keys(value).every((key) => key in variant.properties);
}

export const variantFor = (schema, value) => variantsOf(schema).find((variant) => fits(variant, value));

/** A description without its sentences about field names, which are for programmers. */
export const purposeOf = ({ description = "" }) =>
  description
    .split(/(?<=\.)\s+/)
    .filter((sentence) => !sentence.includes("`"))
    .join(" ");

/** A field's description, in the terms of a form and not of JSON. */
export const hintOf = ({ description = "" }) =>
  description
    .replace(/, as an ISO 8601 [^.]*/, "")
    .replace(/\bNull\b/g, "Left blank, it")
    .replace(/\bnull\b/g, "blank");

export const isProse = ({ maxLength }) => maxLength > 2000;

export const pickOf = (schema) => schema["x-pick"] ?? schema.items?.["x-pick"];

/** The schema of a mapping's values, if it is one. */
export const mappedBy = (schema) =>
  [schema.additionalProperties, ...Object.values(schema.patternProperties ?? {})].find(isObject);

/** The schema that a value follows, with nulls and unions settled. */
export function shapeOf(schema = {}, value) {
  const shape = unwrapped(schema);
  return shape.oneOf || shape.anyOf ? (variantFor(shape, value) ?? {}) : shape;
}

/** Every `{pick, ids}` in a value, in the order of its schema's fields. */
export function* picksIn(schema, value) {
  if (value == null) return;
  const shape = shapeOf(schema, value);
  if (pickOf(shape)) yield { pick: pickOf(shape), ids: [value].flat() };
  else if (Array.isArray(value)) for (const item of value) yield* picksIn(shape.items, item);
  else for (const [name, field] of fieldsOf(shape)) yield* picksIn(field, value[name]);
}
