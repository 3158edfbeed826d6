// A stack of pages over the side panel. Unlike a dialog, a page leaves the map in reach.

import { h, newId } from "./dom.js";
import { iconButton } from "./icons.js";

export class Pages {
  #open = [];

  /** Pages cover `ground`, and `onChange` runs whenever one opens or closes. */
  constructor(ground, onChange) {
    this.ground = ground;
    this.onChange = onChange;
    this.element = h("div.pages", ground);
  }

  open(title, content, { footer, onClose } = {}) {
    const id = newId();
    const page = {
      opener: document.activeElement,
      onClose,
      close: () => this.#closeFrom(this.#open.indexOf(page)),
    };
    page.element = h(
      "section.page",
      { tabindex: -1, "aria-labelledby": id, onkeydown: ({ key }) => key === "Escape" && page.close() },
      h("header", iconButton("back", "Back", page.close), h("h2", { id }, title)),
      h("div.scroller.stack", content),
      footer && h("footer.row", footer),
    );
    this.#open.push(page);
    this.element.append(page.element);
    this.#cover();
    page.element.focus({ preventScroll: true });
    return page;
  }

  closeAll() {
    this.#closeFrom(0);
  }

  #closeFrom(index) {
    const closing = index < 0 ? [] : this.#open.splice(index);
    if (!closing.length) return;
    for (const page of closing) {
      page.element.remove();
      page.onClose?.();
    }
    this.#cover();
    closing[0].opener?.focus({ preventScroll: true });
  }

  #cover() {
    const layers = [this.ground, ...this.#open.map(({ element }) => element)];
    for (const layer of layers) layer.inert = layer !== layers.at(-1);
    this.onChange();
  }
}
