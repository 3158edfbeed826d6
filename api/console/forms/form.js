// A form from a schema, which shows a refusal at the fields that caused it.

import { Problem } from "../server/http.js";
import { button, fill, h } from "../widgets/dom.js";
import { objection } from "../widgets/rules.js";
import { showErrors } from "./field.js";
import { objectControl } from "./objects.js";

export const PROSE = { type: "string", maxLength: 4000 };

export function form(properties, { game, required = [], ...options } = {}) {
  const fields = objectControl({ properties, required }, { game, ...options });
  const general = h("div.errors");
  const element = h("div.stack", fields.element, general);

  /** Runs `action` with the form's value. Resolves to whether it went through. */
  async function attempt(action) {
    let errors = [];
    try {
      await action(fields.read());
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      errors = problem.errors.length ? problem.errors : [{ pointer: "", detail: problem.message }];
    }
    fill(
      general,
      showErrors(fields, errors, game?.ruleset).map((error) => objection(game?.ruleset, error)),
    );
    element.querySelector(".error")?.scrollIntoView({ block: "center" });
    return !errors.length;
  }

  return { element, attempt, read: fields.read };
}

/** Opens a form as a page. If `submit` resolves to an element, that is shown on a page of its own. */
export function openForm(game, { title, intro, fields, verb, submit, ...options }) {
  const made = form(fields, { game, ...options });
  const run = () =>
    made.attempt(async (value) => {
      const result = await submit(value);
      page.close();
      if (result instanceof Element) game.pages.open(title, result);
    });
  const send = button(verb, run, ".primary");
  made.element.addEventListener(
    "keydown",
    ({ key, target }) => key === "Enter" && target.type === "text" && send.click(),
  );
  const page = game.pages.open(title, [typeof intro === "string" ? h("p", intro) : intro, made.element], {
    footer: send,
  });
}
