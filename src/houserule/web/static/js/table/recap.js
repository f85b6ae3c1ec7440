// What happened since my last move, one step at a time.

import { byId, fill, h } from "../dom.js";
import { remembered } from "../memory.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";

export class Recap {
  #room;
  #visit;
  #page;
  /** @type {State | undefined} */
  #state;
  /** @type {Scene["frames"]} */
  #frames = [];
  #at = 0;

  /**
   * @param {import("../board/room.js").Room} room @param {import("./visit.js").Visit} visit
   * @param {{ pause(): void, resume(): void }} page
   */
  constructor(room, visit, page) {
    this.#room = room;
    this.#visit = visit;
    this.#page = page;
    for (const id of ["recap-start", "recap-again"]) {
      byId(id).addEventListener("click", () => attempt(() => this.#begin()));
    }
    byId("recap-back").addEventListener("click", () => this.#show(this.#at - 1));
    byId("recap-next").addEventListener("click", () => this.#show(this.#at + 1));
    byId("recap-end").addEventListener("click", () => this.#end());
  }

  /** Before a state is shown. What this device has not had in sight is offered, until its player moves.
   * @param {State} state */
  update(state) {
    const { you, log } = state;
    const seen = remembered(`seen.${this.#visit.table}.${you.seat}`, 0);
    const hasNews = you.role === "seat" && you.log_at_move > 0 && log.length > you.log_at_move;
    const wasAway = (state.chat || document.hidden) && log.length > seen.get();
    if (hasNews && wasAway) this.#room.newsFrom = you.log_at_move;
    if (!hasNews || wasAway) byId("recap-start").hidden = !hasNews;
    byId("recap-again").hidden = !hasNews;
    if (you.role === "seat") seen.set(log.length);
    this.#state = state;
    this.close();
  }

  close() {
    byId("recap").hidden = true;
    byId("dock").classList.remove("recapping");
    fill(byId("recap-lines"));
  }

  async #begin() {
    const state = this.#state;
    const { frames } = await this.#visit.get("recap");
    if (state !== this.#state) return;
    /** @type {Record<string, string>} */
    const bodies = {};
    this.#frames = frames;
    for (const panel of this.#frames.flatMap(({ panels }) => panels))
      bodies[panel.id] = panel.body ??= bodies[panel.id];
    this.#page.pause();
    byId("recap-start").hidden = true;
    byId("recap").hidden = false;
    byId("dock").classList.add("recapping");
    this.#show(0);
    byId("recap-next").focus({ preventScroll: true });
  }

  /** @param {number} at */
  #show(at) {
    const [state, frame] = [this.#state, this.#frames[at]];
    if (!state || !frame) return this.#end();
    const from = this.#frames[at - 1]?.log_length ?? frame.log_length;
    const log = state.log.slice(0, frame.log_length);
    this.#at = at;
    this.#room.newsFrom = from;
    this.#room.show({ ...state, panels: frame.panels, log, describe: [] });
    this.#room.board.showSubject();
    const last = this.#frames.length - 1;
    fill(byId("recap-title"), at ? say("Step {at} of {last}", { at, last }) : say("After your last move"));
    fill(byId("recap-lines"), ...log.slice(from).map((line) => h("li", {}, line)));
    byId("recap-back", HTMLButtonElement).disabled = at === 0;
  }

  #end() {
    this.close();
    this.#room.newsFrom = this.#state?.you.log_at_move;
    this.#page.resume();
    byId("headline").focus({ preventScroll: true });
  }
}
