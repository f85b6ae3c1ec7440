// The dialog of a player's own choices: name, notices and standing orders.

import { serverFacts } from "../api.js";
import { all, byId, fill, h } from "../dom.js";
import { myName } from "../memory.js";
import { capitalised, say } from "../say.js";
import { attempt, onSubmit, toast } from "../toast.js";
import { notices } from "./notices.js";

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

export class Settings {
  #visit;
  #name = "";

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    onSubmit(byId("settings-form"), () => this.#save());
    byId("notify").addEventListener("change", () => attempt(() => this.#switchNotices()));
    byId("void-links").addEventListener("click", () => attempt(() => this.#voidLinks()));
  }

  /** @param {State} state */
  async show({ you, seats, seat }) {
    this.#name = input("my-name").value = seats[Number(seat)].name;
    for (const way of /** @type {const} */ (["email", "webhook"])) {
      input(`my-${way}`).value = you[way] ?? "";
      byId(`${way}-failed`).hidden = !you.undelivered.includes(way);
    }
    input("my-discord").value = you.discord;
    input("notify").checked = notices.enabled;
    input("notify").disabled = !notices.possible;
    byId("notify-impossible").hidden = notices.possible;
    byId("void-links").hidden = !you.mail_links;
    const orders = you.windows.map(({ id, title }) =>
      h(
        "label",
        { class: "switch" },
        h("input", { type: "checkbox", role: "switch", value: id, checked: you.standing.includes(id) }),
        capitalised(title),
      ),
    );
    fill(byId("standing"), orders);
    byId("standing-field").hidden = !orders.length;
    const facts = await serverFacts();
    byId("email-field").hidden = !facts.mail;
    byId("webhook-field").hidden = byId("discord-field").hidden = !facts.webhook_hosts.length;
  }

  async #switchNotices() {
    const asked = input("notify").checked;
    await notices.enable(asked);
    input("notify").checked = notices.enabled;
    if (asked && !notices.enabled) toast(say("This browser blocks notices from this site."));
    else if (asked && !(await notices.subscribe(this.#visit, []))) {
      toast(say("This browser gives notices only while the page is open."));
    }
  }

  async #voidLinks() {
    await this.#visit.renewing("me", { void_mail_links: true });
    byId("void-links").hidden = true;
    toast(say("The links in your earlier notices no longer work."));
  }

  async #save() {
    const name = input("my-name").value.trim();
    /** @param {string} kind */
    const address = (kind) => (byId(`${kind}-field`).hidden ? undefined : input(`my-${kind}`).value.trim());
    await this.#visit.renewing("me", {
      name: name === this.#name ? undefined : name,
      email: address("email"),
      webhook: address("webhook"),
      discord: address("discord"),
      standing: all(byId("standing"), ":checked").map((box) => box.getAttribute("value")),
    });
    if (!this.#visit.key?.shared && name !== this.#name) myName.set(name);
    byId("settings", HTMLDialogElement).close();
  }
}
