// What the console draws over the map: spaces to choose from, the chosen space, and orders.

import { fill, svg } from "../widgets/dom.js";
import { boundsOf, centreOf, outline } from "./geometry.js";

export class Overlay {
  #layers = { offered: svg("g.offered"), orders: svg("g.ordered"), cursor: svg("g.cursor") };
  element = svg("g.overlay", Object.values(this.#layers));

  /** Dims everything but these spaces. */
  offer(spaces, whole) {
    const veil = () =>
      `M${whole.x},${whole.y}h${whole.width}v${whole.height}h${-whole.width}Z${outline(spaces)}`;
    fill(
      this.#layers.offered,
      spaces.length > 0 && [svg("path.veil", { d: veil() }), ...haloed(outline(spaces))],
    );
  }

  point(space) {
    fill(this.#layers.cursor, space && haloed(outline([space])));
  }

  /** Each of `trails` is a list of spaces: one is ringed, and more are joined by an arrow. */
  draw(trails) {
    fill(
      this.#layers.orders,
      trails.map((trail) => haloed(trail.length > 1 ? arrow(trail) : outline(trail))),
    );
  }
}

const haloed = (d) => [svg("path.halo", { d }), svg("path.line", { d })];

function arrow(trail) {
  const points = trail.map(centreOf);
  const [[x1, y1], [x2, y2]] = points.slice(-2);
  const [angle, size] = [Math.atan2(y2 - y1, x2 - x1), boundsOf([trail.at(-1)]).width / 5];
  const barb = (turn) => [x2 - size * Math.cos(angle + turn), y2 - size * Math.sin(angle + turn)];
  return `M${points.join("L")}M${barb(0.55)}L${x2},${y2}L${barb(-0.55)}`;
}
