// A control for a value that is too large to enter by hand, such as a map.

import { h } from "../widgets/dom.js";
import { notify } from "../widgets/notices.js";
import { announce } from "./field.js";

/** It reads what `warledger import` prints. `onLoad` gets the value and the file's name. */
export function fileControl(_, { onLoad }) {
  let value;
  async function load() {
    const [file] = input.files;
    try {
      value = file && JSON.parse(await file.text());
    } catch {
      [value, input.value] = [undefined, ""];
      notify("That file is not JSON. Convert it with warledger import.", "bad");
    }
    if (value !== undefined) onLoad?.(value, file.name);
    announce(input);
  }
  const input = h("input", { type: "file", accept: ".json", onchange: load });
  return { element: input, input, read: () => value };
}
