// Controls for lists, tuples and mappings.

import { glossaryOf } from "../server/glossary.js";
import { button, fill, h } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { spaced } from "../words.js";
import { announce, field } from "./field.js";
import { menu, textControl } from "./scalars.js";
import { mappedBy } from "./schema.js";

const MOST_ROWS_OPEN = 4;

/** Short values in a row, which `box` adds to. */
export function chips(value = [], labelOf, box, label) {
  let items = value;
  const row = h("div.row");
  const write = (now) => {
    items = now;
    const chip = (item, index) =>
      button([labelOf(item), icon("close")], () => write(items.toSpliced(index, 1)), ".chip", {
        "aria-label": `Remove ${labelOf(item)}`,
      });
    announce(fill(row, items.map(chip)));
  };
  const add = () => {
    if (box.read() !== undefined) write([...items, box.read()]);
    if (box.input.localName === "input") box.input.value = "";
  };
  box.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || box.input.localName !== "input") return;
    event.stopPropagation(); // or it would send the form
    add();
  });
  box.input.ariaLabel = `Add to ${label}`;
  write(items);
  return {
    element: h("div.stack.tight", row, h("div.joined", box.element, button("Add", add))),
    read: () => items,
    toggle: (item) => write(items.includes(item) ? items.filter((each) => each !== item) : [...items, item]),
  };
}

/** Rows that can be added and removed. `make(initial)` gives a row's `{element, ...}`. */
function rows(initials, make, noun, most = Infinity) {
  const all = [];
  const list = h("div.stack.tight");
  function add(initial) {
    const row = make(initial);
    const remove = () => {
      all.splice(all.indexOf(row), 1);
      frame.remove();
      more.hidden = false;
      more.focus();
      announce(list);
    };
    const frame = h("div.removable", row.element, iconButton("close", `Remove ${noun}`, remove));
    list.append(frame);
    more.hidden = all.push(row) >= most;
    return frame;
  }
  const more = button([icon("plus"), `Add ${noun}`], () => {
    add().querySelector("input, select, textarea")?.focus();
    announce(list);
  });
  initials.forEach((initial) => add(initial));
  return { all, element: h("div.stack.tight", list, h("div.row", more)) };
}

export function listControl(schema, { value = [], among, hints, label, game, describe }) {
  const { items = {}, noun = "one" } = schema;
  const known = among ?? items.enum;
  const orNothing = (read) => () => (read().length || !schema.nullable ? read() : undefined);
  if (known || items.type === "string") {
    const labelOf = (item) => describe?.(item) ?? spaced(item);
    const list = chips(value, labelOf, known ? menu(known, labelOf) : textControl(items, { hints }), label);
    return { element: list.element, read: orNothing(list.read) };
  }
  let made = 0;
  const make = (value) =>
    field(items, { value, label: `${label} ${++made}`, game, bare: true, required: true });
  const { all, element } = rows(value, make, noun, schema.maxItems);
  return { element, at: (index) => all[index], read: orNothing(() => all.map((row) => row.read() ?? null)) };
}

export function tupleControl(schema, { value = [], label, game }) {
  const parts = schema.prefixItems.map((part, index) =>
    field(part, { value: value[index], label: `${label} ${index + 1}`, game, bare: true, required: true }),
  );
  const read = () => parts.map((part) => part.read() ?? null);
  return {
    element: h(
      "div.joined",
      parts.map(({ element }) => element),
    ),
    at: (index) => parts[index],
    read,
  };
}

/** With `among`, or an enumerated key, every possible key has a field. Otherwise keys are added one by one. */
export function mappingControl(schema, { value = {}, among, label, game, describe }) {
  const values = mappedBy(schema);
  const keys = among ?? schema.propertyNames?.enum;
  const folded = values.type === "object" && Object.keys(value).length > MOST_ROWS_OPEN;
  const readAll = (pairs) => Object.fromEntries(pairs.filter((pair) => !pair.includes(undefined)));
  if (keys) {
    const labelOf = (key) => describe?.(key) ?? spaced(game ? glossaryOf(game).short(key, "piece") : key);
    const parts = new Map(
      keys.map((key) => [key, field(values, { value: value[key], label: labelOf(key), game, folded })]),
    );
    const read = () => readAll([...parts].map(([key, part]) => [key, part.read()]));
    return {
      element: h(
        "div.grid",
        [...parts.values()].map(({ element }) => element),
      ),
      at: (key) => parts.get(key),
      read,
    };
  }
  const make = ([name, initial] = []) => {
    const key = field(
      { type: "string", placeholder: "Name", ...schema.propertyNames },
      { value: name, label: `${label}: name`, game, bare: true },
    );
    const part = field(values, {
      value: initial,
      label: name ?? `${label}: value`,
      game,
      bare: true,
      required: true,
      folded,
    });
    return {
      key,
      part,
      element: h(values.type === "object" ? "div.stack.tight" : "div.joined", key.element, part.element),
    };
  };
  const { all, element } = rows(Object.entries(value), make, "one", schema.maxProperties);
  const read = () => readAll(all.map(({ key, part }) => [key.read(), part.read()]));
  return { element, at: (name) => all.find(({ key }) => key.read() === name)?.part, read };
}
