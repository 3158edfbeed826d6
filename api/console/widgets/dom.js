// Builds elements. A string always becomes a text node: nothing in the console parses HTML.

let ids = 0;

export const newId = () => `c${++ids}`;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function dress(element, classes, rest) {
  const hasProperties = rest[0]?.constructor === Object;
  for (const name of classes) element.classList.add(name);
  for (const [name, value] of Object.entries(hasProperties ? rest[0] : {})) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest.slice(hasProperties ? 1 : 0)));
  return element;
}

/** `h("button.primary", {onclick}, "Send")`. Properties are optional, and falsy children are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

const callName = (element) => element.getAttribute("aria-label") ?? element.textContent;

/** Replaces an element's children, and keeps the keyboard's place among them. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...present(children));
  if (focused && document.activeElement !== focused) {
    const twins = [...parent.querySelectorAll(focused.localName)];
    const heir = twins.find((each) => callName(each) === callName(focused)) ?? parent.closest("[tabindex]");
    heir?.focus({ preventScroll: true });
  }
  return parent;
}

/** A button that ignores presses while its action is under way. */
export function button(label, action, classes = "", properties = {}) {
  const element = h(`button${classes}`, { type: "button", ...properties }, label);
  element.addEventListener("click", async (event) => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await action(event);
    } finally {
      element.ariaBusy = null;
    }
  });
  return element;
}

/** A disclosure whose content is built when it is first opened. */
export function fold(summary, build, { open = false, classes = ".fold" } = {}) {
  const element = h(`details${classes}`, { open }, h("summary", summary));
  let built = false;
  element.unfold = () => {
    if (!built) element.append(h("div.unfolded", build()));
    built = element.open = true;
  };
  element.addEventListener("toggle", () => element.open && element.unfold());
  if (open) element.unfold();
  return element;
}

export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
