// A seat's colour and its numbered pawn. Partners share the colour of their team.

import { h } from "./dom.js";

/** @type {number[][]} */
let teams = [];

/** @param {number[][]} sides each team's seats */
export function colourBy(sides) {
  teams = sides.some((team) => team.length > 1) ? sides : [];
}

/** The class that sets `--seat`. @param {number} seat */
export function colourOf(seat) {
  const team = teams.findIndex((seats) => seats.includes(seat));
  return `seat-${team < 0 ? seat : team}`;
}

/** @param {number} seat */
export function pawn(seat) {
  return h("span", { class: `pawn ${colourOf(seat)}`, "aria-hidden": "true" }, String(seat + 1));
}
