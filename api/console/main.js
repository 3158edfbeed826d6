// Shows the screen that the URL's fragment names. A fragment never reaches the server.

import { createScreen } from "./screens/create.js";
import { failureScreen } from "./screens/frame.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { inviteScreen } from "./screens/invite.js";
import { notify } from "./widgets/notices.js";

const ROUTES = [
  [/^#invite=([\w-]+)/, inviteScreen],
  [/^#new$/, createScreen],
  [/^#game=([\w-]+)\/([\w-]+)$/, gameScreen],
  [/^/, homeScreen],
];

let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [pattern, screen] = ROUTES.find(([pattern]) => pattern.test(location.hash));
  const shown = await screen(signal, ...pattern.exec(location.hash).slice(1)).catch(failureScreen);
  if (signal.aborted) return;
  document.getElementById("screen").replaceChildren(shown);
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name !== "Problem") return;
  event.preventDefault();
  notify(event.reason.message, "bad");
});
route();
