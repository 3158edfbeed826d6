// A turn's report, to read, print or keep.

import { image } from "../map/pictures.js";
import { button, download, h } from "../widgets/dom.js";
import { bullets } from "../widgets/labels.js";
import { openSheet } from "../widgets/sheet.js";
import { capital, slug, turnName } from "../words.js";

export async function openReport(game, turn) {
  const path = `/turns/${turn}/report`;
  const [report, map] = await Promise.all([
    game.get(path),
    image(game, "/map.svg", { turn }, `The map of turn ${turn}`),
  ]);
  const save = (media, suffix) => async () => {
    const response = await game.fetch(path, { headers: { Accept: media } });
    download(`${slug(report.name)}-turn-${turn}.${suffix}`, await response.blob());
  };
  const section = ({ phase, items }) =>
    h("section", h("h3.kicker", capital(phase)), bullets(items.map(({ text }) => text)));
  openSheet(
    `${turnName(turn)}: report for ${report.seat_name}`,
    [
      h("p.hint", report.name, !report.finished && " · this turn is under way"),
      map,
      report.sections.map(section),
    ],
    {
      printable: true,
      actions: [
        button("Save as HTML", save("text/html", "html")),
        button("Markdown", save("text/markdown", "md")),
      ],
    },
  );
}
