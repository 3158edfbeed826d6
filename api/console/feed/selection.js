// The feed items that are ticked, and what can be done with them.

import { openDispute } from "../rulings/disputes.js";
import { openRuling } from "../rulings/ruling.js";
import { button, fill, h } from "../widgets/dom.js";
import { counted } from "../words.js";

export class Selection {
  element = h("div.selection.row");
  #items = new Set();

  /** A player disputes, and the umpire discloses. */
  static of = (game) => (game.isPlayer || game.seat === "umpire" ? new Selection(game) : undefined);

  constructor(game) {
    this.game = game;
    this.verb = game.isPlayer ? "Dispute" : "Disclose";
  }

  tick(item) {
    const onchange = ({ target }) => {
      this.#items[target.checked ? "add" : "delete"](item);
      this.#draw();
    };
    return h(
      "label.tick",
      h("input", { type: "checkbox", checked: this.#items.has(item), onchange }),
      `Select to ${this.verb.toLowerCase()}`,
    );
  }

  #clear = () => {
    this.#items.clear();
    for (const box of this.element.parentElement.querySelectorAll(".item .tick input")) box.checked = false;
    this.#draw();
  };

  #draw() {
    const { game } = this;
    const items = [...this.#items].sort((a, b) => a.cursor - b.cursor);
    const act = () =>
      game.isPlayer
        ? openDispute(game, items, this.#clear)
        : openRuling(game, "disclose", { items, onDone: this.#clear });
    const actions = [button("Clear", this.#clear), button(this.verb, act, ".primary")];
    fill(
      this.element,
      items.length > 0 && [h("span.grow", `${counted(items.length, "item")} selected`), actions],
    );
  }
}
