// Checks dice and signed statements with WebCrypto. Each check gives `holds`, `fails` or `unchecked`.

import { canonical } from "../values.js";

const utf8 = (text) => new TextEncoder().encode(text);
const bytes = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

async function verdict(check) {
  if (!crypto.subtle) return "unchecked";
  try {
    return (await check()) ? "holds" : "fails";
  } catch (error) {
    return error.name === "NotSupportedError" ? "unchecked" : "fails";
  }
}

async function verify(algorithm, format, keyBytes, signature, message) {
  const key = await crypto.subtle.importKey(format, keyBytes, algorithm, false, ["verify"]);
  return crypto.subtle.verify(algorithm, key, bytes(signature), utf8(message));
}

async function faceOf(proof, index, sides) {
  const input = new Uint8Array([...proof, 0, 0, 0, 0]);
  new DataView(input.buffer).setUint32(proof.length, index);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", input));
  return 1 + Number(digest.reduce((number, byte) => (number << 8n) | BigInt(byte), 0n) % BigInt(sides));
}

function proves(dice, { label, proof }) {
  const [name, format, key] =
    dice.scheme === "signed"
      ? ["RSASSA-PKCS1-v1_5", "spki", bytes(dice.key)]
      : ["HMAC", "raw", utf8(dice.seed)];
  return verify({ name, hash: "SHA-256" }, format, key, proof, `warledger-roll-1:${label}`);
}

export const checkRoll = (schemes, roll) =>
  verdict(async () => {
    const proved = await Promise.all(schemes.map((dice) => proves(dice, roll)));
    const faces = await Promise.all(
      roll.faces.map((_, index) => faceOf(bytes(roll.proof), index, roll.sides)),
    );
    return proved.includes(true) && faces.every((face, index) => face === roll.faces[index]);
  });

export const checkStatement = (signingKey, { statement, signature }) =>
  verdict(() => verify({ name: "Ed25519" }, "raw", bytes(signingKey), signature, canonical(statement)));
