// Each side's chance to win over a whole game, with a mark at each moment of the review.

import { h, svgElement } from "../dom.js";
import { colourOf, pawn } from "../pawns.js";
import { lang, say } from "../say.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [340, 104, 42, 8, 8];
export const percent = new Intl.NumberFormat(lang, { style: "percent" });

/**
 * @typedef {{ at: number, chances: number[] }} Point
 * @typedef {{ at: number, side: number, kind: string }} Mark
 */

/** Draw the chart, and return the function that moves its cursor to an entry.
 * @param {HTMLElement} box @param {{ chances: Point[], sides: number[][], side_names: string[] }} review
 * @param {Mark[]} marks @param {(at: number) => void} jump */
export function drawChances(box, { chances, sides, side_names }, marks, jump) {
  const stride = (WIDTH - LEFT - RIGHT) / Math.max(chances.length - 1, 1);
  /** @param {number} at */
  const stepOf = (at) =>
    Math.max(
      chances.findLastIndex((point) => point.at <= at),
      0,
    );
  /** @param {number} step */
  const x = (step) => LEFT + step * stride;
  /** @param {number} chance */
  const y = (chance) => HEIGHT - MARGIN - chance * (HEIGHT - 2 * MARGIN);
  const svg = svgElement("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": say("Chances to win"),
  });
  for (const chance of [0, 0.5, 1]) {
    const label = svgElement("text", { x: LEFT - 4, y: y(chance) + 4, "text-anchor": "end" });
    label.textContent = percent.format(chance);
    svg.append(svgElement("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(chance), y2: y(chance) }), label);
  }
  const cursor = svgElement("line", { class: "cursor", y1: 0, y2: HEIGHT });
  svg.append(cursor);
  sides.forEach(([seat], side) => {
    const points = chances.map((point, step) => `${x(step).toFixed(1)},${y(point.chances[side]).toFixed(1)}`);
    svg.append(svgElement("polyline", { class: colourOf(seat), points: points.join(" ") }));
  });
  for (const { at, side, kind } of marks) {
    const place = { cx: x(stepOf(at)), cy: y(chances[stepOf(at)].chances[side]) };
    svg.append(svgElement("circle", { class: `${kind} ${colourOf(sides[side][0])}`, r: 4, ...place }));
  }
  svg.addEventListener("click", (event) => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    /** @param {{ at: number }} each */
    const away = ({ at }) => Math.abs(x(stepOf(at)) - point.x);
    const [mark, step] = [marks, chances].map((list) => list.toSorted((a, b) => away(a) - away(b))[0]);
    jump((mark && away(mark) < 10 ? mark : step).at);
  });
  const figures = sides.map(() => h("b"));
  const legend = sides.map(([seat], side) => h("li", {}, pawn(seat), h("span", {}, side_names[side]), figures[side]));
  box.append(svg, h("ul", {}, legend));
  return (/** @type {number} */ at) => {
    cursor.setAttribute("transform", `translate(${x(stepOf(at))})`);
    figures.forEach((figure, side) => {
      figure.textContent = percent.format(chances[stepOf(at)].chances[side]);
    });
  };
}
