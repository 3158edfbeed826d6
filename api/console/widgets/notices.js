// Passing notices, which a screen reader also speaks.

import { h } from "./dom.js";

const SHOWN_MS = { good: 3500, bad: 8000 };

const MOST = 2;

export function notify(text, tone = "good") {
  const notice = h(`p.notice.${tone}`, text);
  const shown = document.getElementById("notices");
  shown.append(notice);
  if (shown.children.length > MOST) shown.firstChild.remove();
  setTimeout(() => notice.remove(), SHOWN_MS[tone]);
}
