// A ruleset's options as a control: the plain ones in sight, and each house table folded.

import { changed, merged } from "../values.js";
import { objectControl } from "./objects.js";
import { linked, variantsOf } from "./schema.js";

/** It reads as the options that differ from `current`, or from the defaults, looking `depth` levels down. */
export function optionsControl(ruleset, { current, value = {}, depth, game }) {
  const schema = linked(ruleset.schemas.setup);
  const defaults = Object.entries(schema.properties).map(([name, option]) => [name, option.default]);
  const was = { ...Object.fromEntries(defaults), ...current };
  const isTable = (name) =>
    variantsOf(schema.properties[name]).some(({ type }) => type === "object") ||
    schema.properties[name].type === "array";
  const fields = objectControl(schema, {
    value: merged(was, value),
    game,
    tucked: isTable,
    limits: (name) => ({ folded: isTable(name), loadable: true }),
  });
  return { element: fields.element, at: fields.at, read: () => changed(was, fields.read(), depth) };
}
