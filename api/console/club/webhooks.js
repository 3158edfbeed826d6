// Webhooks, which bring the game to Discord or to a program of the club's own.

import { openForm } from "../forms/form.js";
import { button, fill, h } from "../widgets/dom.js";
import { badge, card, copyable, entry } from "../widgets/labels.js";
import { notify } from "../widgets/notices.js";
import { capital, heading } from "../words.js";

const FEEDS = { public: "What is public", seat: "This seat's own" };

export function webhooksCard(game, setCount) {
  const list = h("div");
  let known = 0;

  async function load() {
    const change = (method, path) => () => game.write(method, `/webhooks/${path}`).then(load);
    const row = ({ id, host, format, feed, status, last_error: error }) =>
      entry(
        [host, " ", badge(heading(status), status === "active" ? "good" : "bad")],
        [
          `${capital(format)} · ${FEEDS[feed] ?? FEEDS.seat}`,
          status !== "active" && error && ` · ${error.detail}`,
        ],
        status !== "active" && button("Retry", change("POST", `${id}/retry`), ".small"),
        button("Remove", change("DELETE", id), ".small"),
      );
    const hooks = await game.list("/webhooks");
    const stopped = hooks.filter(({ status }) => status === "gave_up").length;
    if (stopped > known) notify("A webhook has given up. See Notifications, under Game.", "bad");
    setCount((known = stopped));
    fill(
      list,
      hooks.length
        ? h("ul.plain", hooks.map(row))
        : h("p.hint", "Be told in Discord when a turn ends or orders are due."),
    );
  }

  const add = () =>
    openForm(game, {
      title: "Add a webhook",
      intro:
        "In Discord, open a channel's settings, then Integrations, then Webhooks, and copy a webhook's URL.",
      fields: {
        url: { type: "string", label: "Webhook URL" },
        format: { enum: ["discord", "standard"], blank: "As the URL suggests" },
        ...(game.isOfficial && { feed: { enum: Object.keys(FEEDS), labels: FEEDS, default: "public" } }),
        details: {
          type: "boolean",
          label: "Include private details",
          description: "Only for a channel that no rival reads.",
        },
      },
      verb: "Add",
      async submit(wanted) {
        const { secret } = await game.post("/webhooks", wanted);
        await load();
        return (
          secret &&
          h(
            "div.stack",
            h("p", "Its messages are signed with this secret, which cannot be shown again."),
            copyable("Secret", secret),
          )
        );
      },
    });

  game.on("tab", () => game.tab === "game" && load());
  game.watch(/^webhook\.stopped$/, load);
  return card("Notifications", list, h("div", button("Add a webhook", add)));
}
