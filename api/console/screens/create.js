// Creating a game.

import { TIMETABLE } from "../club/calendar.js";
import { announce } from "../forms/field.js";
import { fileControl } from "../forms/files.js";
import { form } from "../forms/form.js";
import { optionsControl } from "../forms/options.js";
import { Problem, everything, json } from "../server/http.js";
import { addressOf, keep } from "../server/wallet.js";
import { button, fill, fold, h, newId } from "../widgets/dom.js";
import { card } from "../widgets/labels.js";
import { slug } from "../words.js";
import { frame } from "./frame.js";
import { redeem } from "./invite.js";

const NAME = { type: "string", maxLength: 120 };
const RESERVED = ["public", "organiser", "umpire", "auditor", "server"];
const SEAT = {
  type: "object",
  layout: "inline",
  properties: {
    name: { ...NAME, label: "Name" },
    bot: { type: "boolean" },
    mine: { type: "boolean", label: "Me" },
  },
};

function rulesetControl(rulesets, onChoose) {
  const name = newId();
  const radios = rulesets.map((each, index) =>
    h("input", { type: "radio", name, checked: index === 0, onchange: () => onChoose(each) }),
  );
  const option = ({ title, summary, min_players: least, max_players: most }, index) =>
    h(
      "label",
      radios[index],
      h("span", h("strong", title), h("span.hint", `${summary} For ${least} to ${most} players.`)),
    );
  return {
    element: h("div.ticks", rulesets.map(option)),
    read: () => rulesets[radios.findIndex(({ checked }) => checked)].name,
  };
}

function withIds(seats) {
  const taken = new Set(RESERVED);
  return seats.map((seat, index) => {
    let id = slug(seat.name ?? "") || "player";
    for (let number = index + 1; taken.has(id); number++)
      id = `${slug(seat.name ?? "") || "player"}-${number}`;
    taken.add(id);
    return { ...seat, id };
  });
}

function blameTheToken(problem) {
  if (problem.status !== 401) throw problem;
  const detail = "This server lets only its admin create campaigns, and this is not the admin's token.";
  throw new Problem({ detail, errors: [{ pointer: "/token", detail }] });
}

export async function createScreen() {
  const rulesets = await everything("rulesets");
  const slot = h("div");
  let [options, chosen] = [];

  async function choose({ name }) {
    [options, chosen] = [undefined, name];
    const detail = await json("GET", `rulesets/${name}`);
    if (chosen !== name) return;
    options = optionsControl(detail, { depth: 0 });
    announce(fill(slot, options.element));
  }

  const optionsFold = fold("Options and house tables", () => slot);
  const at = (key) => (optionsFold.unfold(), options?.at(key));
  const made = form(
    {
      name: { ...NAME, label: "Name of the campaign" },
      ruleset: { control: () => rulesetControl(rulesets, choose), label: "Rules" },
      seats: { type: "array", items: SEAT, noun: "a player", label: "Players", default: [{}, {}] },
      umpire: {
        type: "boolean",
        description: "Someone who does not play sees everything, and makes rulings.",
      },
      auditor: {
        type: "boolean",
        description: "With an umpire: someone who sees everything, and only reads.",
      },
      timetable: { ...TIMETABLE, label: "Deadlines" },
      options: { control: () => ({ element: optionsFold, labelled: true, at, read: () => options?.read() }) },
      map: {
        control: fileControl,
        label: "A map of your own",
        description: "Optional: the file that `warledger import map` prints.",
      },
      token: {
        type: "string",
        format: "password",
        label: "The server's admin token",
        description:
          "Unless its operator chose one, it is in the server's file `warledger.admin-token`. It is not kept here. A server that is open to all needs none.",
      },
    },
    { required: ["name"] },
  );

  const create = () =>
    made.attempt(async ({ token, seats: rows, ...setup }) => {
      const seats = withIds(rows);
      const body = {
        ...setup,
        seats: seats.map(({ mine, ...seat }) => seat),
        organiser_plays: seats.find(({ mine }) => mine)?.id,
      };
      const {
        id,
        invites: { organiser, ...invites },
      } = await json("POST", "games", { token, body }).catch(blameTheToken);
      keep(`${id}/organiser/invites`, invites);
      location.assign(addressOf(await redeem(organiser)));
    });

  await choose(rulesets[0]);
  return frame(
    "New campaign",
    h("h1", "New campaign"),
    card(null, made.element, h("div.row.end", button("Create the campaign", create, ".primary"))),
  );
}
