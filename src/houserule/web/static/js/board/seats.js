// The seats in the bar, with their scores and clocks.

import { all, byId, fill, h } from "../dom.js";
import { pawn } from "../pawns.js";
import { capitalised, count, lang, say } from "../say.js";
import { hasPoints } from "./result.js";

const SHORT_OF_TIME = 10;
const BETWEEN = " · ";

/** @param {Seat[]} seats @param {Scene} scene @param {number} at when the clocks were read, by `Date.now` */
export function showSeats(seats, scene, at = Date.now()) {
  const scores = scene.view?.standing ?? scene.scores;
  const scored = hasPoints({ ...scene, scores });
  const items = seats.map((seat, number) => {
    const acting = scene.to_act.includes(number);
    const score = scores[number];
    const notes = [
      number === scene.seat && seat.kind && say("you"),
      ...capitalised(seat.role ?? "").split(BETWEEN),
      seat.resigned && say("resigned"),
      seat.kind === "open" && say("free seat"),
    ].filter(Boolean);
    const spans = notes.map((note, at) => h("span", {}, at > 0 && BETWEEN, note));
    return h(
      "li",
      { class: acting && "acting", title: [seat.name, seat.level, ...notes].filter(Boolean).join(BETWEEN) },
      pawn(number),
      h("span", { class: "name" }, seat.name),
      notes.length > 0 ? h("small", {}, spans) : seat.level && h("small", { class: "level" }, seat.level),
      scored && h("span", { class: "score", title: count("{count} point", "{count} points", score) }, String(score)),
      typeof seat.seconds_left === "number" &&
        h("span", { class: "clock", "data-ends": at + seat.seconds_left * 1000 }),
      acting && h("span", { class: "unseen" }, say("to move")),
    );
  });
  fill(byId("seats"), items);
  // On a phone the bar scrolls out of sight.
  const mine = scene.seat === null ? null : items[scene.seat].querySelector(".clock");
  byId("dock").querySelector(".clock")?.remove();
  if (mine) byId("dock").querySelector("#aids")?.before(mine.cloneNode());
  tick();
}

function tick() {
  for (const clock of all(document, "[data-ends]")) {
    const seconds = Math.max(Math.ceil((Number(clock.dataset.ends) - Date.now()) / 1000), 0);
    clock.textContent = timeLeft(seconds);
    clock.classList.toggle("short", seconds <= SHORT_OF_TIME);
  }
}

/** @param {number} seconds */
function timeLeft(seconds) {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [unit, size] = seconds < 2 * 86400 ? ["hour", 3600] : ["day", 86400];
  return (seconds / size).toLocaleString(lang, { style: "unit", unit, maximumFractionDigits: 1 });
}

setInterval(tick, 1000);
