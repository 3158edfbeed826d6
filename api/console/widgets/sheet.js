// A document over the screen: a rule, a brief or a report. It is all that is printed while it is open.

import { button, h, newId } from "./dom.js";
import { iconButton } from "./icons.js";

export function openSheet(title, content, { printable = false, actions = [] } = {}) {
  const id = newId();
  const footer = [printable && button("Print", () => print()), ...actions].filter(Boolean);
  const sheet = h(
    "dialog.sheet",
    {
      "aria-labelledby": id,
      onclose: () => sheet.remove(),
      onclick: ({ target }) => target === sheet && sheet.close(),
    },
    h(
      "header",
      h("h2", { id }, title),
      iconButton("close", "Close", () => sheet.close()),
    ),
    h("div.stack", { tabindex: 0 }, content),
    footer.length > 0 && h("footer.row", footer),
  );
  document.body.append(sheet);
  addEventListener("hashchange", () => sheet.close(), { once: true });
  sheet.showModal();
  return sheet;
}

/** Resolves to whether the person pressed `verb`. */
export function confirmed(title, warning, verb) {
  return new Promise((resolve) => {
    const actions = [
      button("Cancel", () => sheet.close()),
      button(verb, () => sheet.close("yes"), ".danger"),
    ];
    const sheet = openSheet(title, h("p", warning), { actions });
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes"));
  });
}
