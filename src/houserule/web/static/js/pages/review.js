// The review of a game: its chart, its turning points, and each player's costliest moves on the board.

import { Refusal, request } from "../api.js";
import { Choice } from "../board/choice.js";
import { Room } from "../board/room.js";
import { showSeats } from "../board/seats.js";
import { all, byId, fill, h } from "../dom.js";
import { drawChances, percent } from "../lab/chances.js";
import { follow } from "../lab/jobs.js";
import { colourBy, pawn } from "../pawns.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";

/**
 * @typedef {{ label: string, words: string[] }} Shown
 * @typedef {{ at: number, text: string, seat?: number | null, loss?: number, shown?: Shown[], side?: number, until?: number }} Moment
 * @typedef {{ mistakes: Moment[], turning_points: Moment[], chances: import("../lab/chances.js").Point[], sides: number[][], side_names: string[] }} Review
 */

const id = byId("table").dataset.replay ?? "";
const room = new Room();
let requests = 0;

/** Show the table after so many entries, and say whether no later wish has overtaken this one.
 * @param {Replay} replay @param {number} at @param {number | null} seat */
async function showTable({ names, roles }, at, seat) {
  const mine = ++requests;
  room.busy = true;
  /** @type {Scene} */
  const scene = await request(`/api/replays/${id}/frames/${at}`, { query: { seat } });
  if (mine !== requests) return undefined;
  room.show(scene);
  showSeats(
    names.map((name, number) => ({ name, role: roles[number] })),
    scene,
  );
  room.busy = false;
  return scene;
}

/** Outline the pieces that a player would tap for a move. @param {string[]} words */
function mark(words) {
  const pieces = all(room.board.root, "[data-pick]");
  for (const piece of pieces) piece.classList.remove("chosen");
  let choice = Choice.among([{ move: words.join(" "), words, labels: words, hint: "" }]);
  while (!choice.complete) {
    const steps = pieces.map((piece) => ({ piece, next: choice.after(piece.dataset.pick ?? "").candidates[0] }));
    const furthest = Math.max(...steps.map(({ next }) => next?.at ?? 0));
    const taken = steps.filter(({ next }) => next?.at === furthest);
    for (const { piece } of taken) piece.classList.add("chosen");
    choice = taken.length ? new Choice([taken[0].next]) : choice.steps()[0];
  }
  const chosen = all(room.board.root, ".chosen");
  if (chosen.length) room.board.reveal(chosen);
  else room.board.showSubject();
}

class ReviewPage {
  /** @type {Moment | undefined} */
  #current;

  /** @param {Replay} replay @param {Review} review */
  constructor(replay, review) {
    this.replay = replay;
    this.review = review;
    // A turning point that was one of the costliest moves is told as that move.
    const turns = review.turning_points.filter(
      ({ at, until = at, seat }) =>
        !review.mistakes.some((each) => each.seat === seat && each.at >= at && each.at < until),
    );
    this.moments = [...review.mistakes, ...turns].toSorted((a, b) => a.at - b.at);
    const marks = this.moments.map(({ at, seat, side, shown }) => ({
      at,
      side: side ?? review.sides.findIndex((seats) => seats.includes(seat ?? 0)),
      kind: shown ? "mistake" : "turn",
    }));
    this.moveCursor = drawChances(byId("chances"), review, marks, (at) => this.goTo(at));
    this.#list();
  }

  /** @param {number} at */
  goTo(at) {
    return attempt(() =>
      this.#show(
        this.moments.find((each) => each.at === at) ??
          this.review.turning_points.find((each) => each.at === at) ?? { at, text: "" },
      ),
    );
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const next = this.#beside(direction);
    if (next) attempt(() => this.#show(next));
  }

  /** @param {1 | -1} direction */
  #beside(direction) {
    const [index, at] = [this.#current ? this.moments.indexOf(this.#current) : -1, this.#current?.at ?? 0];
    if (index >= 0) return this.moments[index + direction];
    return direction > 0 ? this.moments.find((each) => each.at > at) : this.moments.findLast((each) => each.at < at);
  }

  /** @param {Moment} moment */
  async #show(moment) {
    const { at, seat = null, shown } = moment;
    this.#current = moment;
    this.moveCursor(at);
    history.replaceState(null, "", `#${at}`);
    const number = this.moments.indexOf(moment) + 1;
    fill(byId("position"), number > 0 && say("{number} of {total}", { number, total: this.moments.length }));
    byId("back", HTMLButtonElement).disabled = !this.#beside(-1);
    byId("next", HTMLButtonElement).disabled = !this.#beside(1);
    for (const entry of all(byId("moments-pane"), "button"))
      entry.setAttribute("aria-current", String(entry.dataset.at === String(at)));
    fill(byId("moment"), shown ? this.#bothMoves(moment, shown) : h("p", {}, moment.text));
    const scene = await showTable(this.replay, at, seat);
    if (!scene) return;
    const again = byId("try-again", HTMLAnchorElement);
    again.search = String(
      new URLSearchParams({ at: String(at), seat: String(seat ?? Math.max(scene.to_act[0] ?? 0, 0)), play: "1" }),
    );
    again.hidden = scene.over;
    if (shown) mark(shown[1].words);
    else room.board.showSubject();
  }

  /** Either can be marked on the board. @param {Moment} moment @param {Shown[]} shown */
  #bothMoves({ seat, loss = 0 }, shown) {
    const titles = [say("Played"), say("Better")];
    const buttons = shown.map(({ label, words }, which) => {
      const onclick = () => {
        for (const [other, each] of buttons.entries()) each.setAttribute("aria-pressed", String(other === which));
        mark(words);
      };
      return h(
        "button",
        { type: "button", "aria-pressed": String(which === 1), onclick },
        h("small", {}, titles[which]),
        label,
      );
    });
    const cost = say("A mistake by {name}: it cost {loss} of the chance to win.", {
      name: this.replay.names[seat ?? 0],
      loss: percent.format(loss),
    });
    return [h("p", {}, cost), h("div", { class: "both-moves" }, buttons)];
  }

  #list() {
    /** @param {Moment} moment @param {...Child} content */
    const entry = ({ at }, ...content) =>
      h("li", {}, h("button", { type: "button", "data-at": at, onclick: () => this.goTo(at) }, ...content));
    /** @param {HTMLElement[]} entries @param {string} otherwise */
    const listed = (entries, otherwise) =>
      entries.length ? h("ul", {}, entries) : h("p", { class: "soft" }, otherwise);
    const { mistakes, turning_points } = this.review;
    const players = this.replay.names.flatMap((name, seat) => [
      h("h3", {}, pawn(seat), say("Costliest moves of {name}", { name })),
      listed(
        mistakes
          .filter((each) => each.seat === seat)
          .map((each) => entry(each, h("b", {}, percent.format(-(each.loss ?? 0))), each.shown?.[0].label)),
        say("No move was clearly a mistake."),
      ),
    ]);
    fill(
      byId("moments-pane"),
      players,
      h("h3", {}, say("Turning points")),
      listed(
        turning_points.map((each) => entry(each, each.text)),
        say("The game had no sudden turn."),
      ),
      h(
        "p",
        { class: "soft" },
        say(
          "A move is judged only by what its player knew, while the chart sees everything. Both are a bot's opinion.",
        ),
      ),
    );
    byId("moments-tab").click();
  }
}

async function start() {
  /** @type {Replay} */
  const replay = await request(`/api/replays/${id}`);
  room.explain(replay);
  colourBy(replay.teams);
  const [{ id: job }] = await Promise.all([
    request("/api/reviews", { body: { replay: id } }),
    showTable(replay, replay.steps.at(-1)?.at ?? 0, null),
  ]);
  const { status, detail, review } = await follow(`/api/reviews/${job}`, (now) => {
    if (now) byId("progress", HTMLProgressElement).value = now.progress;
  });
  if (status === "failed") throw new Refusal(detail);
  byId("waiting").hidden = true;
  byId("found").hidden = false;
  const page = new ReviewPage(replay, review);
  byId("back").addEventListener("click", () => page.step(-1));
  byId("next").addEventListener("click", () => page.step(1));
  const wanted = Number.parseInt(location.hash.slice(1), 10);
  const reader = new URLSearchParams(location.search).get("seat");
  const own = page.review.mistakes.find(({ seat }) => String(seat) === reader);
  await page.goTo(wanted >= 0 ? wanted : (own ?? review.mistakes[0] ?? page.moments[0] ?? review.chances[0]).at);
}

await attempt(start, (reason) => {
  fill(byId("waiting"), h("p", { role: "alert" }, reason));
  room.busy = false;
});
