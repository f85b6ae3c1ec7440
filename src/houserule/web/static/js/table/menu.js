// The table's menu and its dialogs: personal settings, the host's tools, saving and resigning.

import { serverFacts } from "../api.js";
import { all, button, byId, download, fill, h } from "../dom.js";
import { keyrings, myName } from "../memory.js";
import { pawn } from "../pawns.js";
import { capitalised, say } from "../say.js";
import { botOptions } from "../seating.js";
import { attempt, onSubmit, toast } from "../toast.js";
import { showLinks } from "./links.js";
import { notices } from "./notices.js";

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
const dialog = (id) => byId(id, HTMLDialogElement);

export class Menu {
  #visit;
  /** @type {State | undefined} */
  #state;

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#on("links", "opening", (state) => showLinks(visit, state));
    this.#on("settings", "opening", (state) => this.#showSettings(state));
    this.#on("hosting", "opening", (state) => this.#showSeats(state));
    this.#on("resign", "click", () => visit.post("resign"));
    this.#on("notify", "change", () => this.#switchNotices());
    this.#on("save-record", "click", async ({ table }) => {
      download(`${table.game}-${table.id}.txt`, await visit.get("record"));
    });
    this.#on("save-report", "click", async ({ table, seat }) => {
      download(`${table.game}-p${Number(seat) + 1}-report.txt`, await visit.get("report", { seat }));
    });
    onSubmit(byId("settings-form"), () => this.#saveSettings());
    onSubmit(byId("rollback"), async () => {
      await visit.post("rollback", { moves: input("rollback-moves").valueAsNumber }, visit.hostKey);
      dialog("hosting").close();
    });
  }

  /** @param {State} state */
  update(state) {
    const wasOpen = this.#state?.seats.some(({ kind }) => kind === "open");
    const isOpen = state.seats.some(({ kind }) => kind === "open");
    this.#state = state;
    const seated = state.you.role === "seat";
    /** @type {Record<string, boolean>} */
    const shown = {
      seat: seated,
      playing: seated && !state.over && !state.seats[Number(state.seat)].resigned,
      host: Boolean(this.#visit.hostKey),
      report: state.seat !== null,
      replay: state.over || !state.table.secrets,
    };
    for (const item of all(byId("menu"), "[data-for]")) item.hidden = !shown[item.dataset.for ?? ""];
    const mayInvite = keyrings.of(state.table.id).invite || this.#visit.hostKey?.role === "host";
    byId("invite").hidden = !(isOpen && mayInvite);
    if (wasOpen && !isOpen) dialog("links").close();
  }

  /** @param {string} id @param {string} event @param {(state: State) => unknown} action */
  #on(id, event, action) {
    byId(id).addEventListener(event, () => attempt(() => this.#state && action(this.#state)));
  }

  /** @param {State} state */
  async #showSettings({ you, seats, seat }) {
    input("my-name").value = seats[Number(seat)].name;
    input("my-email").value = you.email ?? "";
    input("my-webhook").value = you.webhook ?? "";
    input("notify").checked = notices.enabled;
    input("notify").disabled = !notices.possible;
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
    byId("webhook-field").hidden = !facts.webhook_hosts.length;
  }

  async #switchNotices() {
    const asked = input("notify").checked;
    await notices.enable(asked);
    input("notify").checked = notices.enabled;
    if (asked && !notices.enabled) toast(say("This browser blocks notices from this site."));
  }

  async #saveSettings() {
    const name = input("my-name").value.trim();
    /** @param {string} kind */
    const address = (kind) => (byId(`${kind}-field`).hidden ? undefined : input(`my-${kind}`).value.trim());
    await this.#visit.post("me", {
      name: name === this.#state?.seats[Number(this.#state.seat)].name ? undefined : name,
      email: address("email"),
      webhook: address("webhook"),
      standing: all(byId("standing"), ":checked").map((box) => box.getAttribute("value")),
    });
    if (!this.#visit.key?.shared) myName.set(name);
    dialog("settings").close();
  }

  /** @param {State} state */
  async #showSeats({ seats, table, you, over }) {
    byId("rollback").hidden = !(you.can_roll_back || table.chance === "manual");
    const facts = await serverFacts();
    const rows = seats.map(({ name }, seat) => {
      const to = h(
        "select",
        { "aria-label": say("Who takes over from {name}", { name }) },
        h("option", { value: "open" }, say("A new person")),
        botOptions(facts),
      );
      const handOn = button(say("Hand on"), () => attempt(() => this.#handOn(seat, to.value)));
      return h("div", { class: "seat-row" }, pawn(seat), h("span", { class: "name" }, name), to, handOn);
    });
    fill(byId("host-seats"), !over && rows);
  }

  /** @param {number} seat @param {string} to */
  async #handOn(seat, to) {
    const { invite } = await this.#visit.post(`seats/${seat}`, { to }, this.#visit.hostKey);
    dialog("hosting").close();
    if (!invite || !this.#state) return;
    keyrings.update(this.#visit.table, { invite: invite.token });
    this.#state.seats[seat].kind = "open";
    byId("invite").click();
  }
}
