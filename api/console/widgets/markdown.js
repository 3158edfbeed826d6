// The Markdown that rulebooks use, built as elements. Links are reduced to their words.

import { h } from "./dom.js";

const SPAN = /(\*\*.+?\*\*|`.+?`|\*[^*\s][^*]*\*|\[[^\]]+\]\([^)]*\))/s;
const ITEM = /^(?:[-*]|\d+\.) +/;

export function inline(text) {
  return text.split(SPAN).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return h("strong", inline(part.slice(2, -2)));
    if (part.startsWith("[")) return inline(part.slice(1, part.indexOf("](")));
    return part.startsWith("`") ? h("code", part.slice(1, -1)) : h("em", inline(part.slice(1, -1)));
  });
}

export const markdown = (text) => h("div.prose", blocks(text.split("\n")));

function blocks(lines) {
  const made = [];
  const take = (fits) => {
    const end = lines.findIndex((line, index) => index > 0 && !fits(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  };
  while (lines.length) {
    const first = lines[0];
    if (!first.trim()) lines.shift();
    else if (first.startsWith("#")) made.push(h("h3", inline(lines.shift().replace(/^#+ */, ""))));
    else if (first.startsWith("|")) made.push(table(take((line) => line.startsWith("|"))));
    else if (ITEM.test(first)) made.push(list(take((line) => ITEM.test(line) || /^( |$)/.test(line))));
    else if (first.startsWith("```")) {
      made.push(
        h(
          "pre",
          take((line) => !line.startsWith("```"))
            .slice(1)
            .join("\n"),
        ),
      );
      lines.shift();
    } else made.push(h("p", inline(take((line) => /^[^|#]/.test(line) && !ITEM.test(line)).join(" "))));
  }
  return made;
}

function list(lines) {
  const items = [];
  for (const line of lines) {
    if (ITEM.test(line)) items.push([line.replace(ITEM, "")]);
    else items.at(-1).push(line.replace(/^ {1,3}/, ""));
  }
  return h(
    /^\d/.test(lines[0]) ? "ol" : "ul",
    items.map((item) => h("li", blocks(item))),
  );
}

function table([head, , ...body]) {
  const row = (line, cell) =>
    h(
      "tr",
      line
        .split("|")
        .slice(1, -1)
        .map((text) => h(cell, inline(text.trim()))),
    );
  return h(
    "div.wide",
    h(
      "table",
      h("thead", row(head, "th")),
      h(
        "tbody",
        body.map((line) => row(line, "td")),
      ),
    ),
  );
}
