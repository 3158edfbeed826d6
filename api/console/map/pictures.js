// The server's drawings, fetched with the seat's token.

import { h } from "../widgets/dom.js";

// The one place where markup is parsed. It is the server's own SVG, and the page's policy runs no script in it.
const policy = globalThis.trustedTypes?.createPolicy("map", { createHTML: (text) => text });

export const mapMarkup = async (game, query) =>
  (await game.fetch("/map.svg", { query: { ...query, legend: false } })).text();

export function inlineMap(text) {
  const parsed = new DOMParser().parseFromString(policy?.createHTML(text) ?? text, "image/svg+xml");
  const picture = document.importNode(parsed.documentElement, true);
  for (const name of ["width", "height", "role"]) picture.removeAttribute(name);
  picture.ariaHidden = "true";
  return picture;
}

export async function image(game, path, query, alt) {
  const src = URL.createObjectURL(await (await game.fetch(path, { query })).blob());
  game.signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  return h("img.picture", { src, alt });
}
