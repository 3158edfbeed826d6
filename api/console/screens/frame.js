// The frame of the screens outside a game.

import { h } from "../widgets/dom.js";

export function frame(title, ...content) {
  document.title = title ? `${title} · warledger` : "warledger";
  const brand = h("a.brand", { href: "#" }, h("img", { src: "console/icon.svg", alt: "" }), "warledger");
  return h("div.lobby", h("header", brand, h("a", { href: "docs" }, "API")), h("main.stack.loose", content));
}

export async function failureScreen(error) {
  if (error.name !== "Problem") reportError(error);
  const detail =
    error.status === 401 ? "This device's pass has ended. Ask the organiser for a new link." : error.message;
  const again = h("button", { onclick: () => location.reload() }, "Try again");
  return frame(
    "Cannot open",
    h("h1", "That cannot be opened"),
    h("p.lead", detail),
    h("div.row", h("a.button.primary", { href: "#" }, "My games"), again),
  );
}
