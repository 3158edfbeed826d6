// Passing notices, which a screen reader also speaks.

import { h } from "./dom.js";

const SHOWN_MS = { good: 3500, bad: 8000 };

export function notify(text, tone = "good") {
  const notice = h(`p.notice.${tone}`, text);
  document.getElementById("notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MS[tone]);
}
