// Table chat, private messages, and the table's own announcements.

import { all, byId, fill, h } from "../dom.js";
import { say } from "../say.js";
import { onSubmit, toast } from "../toast.js";

export class Chat {
  #list = byId("messages");
  #to = byId("chat-to", HTMLSelectElement);
  /** @type {State | undefined} */
  #state;
  /** @type {Set<string>} */
  #seen = new Set();
  #unread = 0;
  #inSight = false;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    const text = byId("chat-text", HTMLInputElement);
    onSubmit(byId("chat-form"), async () => {
      await visit.post("chat", { text: text.value, ...JSON.parse(this.#to.value) });
      text.value = "";
    });
    byId("to-chat").addEventListener("click", () => {
      byId("chat-tab").click();
      byId("feed").scrollIntoView({ block: "end" });
    });
    new IntersectionObserver((entries) => {
      this.#inSight = Boolean(entries.at(-1)?.isIntersecting);
      this.#countUnread(0);
    }).observe(byId("chat-pane"));
  }

  /** Only a socket's first state brings the earlier messages. @param {State} state */
  update(state) {
    this.#state = state;
    this.#showRecipients(state);
    if (!state.chat) return;
    this.clear();
    this.#append(state.chat);
  }

  /** @param {Message[]} messages */
  receive(messages) {
    const news = messages.filter(({ id }) => !this.#seen.has(id));
    this.#append(news);
    const fromOthers = news.filter((message) => !this.#isOwn(message));
    this.#countUnread(fromOthers.filter(({ kind }) => kind !== "note").length);
    const note = fromOthers.findLast(({ kind }) => kind === "note");
    if (note && !this.#inSight) toast(note.text);
  }

  clear() {
    fill(this.#list);
    this.#seen.clear();
  }

  /** @param {Message[]} messages */
  #append(messages) {
    for (const message of messages) {
      this.#seen.add(message.id);
      const note = message.kind === "note";
      const kind = note ? "note" : this.#isOwn(message) && "own";
      this.#list.append(h("li", { class: kind }, !note && h("strong", {}, this.#heading(message)), message.text));
    }
  }

  /** @param {Message} message */
  #isOwn({ kind, seat }) {
    return kind !== "note" && (this.#state?.you.role === "referee" ? seat === null : seat === this.#state?.seat);
  }

  /** @param {Message} message */
  #heading({ kind, name, to, channel }) {
    const group = this.#state?.talk.channels.find(({ id }) => id === channel)?.title ?? channel;
    const other = to === null ? group : this.#state?.seats[to]?.name;
    return kind === "table" ? name : say("{name}, privately to {other}", { name, other: other ?? "" });
  }

  /** @param {number} more */
  #countUnread(more) {
    this.#unread = this.#inSight ? 0 : this.#unread + more;
    for (const badge of all(document, "[data-unread]")) {
      badge.hidden = !this.#unread;
      badge.textContent = String(this.#unread);
    }
  }

  /** @param {State} state */
  #showRecipients({ talk, seats, seat: mine, you }) {
    const writes = you.role === "seat" || you.role === "referee";
    /** @type {[string, object][]} */
    const open = talk.table ? [[say("To everyone"), {}]] : [];
    for (const { id, title } of talk.channels.filter((channel) => channel.open)) open.push([title, { channel: id }]);
    seats.forEach(({ name, kind }, to) => {
      const reachable = talk.private && kind === "human" && (to !== mine || you.role === "referee");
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
