// Messages between seats.

import { PROSE, form } from "../forms/form.js";
import { menu } from "../forms/scalars.js";
import { button, fill, h } from "../widgets/dom.js";
import { card, nothing, seatTag } from "../widgets/labels.js";
import { listed, when } from "../words.js";

function composer(game) {
  const others = game.summary.seats.filter(({ id, bot }) => id !== game.seat && !bot).map(({ id }) => [id]);
  const audiences = [
    "all",
    game.isPlayer && "allies",
    game.summary.umpire && game.seat !== "umpire" && "umpire",
    ...others,
  ].filter(Boolean);
  const nameOf = (to) =>
    Array.isArray(to)
      ? game.nameOf(to[0])
      : { all: "Everyone", allies: "My allies", umpire: "The umpire" }[to];
  const made = form(
    { to: { control: () => menu(audiences, nameOf) }, text: { ...PROSE, label: "Message" } },
    { game },
  );
  const send = () =>
    made.attempt(async (message) => {
      await game.post("/messages", message);
      made.element.querySelector("textarea").value = "";
    });
  return card(null, made.element, h("div.row.end", button("Send", send, ".primary")));
}

export function messagesPanel(game, setCount) {
  const list = h("div.stack.tight");
  let messages = [];

  const letter = ({ sender, to, text, at, stand_in: standIn }) =>
    h(
      sender === game.seat ? "article.letter.own" : "article.letter",
      h(
        "header",
        seatTag(game, sender),
        h("span.hint", standIn && "by a stand-in ", `to ${listed(to.map(game.nameOf))} · ${when(at)}`),
      ),
      h("p.written", text),
    );

  function count() {
    if (game.tab === "messages" && messages.length) game.keep("read", messages.length);
    setCount(messages.slice(game.recall("read", 0)).filter(({ sender }) => sender !== game.seat).length);
  }

  game.watch(/^message\./, async () => {
    const found = await game.list("/messages");
    if (found.length < messages.length) return;
    messages = found;
    fill(
      list,
      messages.length
        ? messages.toReversed().map(letter)
        : nothing("No messages yet", "Only its recipients can ever read a private one."),
    );
    count();
  });
  game.on("tab", count);
  return h("div.stack", game.seat !== "public" && game.seat !== "auditor" && composer(game), list);
}
