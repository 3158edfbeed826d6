// The timetable, more time, and pausing.

import { PROSE, openForm } from "../forms/form.js";
import { button, h } from "../widgets/dom.js";
import { card, entry } from "../widgets/labels.js";
import { notify } from "../widgets/notices.js";
import { heading, readDuration, when } from "../words.js";

const DURATION = { type: "string", format: "duration" };
const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const EXAMPLE = `Sunday, 20:00 ${ZONE}`;

export const TIMETABLE = {
  type: "array",
  noun: "a deadline",
  items: {
    type: "object",
    properties: {
      applies_to: {
        type: "string",
        default: "orders",
        description: "`orders`, `battles`, or the name of a phase.",
      },
      every: {
        type: "string",
        label: "Due every",
        description: `Such as \`${EXAMPLE}\`. Put \`first\`, \`last\` or \`other\` before the day for less often.`,
      },
      within: { ...DURATION, label: "Or due within" },
      dates: {
        type: "array",
        label: "Or due on",
        items: { type: "string" },
        description: `Dates with no pattern, such as \`2030-03-02 14:00 ${ZONE}\`.`,
      },
      notice: { ...DURATION, default: "PT12H", label: "Least notice" },
    },
  },
};

function setTimetable(game) {
  const slots = game.summary.timetable.map((slot) => ({ ...slot, dates: slot.every ? [] : slot.times }));
  openForm(game, {
    title: "Timetable",
    intro: "It holds for whatever is asked from now on.",
    fields: { timetable: { ...TIMETABLE, label: "Deadlines", default: slots } },
    verb: "Set the timetable",
    submit: (value) => game.write("PUT", "/timetable", value),
  });
}

function extend(game) {
  openForm(game, {
    title: "Give more time",
    intro: "Open deadlines move later, and everyone is told.",
    fields: {
      by: DURATION,
      until: { type: "string", format: "date-time", label: "Or until" },
      seat: { type: "string", "x-pick": "seat", label: "For", blank: "Everyone" },
      reason: PROSE,
    },
    verb: "Extend",
    submit: (value) =>
      game.post("/deadlines/extend", value).then(() => notify("The deadlines are extended.")),
  });
}

function pause(game) {
  const intro = "No orders are taken and no deadline runs until you resume.";
  openForm(game, {
    title: "Pause the game",
    intro,
    fields: { reason: PROSE },
    verb: "Pause",
    submit: (value) => game.post("/pause", value),
  });
}

export function calendarCard(game) {
  const { timetable, status } = game.summary;
  const slot = ({ applies_to: what, every, within, times }) => {
    const next = times.find((time) => new Date(time) > Date.now());
    const due = every
      ? `every ${every}`
      : within
        ? `within ${readDuration(within).join(" ")}`
        : times.length
          ? "on set dates"
          : "no deadline";
    return entry(`${heading(what)}: ${due}`, next && `Next: ${when(next)}`);
  };
  const actions = [
    status === "paused"
      ? button("Resume", () => game.post("/resume"), ".primary")
      : button("Pause", () => pause(game)),
    button("Give more time", () => extend(game)),
    button("Timetable", () => setTimetable(game)),
  ];
  const keeps = game.isOfficial && status !== "ended";
  const slots = timetable.length
    ? h("ul.plain", timetable.map(slot))
    : h("p.hint", "There is no timetable, so the game's options set any deadlines.");
  return (keeps || timetable.length > 0) && card("Deadlines", slots, keeps && h("div.row", actions));
}
