// Plays one seat of any game by the server's suggestions, and checks every roll, receipt and checkpoint.

import { webcrypto } from "node:crypto";
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./build/api.js";
import { canonical, isProved, isSigned, type Roll, type Signed } from "./proofs.js";

type Schemas = components["schemas"];

globalThis.crypto ??= webcrypto as Crypto; // Node.js 18 has no global for it

function fail(why: string): never {
  console.error(why);
  process.exit(1);
}

async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  return data ?? fail(`${error?.code}: ${error?.detail}`);
}

const [baseUrl, code] = process.argv.slice(2);
if (!baseUrl || !code) fail("Usage: npm start -- http://127.0.0.1:8000 INVITE");

const seat = await ok(createClient<paths>({ baseUrl }).POST("/v1/invites/redeem", { body: { code } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${seat.token}` } });
const path = { game: seat.game };
const readGame = () => ok(api.GET("/v1/games/{game}", { params: { path } }));
const checked = { rolls: 0, statements: 0 };
let game = await readGame();
let cursor = 0;

async function keep(signed: Signed) {
  if (!(await isSigned(game, signed))) fail(`Not signed by the game: ${canonical(signed)}`);
  appendFileSync(`${seat.game}.${seat.seat}.receipts.jsonl`, `${canonical(signed)}\n`, { mode: 0o600 });
  checked.statements++;
}

async function readFeed() {
  const query = { after: cursor };
  const { items, next } = await ok(api.GET("/v1/games/{game}/feed", { params: { path, query } }));
  for (const { type, data, text } of items) {
    console.log(text);
    if (type === "game.restored") game = await readGame();
    if (type === "checkpoint.signed") await keep(data as Signed);
    if (type === "dice.rolled") {
      if (!(await isProved(game, data as Roll))) fail(`Not proved by the game's dice: ${canonical(data)}`);
      checked.rolls++;
    }
  }
  cursor = next;
  if (items.length) await readFeed();
}

async function answer(prompt: Schemas["PromptItem"]) {
  const params = { path: { ...path, prompt: prompt.id } };
  const suggestion = api.GET("/v1/games/{game}/prompts/{prompt}/suggestion", { params });
  if ((await suggestion).response.status === 409) return; // it has closed, or the game has paused
  const { orders } = await ok(suggestion);
  const submission = api.PUT("/v1/games/{game}/prompts/{prompt}/orders", { params, body: { orders } });
  if ((await submission).response.status === 409) return;
  const { receipt } = await ok(submission);
  await keep(receipt);
  if (canonical([receipt.statement.prompt, receipt.statement.orders]) !== canonical([prompt.id, orders])) {
    fail(`The receipt for ${prompt.id} is for other orders.`);
  }
}

while (game.status !== "ended") {
  const { items } = await ok(api.GET("/v1/games/{game}/prompts", { params: { path } }));
  const awaited = items.find((prompt) => prompt.mode !== "standing" && !prompt.ready);
  await (awaited && game.status === "running" ? answer(awaited) : sleep(1000));
  await readFeed();
  game = await readGame();
}
await readFeed();
console.log(`Checked ${checked.rolls} rolls and ${checked.statements} signed statements.`);
