// Table chat, private messages, and the table's own announcements.

import { all, byId, fill, h } from "../dom.js";
import { say } from "../say.js";
import { attempt, toast } from "../toast.js";
import { sound } from "./sound.js";

export class Chat {
  #list = byId("messages");
  #to = byId("chat-to", HTMLSelectElement);
  /** @type {State | undefined} */
  #state;
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Message[]} */
  #unread = [];
  #inSight = false;
  #visit;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    const field = byId("chat-text", HTMLInputElement);
    let inOrder = Promise.resolve();
    this.#visit = visit;
    // The field is free for the next line at once, and gets a refused one back.
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const [text, recipient, key] = [field.value, this.#to.selectedOptions[0], visit.key];
      field.value = "";
      inOrder = inOrder.then(async () => {
        if (await attempt(() => visit.post("chat", { text, ...JSON.parse(recipient.value) }, key))) return;
        if (key !== visit.key || (field.value && this.#to.value !== recipient.value)) return;
        field.value = `${text} ${field.value}`.trim();
        if (![...this.#to.options].some(({ value }) => value === recipient.value)) this.#to.append(recipient);
        this.#to.value = recipient.value;
      });
    });
    byId("to-chat").addEventListener("click", () => {
      byId("chat-tab").click();
      byId("feed").scrollIntoView({ block: "end" });
    });
    new IntersectionObserver((entries) => {
      this.#inSight = Boolean(entries.at(-1)?.isIntersecting);
      this.#countUnread();
    }).observe(byId("chat-pane"));
    document.addEventListener("visibilitychange", () => this.#countUnread());
  }

  /** Only a socket's first state brings the earlier messages. @param {State} state */
  update(state) {
    this.#state = state;
    this.#showRecipients(state);
    if (!state.chat) return;
    this.clear();
    this.#append(state.chat, false);
  }

  /** @param {Message[]} messages */
  receive(messages) {
    const news = messages.filter(({ id }) => !this.#seen.has(id));
    // Spectators have nobody to keep their place, so for them whatever comes is new.
    if (!this.#state?.you.referee && this.#state?.you.seat === null) {
      for (const message of news) message.unread = message.kind !== "note";
    }
    this.#append(news, this.#isRead);
    if (news.some(({ unread }) => unread)) sound("message");
    const note = news.findLast(({ kind }) => kind === "note");
    if (note && !this.#inSight) toast(note.text);
  }

  clear() {
    fill(this.#list);
    this.#seen.clear();
    this.#unread = [];
  }

  get #isRead() {
    return this.#inSight && !document.hidden;
  }

  /** @param {Message[]} messages @param {boolean} watched their reader sees them come */
  #append(messages, watched) {
    for (const message of messages) {
      if (message.unread && !watched && !this.#unread.length) {
        this.#list.querySelector(".unread")?.remove();
        this.#list.append(h("li", { class: "unread" }, say("Unread")));
      }
      if (message.unread) this.#unread.push(message);
      this.#seen.add(message.id);
      const note = message.kind === "note";
      const heading = !note && h("strong", {}, this.#heading(message));
      const text = h("div", { dir: note ? undefined : "auto" }, message.text);
      this.#list.append(h("li", { class: note ? "note" : message.own && "own" }, heading, text));
    }
    this.#countUnread();
  }

  /** @param {Message} message */
  #heading({ kind, name, to_name: other, channel }) {
    if (kind === "table") return name;
    if (channel === "referee") return say("{name}, privately to the referee", { name });
    const group = this.#state?.talk.channels.find(({ id }) => id === channel)?.title;
    return other || group
      ? say("{name}, privately to {other}", { name, other: other ?? group ?? "" })
      : say("{name}, privately", { name });
  }

  #countUnread() {
    const [last, you] = [this.#unread.at(-1), this.#state?.you];
    if (last && this.#isRead) {
      this.#unread = [];
      if (you?.referee || you?.role === "seat") this.#visit.post("chat/read", { at: last.at }).catch(() => {});
    }
    for (const badge of all(document, "[data-unread]")) {
      badge.hidden = !this.#unread.length;
      badge.textContent = String(this.#unread.length);
    }
  }

  /** @param {State} state */
  #showRecipients({ talk, seats, you }) {
    const writes = you.role === "seat" || you.role === "referee";
    /** @type {[string, object][]} */
    const open = talk.table ? [[say("To everyone"), {}]] : [];
    for (const { id, title } of talk.channels.filter((channel) => channel.open)) open.push([title, { channel: id }]);
    seats.forEach(({ name, kind }, to) => {
      const reachable = talk.private && kind === "human" && to !== you.seat;
      if (reachable) open.push([say("Privately to {name}", { name }), { to }]);
    });
    const options = open.map(([label, address]) => h("option", { value: JSON.stringify(address) }, label));
    const chosen = this.#to.selectedOptions[0];
    // A half-written secret must never be readdressed to the whole table.
    if (chosen && byId("chat-text", HTMLInputElement).value && !options.some(({ value }) => value === chosen.value)) {
      options.push(chosen);
    }
    if (options.map((option) => option.text).join() !== [...this.#to.options].map((option) => option.text).join()) {
      fill(this.#to, options);
      this.#to.selectedIndex = Math.max(
        options.findIndex(({ value }) => value === chosen?.value),
        0,
      );
    }
    this.#to.hidden = options.length === 1 && talk.table;
    const closed = !writes || !options.length;
    byId("chat-form").hidden = closed;
    byId("chat-closed").hidden = !closed;
    fill(byId("chat-closed"), writes ? say("The rules allow no talk just now.") : say("Only players can write here."));
  }
}
