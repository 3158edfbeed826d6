// The slider that replays the campaign, and for those who see all, the choice of whose map it is.

import { menu } from "../forms/scalars.js";
import { fill, h } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";

const TURN_MS = 1200;

/** Calls `onChange({turn, as})`. For the present, `turn` is undefined. */
export function timeline(game, onChange) {
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Turn",
    oninput: () => (stop(), changed()),
  });
  const caption = h("output");
  const play = iconButton("play", "Replay the campaign", () => (playing ? stop() : start()));
  const eyes = h("div.eyes");
  let [whose, playing] = [undefined, undefined];
  const past = () => (slider.valueAsNumber < Number(slider.max) ? slider.valueAsNumber : undefined);

  function describe() {
    caption.value = past() === undefined ? "Now" : past() === 0 ? "At the start" : `After turn ${past()}`;
    slider.ariaValueText = caption.value;
  }

  function changed() {
    describe();
    return onChange({ turn: past(), as: whose?.read() });
  }

  async function start() {
    const run = (playing = Symbol());
    fill(play, icon("pause"));
    slider.value = past() ?? 0;
    await changed();
    (async () => {
      while (past() !== undefined) {
        await new Promise((resume) => setTimeout(resume, TURN_MS));
        if (playing !== run || game.signal.aborted) return;
        slider.stepUp();
        await changed();
      }
      stop();
    })();
  }

  function stop() {
    playing = undefined;
    fill(play, icon("play"));
  }

  function update() {
    const was = slider.max ? past() : undefined;
    slider.max = game.summary.turn;
    slider.value = was ?? slider.max;
    slider.disabled = play.disabled = game.summary.turn === 0;
    describe();
    if (was !== past()) changed();
    if (game.seesAll && !whose) {
      const views = ["umpire", ...game.summary.seats.map(({ id }) => id), "public"];
      const nameOf = (seat) =>
        ({ umpire: "True map", public: "Public map" })[seat] ?? `As ${game.nameOf(seat)}`;
      whose = menu(views, nameOf, game.seat === "organiser" ? "public" : game.seat);
      whose.input.ariaLabel = "Whose map";
      whose.input.addEventListener("input", changed);
      fill(eyes, whose.element);
    }
  }

  game.on("state", update);
  update();
  return h("div.timeline", play, slider, caption, eyes);
}
