// Who takes which seat at a table that is about to be made, and the making of it.

import { request, serverFacts } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { keyrings, myName } from "./memory.js";
import { pawn } from "./pawns.js";
import { capitalised, say } from "./say.js";

/** The bots that people are offered for the page's game. @param {ServerFacts} facts */
export function botOptions(facts) {
  const game = document.body.dataset.plays ?? "";
  return facts.bots
    .filter((bot) => bot.lobby && (!bot.games.length || bot.games.includes(game)))
    .map((bot) => h("option", { value: bot.id }, say("Bot: {level}", { level: bot.title })));
}

class SeatRow {
  role = h("small");

  /** @param {number} seat @param {ServerFacts} facts @param {boolean} mine @param {string[]} kept its kind and name */
  constructor(seat, facts, mine, [kind, name] = []) {
    const number = seat + 1;
    const bots = botOptions(facts);
    this.kind = h(
      "select",
      { "aria-label": say("Who plays seat {number}", { number }), onchange: () => this.#showName() },
      h("option", { value: "human" }, say("On this device")),
      h("option", { value: "open" }, say("Invite a friend")),
      bots,
    );
    this.kind.value = kind ?? (mine ? "human" : (bots[Math.min(1, bots.length - 1)]?.value ?? "open"));
    const label = say("Name for seat {number}", { number });
    const placeholder = mine ? say("Your name") : say("Name");
    this.name = h("input", { "aria-label": label, placeholder, maxlength: 40, value: name ?? (mine && myName.get()) });
    this.element = h("div", { class: "seat-row" }, pawn(seat), this.kind, this.name, this.role);
    this.#showName();
  }

  get isHuman() {
    return this.kind.value === "human";
  }

  #showName() {
    this.name.hidden = !this.isHuman;
  }
}

export class Seating {
  /** @type {SeatRow[]} */
  #rows = [];
  #players = 0;
  #facts;

  /** @param {ServerFacts} facts */
  constructor(facts) {
    this.#facts = facts;
    byId("password-field").hidden = !facts.password;
  }

  static async load() {
    return new Seating(await serverFacts());
  }

  get password() {
    return byId("password", HTMLInputElement).value || undefined;
  }

  /** Each seat's kind and name, as `restore` takes them. */
  get chosen() {
    return this.#rows.map(({ kind, name }) => [kind.value, name.value]);
  }

  /** Forget what was chosen, and begin with these. @param {string[][]} chosen */
  restore(chosen = []) {
    this.#rows = chosen.map((kept, seat) => new SeatRow(seat, this.#facts, seat === 0, kept));
    this.#players = 0;
  }

  /** @param {number} players @param {string[]} roles @param {number} mine the seat that starts as the maker's */
  show(players, roles = [], mine = 0) {
    for (let seat = this.#rows.length; seat < players; seat++) {
      this.#rows.push(new SeatRow(seat, this.#facts, seat === mine));
    }
    const rows = this.#rows.slice(0, players);
    rows.forEach(({ role, element }, seat) => {
      element.firstElementChild?.replaceWith(pawn(seat));
      role.textContent = capitalised(roles[seat] ?? "");
      role.hidden = !roles[seat];
    });
    if (players !== this.#players) fill(byId("seat-rows"), ...rows.map((row) => row.element));
    this.#players = players;
  }

  /** Make the table, keep its tokens and go there. @param {object} fields of `POST /api/tables` */
  async start(fields) {
    const rows = this.#rows.slice(0, this.#players);
    const names = rows.map((row) => (row.isHuman ? row.name.value.trim() : ""));
    const seats = rows.map((row) => row.kind.value);
    const made = await request("/api/tables", { body: { ...fields, seats, names, password: this.password } });
    const humans = rows.flatMap((row, seat) => (row.isHuman ? [seat] : []));
    /** @type {Key[]} */
    const keys = humans.map((seat) => ({
      token: made.seats[seat].token,
      role: "seat",
      seat,
      shared: humans.length > 1,
    }));
    for (const role of /** @type {const} */ (["referee", "host"])) {
      if (made[role]) keys.push({ token: made[role].token, role, seat: null });
    }
    keyrings.update(made.id, { keys, invite: made.invite?.token });
    if (names[humans[0]]) myName.set(names[humans[0]]);
    // The token rides along in case this browser stores nothing.
    location.assign(`/t/${made.id}#${keys[0].token}`);
    // The form stays busy while the table loads, or a second click would make another.
    await new Promise((back) => addEventListener("pageshow", back, { once: true }));
  }
}
