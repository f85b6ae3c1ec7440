// Turns taps on the table into an edit: one of the game's actions, with a word for each of its arguments.
// A piece is known by the words of its `data-pick`, and by the names in its tooltip and in its panel's title.

import { hideTip } from "../board/tips.js";
import { button, fill, h } from "../dom.js";
import { capitalised, say } from "../say.js";
import { captioned, list, numberField, optionsOf, spelt } from "./fields.js";

const MOST_SUGGESTED = 8;
const LARGEST = 99;

/** @param {string} text */
const spaced = (text) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;

export class Editor {
  #place;
  #apply;
  /** @type {EditWords} */
  #words = { edits: [], kinds: {} };
  /** The last thing of each kind that was tapped or chosen. @type {Data} */
  #last = { number: 1, flag: "yes" };
  /** The kinds of the last tap. @type {string[]} */
  #tapped = [];
  /** The action that is being filled in, with its arguments. @type {{ term: Term, given: Data } | undefined} */
  #open;

  /** @param {HTMLElement} board @param {HTMLElement} place for its fields
   * @param {(edit: string) => unknown} apply @param {AbortSignal} [signal] ends the editing */
  constructor(board, place, apply, signal) {
    this.#place = place;
    this.#apply = apply;
    board.addEventListener("click", (event) => this.#tap(event), { signal });
  }

  /** @param {EditWords} words */
  offer(words) {
    const changed = JSON.stringify(words.edits) !== JSON.stringify(this.#words.edits);
    this.#words = words;
    if (changed) this.#show();
  }

  /** @param {string} kind @returns {Labelled[]} */
  #things(kind) {
    const flags = [
      { id: "yes", label: say("Yes") },
      { id: "no", label: say("No") },
    ];
    return kind === "flag" ? flags : (this.#words.kinds[kind]?.things ?? []);
  }

  /** @param {MouseEvent} event */
  #tap({ target, clientX, clientY }) {
    const panel = target instanceof SVGElement && target.closest(".panel > svg");
    if (!panel) return;
    const stack = document.elementsFromPoint(clientX, clientY).filter((element) => panel.contains(element));
    const pieces = stack.flatMap((element) => element.closest("[data-pick], [data-tip]") ?? []);
    const found = Object.keys(this.#words.kinds).flatMap((kind) => {
      const id = [...pieces, panel].map((piece) => this.#thingOf(piece, kind)).find((each) => each !== undefined);
      return id === undefined ? [] : [[kind, id]];
    });
    if (!found.length) return;
    hideTip();
    const things = Object.fromEntries(found);
    if (this.#open) this.#fillIn(this.#open, things);
    else this.#tapped = Object.keys(things);
    Object.assign(this.#last, things);
    this.#show();
  }

  /** @param {Element} piece @param {string} kind */
  #thingOf(piece, kind) {
    const picked = piece.getAttribute("data-pick")?.split(/[\s|]+/) ?? [];
    const told = spaced(piece.getAttribute("data-tip") ?? piece.getAttribute("aria-label") ?? "");
    const things = this.#things(kind);
    const noun = this.#words.kinds[kind].label.split(/[ ’']/).at(-1);
    // A bare number may count anything, so it must follow its noun: "row 3".
    const nameOf = (/** @type {Labelled} */ { label }) => spaced(/^\d+$/.test(label) ? `${noun} ${label}` : label);
    const named = things.filter((thing) => thing.label && told.includes(nameOf(thing)));
    named.sort((a, b) => told.indexOf(nameOf(a)) - told.indexOf(nameOf(b)) || b.label.length - a.label.length);
    return (things.find(({ id }) => picked.includes(id)) ?? named[0])?.id;
  }

  /** Of two arguments of one kind, a tap fills the one that is still empty, or else the later.
   * @param {{ term: Term, given: Data }} open @param {Data} things */
  #fillIn({ term, given }, things) {
    const kinds = term.arguments.map(({ kind }) => kind).filter((kind) => kind in things);
    // A region's tooltip names the players in it, but a tap on it means the region.
    const meant = kinds.filter((kind) => kind !== "player" || kinds.every((other) => other === kind));
    for (const kind of new Set(meant)) {
      const slots = term.arguments.filter((slot) => slot.kind === kind);
      given[(slots.find(({ id }) => given[id] === undefined) ?? slots[slots.length - 1]).id] = things[kind];
    }
  }

  /** What is known of an action's arguments: what was just tapped, and the standing player and number. @param {Term} term */
  #known(term) {
    const standing = ["player", "number", "flag", ...this.#tapped];
    const firsts = term.arguments.filter(
      (slot, at) => term.arguments.findIndex(({ kind }) => kind === slot.kind) === at,
    );
    const slots = firsts.filter(({ kind }) => standing.includes(kind));
    return Object.fromEntries(slots.map(({ id, kind }) => [id, this.#last[kind] ?? this.#things(kind)[0]?.id]));
  }

  /** @param {Term} term @param {Data} given */
  #sentence(term, given) {
    const single = term.arguments.some(({ id, kind }) => kind === "number" && given[id] === 1);
    const word = (/** @type {Slot} */ { id, kind }) =>
      this.#things(kind).find((thing) => thing.id === given[id])?.label ?? String(given[id] ?? "…");
    return capitalised(spelt({ ...term, label: (single && term.singular) || term.label }, word));
  }

  /** @param {Term} term @param {Data} given */
  #button(term, given, kind = "") {
    const isWhole = term.arguments.every(({ id }) => given[id] !== undefined);
    const edit = [term.id, ...term.arguments.map(({ id }) => given[id])].join(" ");
    const press = () => (isWhole ? this.#apply(edit) : this.#begin(term));
    const made = button(this.#sentence(term, given), press, kind);
    made.disabled = !isWhole && Boolean(this.#open);
    return made;
  }

  /** @param {Term} [term] */
  #begin(term) {
    this.#open = term && { term, given: this.#known(term) };
    if (!term) this.#tapped = [];
    this.#show();
  }

  /** The buttons that make the edit, as far as it is known. */
  #buttons() {
    if (this.#open) return [this.#button(this.#open.term, this.#open.given, "primary")];
    const weight = (/** @type {string} */ kind) => (this.#tapped.includes(kind) ? (kind === "player" ? 1 : 2) : 0);
    const fit = (/** @type {Term} */ term) => Math.max(0, ...term.arguments.map(({ kind }) => weight(kind)));
    const best = this.#words.edits.filter(fit).sort((a, b) => fit(b) - fit(a));
    return best.slice(0, MOST_SUGGESTED).map((term) => this.#button(term, this.#known(term)));
  }

  #show() {
    const buttons = h("div", { class: "row" }, this.#buttons());
    const open = this.#open;
    /** @param {Slot} slot @param {Data} values */
    const field = ({ id, kind, label }, values) => {
      const set = (/** @type {unknown} */ value) => {
        values[id] = this.#last[kind] = value;
        fill(buttons, this.#buttons());
      };
      if (kind === "number") return numberField(say("Number"), values[id], set, 0, LARGEST);
      const current = values[id] ?? (open ? undefined : this.#things(kind)[0]?.id);
      return captioned(label, list(label, [["", this.#things(kind)]], current, set));
    };
    const standing = ["player", "number"].map((id) => ({ id, blank: id, kind: id, label: say("Player") }));
    const isBusy = Boolean(open) || this.#tapped.length > 0;
    const fields = open
      ? open.term.arguments.map((slot) => field(slot, open.given))
      : standing.map((slot) => field(slot, this.#last));
    const actions = [{ id: "", label: say("Choose a change…") }, ...optionsOf(this.#words.edits)];
    const choose = (/** @type {string} */ id) => this.#begin(this.#words.edits.find((term) => term.id === id));
    const hadFocus = this.#place.contains(document.activeElement);
    const chooser = list(say("What changes"), [["", actions]], open?.term.id ?? "", choose);
    this.#place.classList.toggle("busy", isBusy);
    fill(
      this.#place,
      h("div", { class: "inline" }, chooser, isBusy && button(say("Done"), () => this.#begin(), "plain")),
      isBusy && [h("div", { class: "slots" }, fields), buttons],
    );
    if (hadFocus) chooser.focus({ preventScroll: true });
  }
}
