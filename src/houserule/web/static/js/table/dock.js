// The dock: whose turn it is, the question, and the means to answer it.

import { Picker } from "../board/picker.js";
import { ranking, verdict } from "../board/result.js";
import { button, byId, fill, h, icon } from "../dom.js";
import { remembered } from "../memory.js";
import { join, lang, say } from "../say.js";
import { attempt, onSubmit, toast } from "../toast.js";
import { showConference } from "./conference.js";
import { Marking } from "./marking.js";
import { offerDialog } from "./offer.js";

const CHANCE = -1;
const allButtons = remembered("all-buttons", false);

export class Dock {
  #room;
  #visit;
  #picker;
  #marking;
  #send;
  #typed = byId("typed-move", HTMLInputElement);
  /** @type {State | undefined} */
  #state;
  #announced = "";

  /**
   * @param {import("../board/room.js").Room} room
   * @param {import("./visit.js").Visit} visit
   * @param {(request: () => Promise<unknown>) => Promise<boolean>} send for requests that change the game
   */
  constructor(room, visit, send) {
    this.#room = room;
    this.#visit = visit;
    this.#send = send;
    this.#picker = new Picker(room.board, { send: (move) => this.#play(move), whyNot: (move) => this.#whyNot(move) });
    this.#marking = new Marking(room.board.root);
    onSubmit(byId("typed"), () => this.#playTyped(this.#typed.value));
    byId("roll").addEventListener("click", () => this.#playTyped(null));
    const toggle = byId("all-buttons", HTMLInputElement);
    toggle.checked = allButtons.get();
    toggle.addEventListener("change", () => {
      allButtons.set(toggle.checked);
      if (this.#state) this.#showChoices(this.#state);
    });
  }

  /** @param {State} state @param {{ actions: Child, undoKey?: Key }} shared what a shared device adds */
  show(state, { actions, undoKey }) {
    const names = state.seats.map(({ name }) => name);
    const [headline, question] = this.#wording(state, names);
    if (state.over && !this.#state?.over) {
      scrollTo(0, 0);
      byId("table").dispatchEvent(new Event("finished"));
    }
    this.#state = state;
    this.#room.turn = state.over ? "over" : state.asked || state.chance ? "mine" : "others";
    fill(byId("headline"), headline);
    fill(byId("question"), question);
    fill(byId("aids"), this.#aids(state, undoKey));
    fill(
      byId("extra"),
      offerDialog(state, names, (move) => this.#play(move)),
      state.over && [this.#afterwards(state), ranking(state, names)],
      state.paused && this.#visit.key && button(say("Try again"), () => attempt(() => this.#visit.post("resume"))),
      actions,
    );
    showConference(state);
    if (!state.asked) this.#room.board.release();
    this.#showChoices(state);
    if (`${headline} ${state.prompt}` !== this.#announced) this.#room.announce(headline, question);
    this.#announced = `${headline} ${state.prompt}`;
  }

  /** While a move plays out, say what is happening and take no choices. @param {string} line */
  narrate(line) {
    this.close();
    this.#room.board.release();
    this.#room.turn = "others";
    fill(byId("headline"), say("What happens"));
    fill(byId("question"), line);
    fill(
      byId("aids"),
      aid("last", say("Skip"), () => this.#room.hurry()),
    );
    for (const id of ["extra", "latest"]) fill(byId(id));
    for (const id of ["typed", "roll"]) byId(id).hidden = true;
    this.#marking.offer(false);
  }

  close() {
    this.#picker.offer([]);
  }

  /** @param {State} state @param {string[]} names @returns {[string, string]} */
  #wording({ over, winners, result, paused, asked, chance, to_act: movers, seat, seats, you }, names) {
    if (over) return [verdict(winners, names), result?.text ?? ""];
    if (paused) return [say("The table is paused"), paused];
    if (chance) return [say("What happened on the table?"), chance.asked.text];
    if (asked) {
      const named = this.#visit.key?.shared || you.role === "referee";
      return [named ? say("{name} to move", { name: names[Number(seat)] }) : say("Your turn"), asked.text];
    }
    if (movers.includes(CHANCE)) return [say("Waiting for the real table"), ""];
    const unclaimed = movers.some((mover) => seats[mover].kind === "open");
    return [
      say("Waiting for {names}", { names: join(movers.map((mover) => names[mover])) }),
      unclaimed ? say("Nobody has taken that seat yet.") : "",
    ];
  }

  /** @param {State} state */
  #showChoices({ options, asides, asked, chance, you, paused }) {
    const listed = chance ? chance.options : [...options, ...asides];
    this.#picker.allButtons = allButtons.get();
    const mayWaive = asked?.window && asked.decline && you.role === "seat" && !paused;
    const idle = mayWaive && !this.#picker.weighty(options, asked.decline).length;
    const shortcut = idle && button(say("Always pass here"), () => this.#passAlways(asked.window), "plain");
    this.#picker.offer(paused || chance?.sampled ? [] : listed, asked?.decline, shortcut);
    const typing = chance || (asked && (allButtons.get() || you.role === "referee"));
    byId("typed").hidden = !typing;
    byId("roll").hidden = !chance;
    this.#marking.offer(Boolean(chance?.sampled));
    this.#typed.placeholder = listed[0]?.move ?? "";
    fill(byId("typed-moves"), typing && listed.map(({ move }) => h("option", { value: move })));
  }

  /** @param {State} state @param {Key} [undoKey] */
  #aids({ asked, can_undo: canUndo, chance, you }, undoKey) {
    const visit = this.#visit;
    const seated = you.role === "seat";
    const undo = () => visit.post("undo", {}, undoKey);
    const rollBack = () => visit.post("rollback", { moves: 1 }, visit.hostKey);
    const takeBack = (seated && canUndo) || undoKey ? undo : chance && you.can_roll_back && rollBack;
    return [
      takeBack && aid("undo", say("Undo"), () => this.#send(takeBack)),
      you.can_hint && asked && aid("bulb", say("Hint"), () => attempt(() => this.#hint())),
    ];
  }

  /** @param {State} state */
  #afterwards({ table, you }) {
    const rematch = () => this.#visit.rematch(table);
    const label = table.rematch ? say("Go to the rematch") : say("Rematch");
    const review = `/review/${table.game}/${table.id}${you.role === "seat" ? `?seat=${you.seat}` : ""}`;
    return h(
      "div",
      { class: "row" },
      (table.rematch || this.#visit.key) && button(label, () => attempt(rematch), "primary"),
      h("a", { class: "button", href: review }, say("Review")),
      h("a", { class: "button", href: `/t/${table.id}/replay` }, say("Watch the replay")),
    );
  }

  /** @param {string} window */
  async #passAlways(window) {
    const standing = [...(this.#state?.you.standing ?? []), window];
    if (await this.#send(() => this.#visit.post("me", { standing }))) {
      toast(say("You now pass here until you get a new choice. Your standing orders are shown below."));
    }
  }

  async #hint() {
    const asked = this.#state;
    const aids = byId("aids");
    if (aids.classList.contains("thinking")) return;
    aids.classList.add("thinking");
    const hint = await this.#visit.post("hint").finally(() => aids.classList.remove("thinking"));
    if (asked?.prompt !== this.#state?.prompt) return;
    const sentence = say("A bot would choose “{move}”.", { move: this.#picker.phraseOf(hint.move) ?? hint.text });
    const advice = hint.moves?.length ? this.#advice(hint.moves) : h("strong", {}, sentence);
    fill(byId("question"), h("span", {}, `${asked?.asked?.text} `), advice);
    this.#room.announce(sentence);
    this.#picker.hint(hint.move);
  }

  /** A press marks a move, and does not play it. @param {{ move: string, text: string, chance: number }[]} moves */
  #advice(moves) {
    const buttons = moves.map(({ move, text, chance }, rank) => {
      const onclick = () => {
        for (const [other, each] of buttons.entries()) each.setAttribute("aria-pressed", String(other === rank));
        this.#picker.hint(move);
      };
      return h(
        "button",
        { type: "button", class: "plain", "aria-pressed": String(rank === 0), onclick },
        h("span", {}, this.#picker.phraseOf(move) ?? text),
        chance.toLocaleString(lang, { style: "percent" }),
      );
    });
    const heading = h("small", {}, h("strong", {}, say("A bot would choose")), say("Chance to win"));
    return h("span", { class: "advice" }, heading, buttons);
  }

  /** For whom a move is meant, where that is not the token's own seat. */
  get #mover() {
    return this.#state?.chance ? CHANCE : this.#visit.refereed;
  }

  /** @param {string | null} move null lets the server roll */
  #play(move) {
    const prompt = this.#state?.chance?.prompt ?? this.#state?.prompt;
    const seat = this.#mover;
    this.#room.newsFrom = this.#state?.log.length;
    return this.#send(() => this.#visit.move({ move, prompt, seat }));
  }

  /** The field is free for the next move at once, and gets a refused one back. @param {string | null} move */
  async #playTyped(move) {
    const text = this.#typed.value;
    this.#typed.value = "";
    if (await this.#play(move)) return;
    this.#typed.value ||= text;
    this.#typed.dispatchEvent(new Event("input"));
  }

  /** @param {string} move */
  async #whyNot(move) {
    let answer = { specific: false, reason: "" };
    await attempt(async () => {
      answer = await this.#visit.post("check", { move, seat: this.#mover });
    });
    return answer.specific ? answer.reason : "";
  }
}

/** @param {string} picture @param {string} label @param {() => unknown} onclick */
function aid(picture, label, onclick) {
  return h("button", { type: "button", class: "plain", "data-aid": picture, onclick }, icon(picture), label);
}
