// Looking without ruling: a past turn decided again, and the rest of this one with its real dice.

import { form, openForm } from "../forms/form.js";
import { button, fill, h } from "../widgets/dom.js";
import { badge, bullets, card } from "../widgets/labels.js";
import { Amendments, openPrompts } from "./amendments.js";
import { turnFields } from "./changes.js";
import { caveats, differences, leanings, story } from "./outcome.js";
import { openRuling } from "./ruling.js";

export async function openReplay(game, { turn, disputes } = {}) {
  const { options } = await game.get("/setup");
  const made = form(turnFields(game, options, { turn }), { game });
  const result = h("div");
  const run = () =>
    made.attempt(async (wanted) => {
      const replay = await game.post("/replays", wanted);
      const rewind = button("Make this a ruling…", () => openRuling(game, "rewind", { ...wanted, disputes }));
      const verdict = replay.matches
        ? badge("It comes out just as the log has it", "good")
        : badge("It differs from the log", "warn");
      const found = [
        h("div", verdict),
        leanings(game, replay),
        game.seat === "umpire" && !replay.matches && h("div", rewind),
      ];
      fill(
        result,
        card(
          "The difference",
          found,
          differences(replay.differences),
          caveats(game, replay),
          story(game, replay.story),
        ),
      );
      result.scrollIntoView({ block: "start" });
    });
  made.element.addEventListener("input", () => fill(result));
  const intro = h(
    "p",
    "Decides a turn again, as it was or with changes. Nothing is written, and nobody is told.",
  );
  game.pages.open("Replay a turn", [intro, made.element, result], {
    footer: button("Replay", run, ".primary"),
  });
}

export function openPreview(game) {
  const amendments = new Amendments(game, {});
  amendments.show(openPrompts(game));
  openForm(game, {
    title: "Preview this turn",
    intro:
      "Plays the rest of the turn with its real dice, from drafts and defaults. Everyone is told that you looked, and the audit flags each ruling that you then make in this turn.",
    fields: { changes: { control: () => amendments, label: "Orders to try" } },
    verb: "Preview, and tell everyone",
    async submit(wanted) {
      const preview = await game.post("/previews", wanted);
      return h(
        "div.stack",
        bullets(preview.outcomes) || h("p", "Nothing would change."),
        story(game, preview.story),
      );
    },
  });
}
