// The table's menu and its dialogs: the host's tools, saving and resigning.

import { serverFacts } from "../api.js";
import { all, button, byId, download, fill, h } from "../dom.js";
import { keyrings } from "../memory.js";
import { pawn } from "../pawns.js";
import { say } from "../say.js";
import { botOptions } from "../seating.js";
import { attempt, onSubmit } from "../toast.js";
import { correct } from "./correcting.js";
import { showLinks } from "./links.js";
import { Settings } from "./settings.js";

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
    const settings = new Settings(visit);
    this.#visit = visit;
    this.#on("links", "opening", (state) => showLinks(visit, state));
    this.#on("show-own-link", "click", (state) => {
      dialog("links").showModal();
      return showLinks(visit, state, true);
    });
    this.#on("settings", "opening", (state) => settings.show(state));
    this.#on("hosting", "opening", (state) => this.#showSeats(state));
    this.#on("correct", "click", () =>
      correct(visit.table, visit.key?.token ?? "", (edit) => visit.post("edit", { edit })),
    );
    this.#on("resign", "click", () => visit.post("resign"));
    this.#on("save-record", "click", async ({ table }) => {
      download(`${table.game}-${table.id}.txt`, await visit.get("record"));
    });
    this.#on("save-report", "click", async ({ table, seat }) => {
      download(`${table.game}-p${Number(seat) + 1}-report.txt`, await visit.get("report", { seat }));
    });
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
      editor: state.you.can_view_as && !state.over,
      report: state.seat !== null,
      replay: state.over || !state.table.secrets,
    };
    for (const item of all(byId("menu"), "[data-for]")) item.hidden = !shown[item.dataset.for ?? ""];
    byId("invite").hidden = !(isOpen && (state.you.can_invite || this.#visit.hostKey));
    if (wasOpen && !isOpen) dialog("links").close();
  }

  /** @param {string} id @param {string} event @param {(state: State) => unknown} action */
  #on(id, event, action) {
    byId(id).addEventListener(event, () => attempt(() => this.#state && action(this.#state)));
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
      const handOn = button(say("Hand on"), () => this.#askToHandOn(seat, to.value));
      return h("div", { class: "seat-row" }, pawn(seat), h("span", { class: "name" }, name), to, handOn);
    });
    fill(byId("host-seats"), !over && rows);
  }

  /** Only a person's seat needs the question. @param {number} seat @param {string} to */
  #askToHandOn(seat, to) {
    const handOn = () => attempt(() => this.#handOn(seat, to));
    const { name, kind } = this.#state?.seats[seat] ?? { name: "" };
    if (kind !== "human") return handOn();
    const question =
      seat === this.#state?.you.seat
        ? say("This is your own seat. You will leave the game, and go on as its host only.")
        : say("{name} will leave the game, and their link will stop working.", { name });
    fill(byId("handing-who"), question);
    byId("hand-on").onclick = handOn;
    dialog("handing-on").showModal();
  }

  /** @param {number} seat @param {string} to */
  async #handOn(seat, to) {
    const { invite } = await this.#visit.renewing(`seats/${seat}`, { to }, this.#visit.hostKey);
    dialog("hosting").close();
    if (!invite || !this.#state) return;
    keyrings.update(this.#visit.table, { invite: invite.token });
    this.#state.seats[seat].kind = "open";
    byId("invite").click();
  }
}
