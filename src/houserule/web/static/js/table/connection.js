// The table's socket. It reconnects by itself, and hands on whole states.

import { lang } from "../say.js";

const PING_EVERY = 20_000;
const PONG_WITHIN = 10_000;
const LONGEST_WAIT = 15_000;
const FINAL_CLOSES = [4401, 4403, 4404];

/**
 * @typedef {object} Handlers
 * @property {(state: State) => void} state
 * @property {(messages: Message[]) => void} chat
 * @property {(online: boolean) => void} online
 * @property {(status: number, reason: string, token?: string | null) => void} refused the server will not have this viewer
 */

export class Connection {
  #table;
  #handlers;
  /** @type {{ token: string | null, seat?: number } | undefined} */
  #viewer;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;

  /** @param {string} table @param {Handlers} handlers */
  constructor(table, handlers) {
    this.#table = table;
    this.#handlers = handlers;
    addEventListener("online", () => this.#probe());
    addEventListener("offline", () => this.#probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  /** @param {string | null} token @param {number} [seat] whose view a referee takes */
  open(token, seat) {
    this.#viewer = { token, seat };
    this.#connect();
  }

  close() {
    this.#viewer = undefined;
    this.#hangUp();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#table}/events`);
    const complete = completer();
    let reason = "";
    this.#socket = socket;
    this.#after(PING_EVERY, () => this.#lost());
    socket.onopen = () => socket.send(JSON.stringify({ ...this.#viewer, lang, page: true, packed: true }));
    const receive = (/** @type {string} */ text) => {
      if (this.#socket !== socket) return;
      const message = JSON.parse(text);
      if (message.type === "error") reason = message.detail;
      else if (message.type === "chat") this.#handlers.chat(message.messages);
      else if (message.type === "state") {
        this.#failures = 0;
        this.#handlers.online(true);
        this.#handlers.state(complete(message));
      }
    };
    // Unpacking takes a moment, in which nothing that came later may overtake.
    let inOrder = Promise.resolve();
    const inTurn = (/** @type {() => void | Promise<void>} */ work) => {
      inOrder = inOrder.then(work).catch(reportError);
    };
    socket.onmessage = ({ data }) => {
      this.#after(PING_EVERY, () => this.#probe());
      inTurn(async () => receive(typeof data === "string" ? data : await unpacked(data)));
    };
    const closed = (/** @type {number} */ code) => {
      if (this.#socket !== socket) return;
      if (!FINAL_CLOSES.includes(code)) return this.#lost();
      const token = this.#viewer?.token;
      this.close();
      this.#handlers.refused(code - 4000, reason, token);
    };
    socket.onclose = ({ code }) => inTurn(() => closed(code));
  }

  /** A phone that wakes up may hold a socket that is dead without knowing it. */
  #probe() {
    if (!this.#viewer) return;
    if (!this.#socket) return this.#connect();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: "ping" }));
    this.#after(navigator.onLine ? PONG_WITHIN : PONG_WITHIN / 10, () => this.#lost());
  }

  #lost() {
    this.#hangUp();
    this.#handlers.online(false);
    // With jitter, so that a restarted server is not met by every page at once.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT);
    this.#after(wait * (0.5 + Math.random()), () => this.#connect());
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/** @param {Blob} blob */
function unpacked(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/** Puts back what one socket's states leave out: earlier log lines and unchanged pictures. */
function completer() {
  /** @type {Map<string, string>} */
  const bodies = new Map();
  /** @type {string[]} */
  let log = [];
  return (/** @type {State} */ state) => {
    for (const panel of [...state.frames.flatMap((frame) => frame.panels), ...state.panels]) {
      panel.body ??= bodies.get(panel.id) ?? "";
      bodies.set(panel.id, panel.body);
    }
    log = [...log.slice(0, state.log_start), ...state.log];
    return { ...state, log };
  };
}
