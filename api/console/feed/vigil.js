// Checks every roll and checkpoint as it arrives, whether or not anyone opens it.

import { checkRoll, checkStatement } from "../server/proofs.js";
import { fill, h } from "../widgets/dom.js";
import { badge } from "../widgets/labels.js";
import { counted, turnName } from "../words.js";

const CHECKS = {
  "dice.rolled": (game, { cursor, data }) => checkRoll(game.diceAt(cursor), data),
  "checkpoint.signed": (game, { data }) => checkStatement(game.keys.signing, data),
};
const verdicts = new WeakMap();

/** Resolves to `holds`, `fails` or `unchecked`. Each item is checked once. */
export function verdictOn(game, item) {
  if (!verdicts.has(item)) verdicts.set(item, CHECKS[item.type](game, item));
  return verdicts.get(item);
}

/** A warning that stays empty while every proof holds. `onFailure` gets how many do not. */
export function vigil(game, onFailure) {
  const [element, failed] = [h("div", { role: "alert" }), []];
  game.on("feed", async (items) => {
    for (const item of items.filter(({ type }) => type in CHECKS)) {
      if ((await verdictOn(game, item)) !== "fails") continue;
      onFailure(failed.push(item));
      const [{ cursor, turn }] = failed;
      const advice = `The first is item ${cursor} (${turnName(turn)}). Save your feed and receipts under Game, and tell the other players.`;
      fill(
        element,
        h(
          "div.card.stack.tight",
          h("div", badge(counted(failed.length, "false proof"), "bad")),
          h("p", advice),
        ),
      );
    }
  });
  return element;
}
