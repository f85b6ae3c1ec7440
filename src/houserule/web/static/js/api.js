// Requests to the server. Whatever goes wrong becomes a Refusal with a sentence for the player.

import { lang, say } from "./say.js";

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/**
 * A GET, or with a body a POST. The reply is parsed if it is JSON.
 * @param {string} path
 * @param {{ body?: object, token?: string | null, query?: Record<string, string | number | null | undefined> }} options
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, query = {} } = {}) {
  const given = Object.entries({ lang, ...query }).filter(([, value]) => value !== null && value !== undefined);
  const address = `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  const raw = body instanceof Blob;
  const headers = new Headers(body && { "Content-Type": raw ? "application/octet-stream" : "application/json" });
  // Not in `Authorization`, which a proxy's Basic authentication needs.
  if (token) headers.set("Houserule-Token", token);
  let response;
  let reply;
  try {
    response = await fetch(address, {
      method: body ? "POST" : "GET",
      headers,
      body: raw ? body : JSON.stringify(body),
    });
    reply = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch {
    throw new Refusal(say("The server cannot be reached. Check your connection and try again."));
  }
  if (response.ok) return reply;
  const fallback = say("The server answered with error {status}.", { status: response.status });
  throw new Refusal(typeof reply.detail === "string" ? reply.detail : fallback, response.status);
}

/** @type {Promise<ServerFacts> | undefined} */
let facts;

export function serverFacts() {
  facts ??= request("/api/server").catch((error) => {
    facts = undefined;
    throw error;
  });
  return facts;
}
