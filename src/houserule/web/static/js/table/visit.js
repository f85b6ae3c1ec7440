// Who this tab is at the table, and its requests in that name.

import { Refusal, request } from "../api.js";
import { carryKeys, identify, myTables, NO_LOG } from "../keys.js";
import { keyrings, remembered } from "../memory.js";

const BUSY = 503;
const RETRY_AFTER = [300, 1000, 3000];

export class Visit {
  /** @type {Key | undefined} */
  key;
  /** The seat whose view a referee takes. @type {number | undefined} */
  refereed;
  /** Whether the key in use may do what a host does. */
  hosts = false;
  #pinned;
  /** @type {Promise<unknown> | undefined} */
  #renewal;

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
    return this.hosts ? this.key : this.keys.findLast((key) => key.role === "host");
  }

  /** @param {Key | undefined} key */
  become(key) {
    this.key = key;
    this.hosts = false;
    this.#pinned.set(key?.token ?? "");
  }

  /** Keep a token. Whoever opens the host's or the referee's link stays in their seat.
   * @param {string} token @param {boolean} linked it came in a link, and was not made on this device */
  async adopt(token, linked = true) {
    const key = this.keys.find((each) => each.token === token) ?? { ...(await identify(this.table, token)), linked };
    keyrings.add(this.table, key);
    if (key.role === "seat") this.become(this.keys.find(({ seat }) => seat === key.seat));
    else if (this.key?.role !== "seat" || (key.role === "referee" && this.key.united)) this.become(key);
    return key;
  }

  /** @param {Key} key @param {Partial<Key>} change */
  mark(key, change) {
    Object.assign(key, change);
    keyrings.update(this.table, { keys: this.keys.map((each) => (each.token === key.token ? key : each)) });
  }

  /** Give up a token that the server has voided, and say whether it was the one in use. @param {string} token */
  async drop(token) {
    await this.#renewal;
    keyrings.drop(this.table, token);
    if (this.key?.token !== token) return false;
    this.become(this.#bestKey());
    return true;
  }

  /** A request that may void the token that it comes with, and then answers with another.
   * @param {string} route @param {object} body @param {Key | undefined} key */
  renewing(route, body, key = this.key) {
    const answered = this.post(route, body, key).then(async (reply) => {
      const token = reply.token ?? reply.host?.token;
      if (token && key) {
        const fresh = { ...key, ...(await identify(this.table, token)) };
        keyrings.drop(this.table, key.token);
        keyrings.add(this.table, fresh);
        this.become(fresh);
      }
      return reply;
    });
    this.#renewal = answered.catch(() => {});
    return answered;
  }

  /** The table as anyone sees it. @returns {Promise<State>} */
  look() {
    return request(`/api/tables/${this.table}`, { query: { ...NO_LOG, page: 1 } });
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

  /** A move names its prompt, so it is safe to send again when the network fails or the server is busy. @param {object} body */
  async move(body) {
    const options = { body, token: this.key?.token, query: { reply: 0 } };
    const send = () => request(`/api/tables/${this.table}/moves`, options);
    for (const delay of RETRY_AFTER) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Refusal) || ![0, BUSY].includes(error.status)) throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
    return send();
  }

  /** Go to the rematch, and begin it if nobody has. @param {State["table"]} table */
  async rematch(table) {
    await this.moveTo(table.rematch ?? (await this.post("rematch", { rotate: true })).id);
  }

  /** @param {string} table a rematch, where the same tokens work */
  async moveTo(table) {
    await carryKeys(this.table, table);
    location.assign(`/t/${table}${this.key ? `#${this.key.token}` : ""}`);
  }

  /** A webhook's plain address may lead to a rematch that this device does not know of yet. */
  async lookForKeys() {
    await myTables();
    this.key = this.#bestKey();
  }

  #bestKey() {
    return ["seat", "referee", "host"].flatMap((role) => this.keys.filter((key) => key.role === role))[0];
  }
}
