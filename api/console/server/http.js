// Requests to the public API.

const API = new URL("../../v1/", import.meta.url);
const RETRY_AFTER_MS = [400, 1500];

/** An RFC 9457 problem, or a server that cannot be reached. */
export class Problem extends Error {
  name = "Problem";

  constructor({ detail, code = "unreachable", status = 0, errors = [] }) {
    super(detail);
    Object.assign(this, { code, status, errors });
  }
}

export const apiUrl = (path) => new URL(path, API);

/** `crypto.randomUUID` is missing on plain HTTP, which a club's own network may well use. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Resolves to a good `Response`. A retry has the same idempotency key, so no write happens twice. */
export async function send(method, path, { token, body, query = {}, headers = {}, key = newKey() } = {}) {
  const url = apiUrl(path);
  for (const [name, value] of Object.entries(query)) if (value != null) url.searchParams.set(name, value);
  const options = {
    method,
    body: JSON.stringify(body),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...(method !== "GET" && { "Idempotency-Key": key }),
      ...headers,
    },
  };
  for (const wait of [...RETRY_AFTER_MS, null]) {
    const response = await fetch(url, options).catch(() => null);
    if (response?.ok) return response;
    if (wait === null || response?.status < 502) throw await problemOf(response);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

export const json = async (method, path, options) => (await send(method, path, options)).json();

/** The items of every page of a list. */
export async function everything(path, options = {}) {
  const items = [];
  for (let after = 0; after !== null;) {
    const page = await json("GET", path, { ...options, query: { ...options.query, after } });
    items.push(...page.items);
    after = page.next ?? null;
  }
  return items;
}

async function problemOf(response) {
  if (!response) return new Problem({ detail: "The server cannot be reached. Check your connection." });
  const { status } = response;
  return new Problem(
    await response.json().catch(() => ({ detail: `The server answered ${status}.`, status })),
  );
}
