// A game's WebSocket, which comes back by itself and resumes from the last cursor.

import { apiUrl } from "./http.js";

const LONGEST_WAIT_MS = 15_000;
const REFUSED = [4401, 4403, 4404];
const CURSOR_UNKNOWN = 4422;

/** `onState` gets `live`, `reconnecting`, `refused` (the pass has ended) or `lost` (the feed is not ours). */
export function follow({ game, token, cursor, onFrame, onState, signal }) {
  let socket;
  let retry;
  let failures = 0;

  function connect() {
    clearTimeout(retry);
    hangUp();
    socket = new WebSocket(apiUrl(`games/${game}/ws`).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, after: cursor() }));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      onFrame(frame);
      if (frame.type !== "prompts") return;
      failures = 0;
      onState("live");
    };
    socket.onclose = ({ code }) => {
      if (REFUSED.includes(code)) return onState("refused");
      if (code === CURSOR_UNKNOWN && cursor() > 0) return onState("lost");
      onState("reconnecting");
      retry = setTimeout(
        connect,
        Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2),
      );
    };
  }

  function hangUp() {
    if (!socket) return;
    const old = Object.assign(socket, { onmessage: null, onclose: null });
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  // A phone that slept may hold a socket that looks open and is dead.
  addEventListener("online", connect, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(retry);
    hangUp();
  });
  connect();
}
