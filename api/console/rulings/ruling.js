// Making or proposing a ruling of any kind. It is always tried first.

import { PROSE, form } from "../forms/form.js";
import { ticks } from "../forms/scalars.js";
import { button, fill, h } from "../widgets/dom.js";
import { bullets, card } from "../widgets/labels.js";
import { notify } from "../widgets/notices.js";
import { Amendments, openPrompts } from "./amendments.js";
import { SEATS, canAdjust, changeFields, turnFields } from "./changes.js";
import { caveats, leanings } from "./outcome.js";

export const KINDS = {
  rewind: ["Rewind a turn", "Void the play from the start of a turn, and correct it."],
  amend: ["Amend open orders", "Replace the orders of a prompt that is still open."],
  adjust: ["Adjust the board", "Change pieces, places or purses as they stand."],
  configure: ["Change options", "Options and house tables, from the next turn."],
  disclose: ["Disclose events", "Show players the items that you select in the feed."],
  appoint: ["Appoint", "Open the auditor's or the umpire's seat to someone new."],
  end: ["End the game", "Name the winners, if there are any."],
};

export function kindsFor(game) {
  if (game.seat === "organiser" && game.summary.umpire) return ["appoint"];
  const barred = { disclose: game.seat !== "umpire", adjust: !canAdjust(game) };
  return game.isOfficial ? Object.keys(KINDS).filter((kind) => !barred[kind]) : [];
}

function fieldsOf(game, kind, options, preset) {
  if (kind === "rewind") {
    const { turn, changes } = turnFields(game, options, preset);
    const description =
      "A rerun plays the recorded orders with the same dice. Reopening asks for new orders, with new dice.";
    return { turn, mode: { enum: ["rerun", "reopen"], default: "rerun", description }, changes };
  }
  if (kind === "amend" && game.seat === "umpire") {
    const amendments = new Amendments(game, { single: true });
    amendments.show(openPrompts(game));
    return { amended: { control: () => amendments, label: "Open prompts" } };
  }
  if (kind === "disclose") {
    const { items = [] } = preset;
    const element =
      bullets(items.map(({ text }) => text)) || h("p.hint", "Open items in the feed and select them first.");
    return {
      cursors: {
        control: () => ({ element, read: () => items.map(({ cursor }) => cursor) }),
        label: "Events",
      },
      to: SEATS,
    };
  }
  if (kind === "appoint")
    return { seat: { enum: game.summary.umpire ? ["auditor", "umpire"] : ["auditor"], default: "auditor" } };
  return changeFields(game, options)[kind];
}

/** `preset` may have `turn`, `changes`, `disputes`, the feed `items` to disclose, and `onDone`. */
export async function openRuling(game, kind, preset = {}) {
  const [{ options }, disputes] = await Promise.all([game.get("/setup"), game.list("/disputes")]);
  const open = new Map(disputes.filter(({ status }) => status === "open").map((each) => [each.id, each]));
  const settles = () =>
    ticks(
      [...open.keys()],
      (id) => `${game.nameOf(open.get(id).seat)}: ${open.get(id).text}`,
      preset.disputes,
    );
  const proposing = game.seat === "organiser";
  const everyone = proposing || ["rewind", "configure", "end", "appoint"].includes(kind);
  const made = form(
    {
      ...fieldsOf(game, kind, options, preset),
      reason: {
        ...PROSE,
        description: everyone
          ? "Everyone reads this, so keep secrets out of it."
          : "Those whom it touches read this.",
      },
      ...(open.size > 0 && { disputes: { control: settles, label: "Disputes that it settles" } }),
    },
    { game },
  );
  const [result, footer] = [h("div"), h("div.row")];
  const send = ({ amended, ...value }, terms) =>
    game.post("/rulings", { kind, ...amended?.[0], ...value, ...terms });

  function untried() {
    fill(result);
    fill(
      footer,
      button("Try it first", () => made.attempt(tryIt), ".primary"),
    );
  }

  async function tryIt(value) {
    const tried = await send(value, { dry_run: true });
    fill(
      result,
      card("It would do this", bullets(tried.effects), leanings(game, tried), caveats(game, tried)),
    );
    result.scrollIntoView({ block: "start" });
    const commit = async () => (await made.attempt(() => rule(value, tried.as_of))) || untried();
    fill(footer, button(proposing ? "Propose it" : "Make the ruling", commit, ".primary"));
  }

  async function rule(value, asOf) {
    const { status } = await send(value, { as_of: asOf });
    game.pages.closeAll();
    preset.onDone?.();
    notify(status === "made" ? "The ruling is made." : "The players are asked to vote.");
  }

  made.element.addEventListener("input", untried);
  untried();
  game.pages.open(KINDS[kind][0], [h("p", KINDS[kind][1]), made.element, result], { footer });
}
