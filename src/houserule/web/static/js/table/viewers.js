// Several viewers on one device: seats that take turns on it, and a referee's look at any seat.

import { button, byId, fill, h } from "../dom.js";
import { say } from "../say.js";

const CHANCE = -1;

export class Viewers {
  #visit;
  #room;
  #select = byId("view-as", HTMLSelectElement);
  /** @type {State | undefined} */
  #state;
  /** The seat that has just passed the device on, while it may still take its move back. @type {Key | undefined} */
  #undoKey;
  #chosenByHand = false;

  /** @param {import("./visit.js").Visit} visit @param {{ leave(): void, enter(): void }} room */
  constructor(visit, room) {
    this.#visit = visit;
    this.#room = room;
    byId("hand-over").addEventListener("cancel", (event) => event.preventDefault());
    byId("hand-over").addEventListener("close", () => room.enter());
    this.#select.addEventListener("change", () => {
      const seat = this.#select.value ? Number(this.#select.value) : undefined;
      const key = visit.sharedKeys.find((each) => each.seat === seat);
      this.#chosenByHand = true;
      if (key) return this.#handTo(key);
      visit.refereed = seat === this.#state?.you.seat ? undefined : seat;
      room.enter();
    });
  }

  /** On arrival nobody knows who holds the device, so secrets wait behind the hand-over screen. @param {State} state */
  guards(state) {
    const first = !this.#state;
    const key = this.#visit.key;
    this.#state = state;
    if (!(first && key?.shared && state.table.secrets && !state.over)) return false;
    this.#handTo(this.#nextKey(state) ?? key);
    return true;
  }

  /** Where there are no secrets, the view follows the turn by itself. @param {State} state */
  follow(state) {
    const next = this.#nextKey(state);
    if (!next || state.table.secrets || this.#chosenByHand) return;
    this.#undoKey = state.can_undo ? this.#visit.key : undefined;
    this.#handTo(next);
  }

  /** Called when this device changes the game. */
  moved() {
    this.#undoKey = undefined;
    this.#chosenByHand = false;
  }

  /** Fill the "view as" field, and give the dock its part. @param {State} state */
  show(state) {
    const referee = state.you.can_view_as && !this.#visit.key?.shared;
    const seats = referee ? [...state.seats.keys()] : this.#visit.sharedKeys.map(({ seat }) => Number(seat));
    const options = seats.map((seat) => h("option", { value: seat }, state.seats[seat].name));
    fill(this.#select, referee && state.you.seat === null && h("option", { value: "" }, say("Referee")), options);
    this.#select.value = String(state.seat ?? "");
    byId("view-field").hidden = seats.length < 2;
    const next = this.#nextKey(state);
    const label = next && say("Pass the device to {name}", { name: state.seats[Number(next.seat)].name });
    return { actions: next && label && button(label, () => this.#handTo(next), "primary"), undoKey: this.#undoKey };
  }

  /** @param {State} state */
  #nextKey({ asked, chance, to_act: movers, table }) {
    const due = movers.includes(CHANCE) ? table.referee_seats : movers;
    return asked || chance ? undefined : this.#visit.sharedKeys.find(({ seat }) => due.includes(Number(seat)));
  }

  /** @param {Key} key */
  #handTo(key) {
    const state = this.#state;
    this.#visit.become(key);
    if (!state?.table.secrets || state.over) return this.#room.enter();
    const { name } = state.seats[Number(key.seat)];
    this.#room.leave();
    fill(byId("hand-over-who"), say("What comes next is for {name} alone to see.", { name }));
    fill(byId("hand-over-done"), say("I am {name}", { name }));
    byId("hand-over", HTMLDialogElement).showModal();
  }
}
