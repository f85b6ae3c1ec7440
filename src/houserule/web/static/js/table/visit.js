// Who this tab is at the table, and its requests in that name.

import { Refusal, request } from "../api.js";
import { keyrings, remembered } from "../memory.js";

const NO_LOG = { since: 1e9 };
const RETRY_AFTER = [300, 1000, 3000];

export class Visit {
  /** @type {Key | undefined} */
  key;
  /** The seat whose view a referee takes. @type {number | undefined} */
  refereed;
  #pinned;

  /** @param {string} table */
  constructor(table) {
    this.table = table;
    // Kept for each tab, so that two links opened in one browser stay two players.
    this.#pinned = remembered(`tab.${table}`, "", "sessionStorage");
    this.key = this.keys.find(({ token }) => token === this.#pinned.get()) ?? this.#bestKey();
  }

  get keys() {
    return keyrings.of(this.table).keys;
  }

  /** The seats that take turns on this device, if this tab is one of them. */
  get sharedKeys() {
    return this.key?.shared ? this.keys.filter((key) => key.shared) : [];
  }

  /** The key that may hand seats on and invite. */
  get hostKey() {
    return this.key?.role === "referee" ? this.key : this.keys.find((key) => key.role === "host");
  }

  /** @param {Key | undefined} key */
  become(key) {
    this.key = key;
    this.#pinned.set(key?.token ?? "");
  }

  /** Keep the token of a link. @param {string} token */
  async adopt(token) {
    if (!this.keys.some((key) => key.token === token)) {
      const path = `/api/tables/${this.table}`;
      const { seat } = await request(path, { token, query: NO_LOG });
      // Only the page's form of the state, which is far larger, tells a host from a referee.
      const role = seat === null ? (await request(path, { token, query: { ...NO_LOG, page: 1 } })).you.role : "seat";
      keyrings.add(this.table, { token, role, seat });
    }
    this.become(this.keys.find((key) => key.token === token));
  }

  /** Give up a token that the server has voided. */
  dropKey() {
    if (this.key) keyrings.drop(this.table, this.key.token);
    this.become(this.#bestKey());
  }

  /** @param {string} route @param {object} body @param {{ token: string } | undefined} key */
  post(route, body = {}, key = this.key) {
    // The socket brings the new state, so the reply may leave the log out.
    return request(`/api/tables/${this.table}/${route}`, { body, token: key?.token, query: NO_LOG });
  }

  /** @param {string} route @param {Record<string, number | null>} [query] */
  get(route, query) {
    return request(`/api/tables/${this.table}/${route}`, { token: this.key?.token, query });
  }

  /** A move names its prompt, so it is safe to send again when the network fails. @param {object} body */
  async move(body) {
    for (const delay of RETRY_AFTER) {
      try {
        return await this.post("moves", body);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status) throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
    return this.post("moves", body);
  }

  /** Go to the rematch, where the same tokens work. @param {string} table */
  moveTo(table) {
    for (const key of this.keys) keyrings.add(table, key);
    location.assign(`/t/${table}${this.key ? `#${this.key.token}` : ""}`);
  }

  #bestKey() {
    return ["seat", "referee", "host"].flatMap((role) => this.keys.filter((key) => key.role === role))[0];
  }
}
