// The end of a game: who won, and where the points came from.

import { h, icon } from "../dom.js";
import { pawn } from "../pawns.js";
import { capitalised, count, join, say } from "../say.js";

/** @param {number[]} winners @param {string[]} names */
export function verdict(winners, names) {
  if (!winners.length) return say("Nobody wins.");
  return count("{names} wins!", "{names} win!", winners.length, { names: join(winners.map((seat) => names[seat])) });
}

/** A game without points scores 1 for a win, and 0 until then. @param {Scene} scene */
export function hasPoints({ scores, winners }) {
  return scores.some((score, seat) => score !== Number(winners.includes(seat)));
}

/** Why a seat with as many points as the winner has lost. @param {Scene} scene */
function tieBreak(scene) {
  const { scores, winners } = scene;
  const level = scores.some((score, seat) => !winners.includes(seat) && score === scores[winners[0]]);
  return level && hasPoints(scene) && h("small", {}, say("Level on points. The log says what decided."));
}

/** @param {Scene} scene @param {string[]} names */
export function ranking(scene, names) {
  const { scores, winners, result } = scene;
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const scored = hasPoints(scene);
  const seats = [...scores.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
  const rows = seats.map((seat) => {
    const earned = (result?.breakdown[seat] ?? []).filter(([, points]) => points !== 0);
    const parts = earned.flatMap(([label, points]) => [
      h("dt", {}, capitalised(label)),
      h("dd", {}, String(points).replace("-", "−")),
    ]);
    const name = h("span", { class: "name" }, names[seat]);
    const place = h(
      "div",
      { class: "place" },
      pawn(seat),
      name,
      won(seat) > 0 && icon("cup"),
      scored && `${scores[seat]}`,
    );
    return h("li", {}, place, parts.length > 0 && h("dl", {}, parts));
  });
  return h("div", {}, h("ol", { class: "ranking", "aria-label": say("Final scores") }, rows), tieBreak(scene));
}
