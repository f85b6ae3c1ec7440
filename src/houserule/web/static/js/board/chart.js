// The scores over a whole game, as lines. Each ends in its seat's number.

import { clamp, svgElement } from "../dom.js";
import { colourOf } from "../pawns.js";
import { say } from "../say.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN, LABEL] = [300, 120, 26, 18, 8, 11];

/** Draw the chart, and return the function that moves its cursor.
 * @param {HTMLElement} box @param {Step[]} steps @param {(step: number) => void} jump */
export function drawChart(box, steps, jump) {
  const scores = steps.map((step) => step.scores);
  const low = scores.reduce((least, each) => Math.min(least, ...each), 0);
  const high = scores.reduce((most, each) => Math.max(most, ...each), 0);
  if (high - low <= 1 || steps.length < 2) return () => {};
  const stride = (WIDTH - LEFT - RIGHT) / (steps.length - 1);
  /** @param {number} score */
  const y = (score) => HEIGHT - MARGIN - ((score - low) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const svg = svgElement("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": say("Score chart") });
  for (const score of new Set([low, Math.round((low + high) / 2), high])) {
    svg.append(svgElement("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(score), y2: y(score) }));
    svg.append(label(LEFT - 5, y(score), score, "end"));
  }
  const last = scores[scores.length - 1];
  let above = -LABEL;
  for (const seat of [...last.keys()].sort((a, b) => last[b] - last[a])) {
    const points = scores.map((each, step) => `${(LEFT + step * stride).toFixed(1)},${y(each[seat]).toFixed(1)}`);
    above = Math.max(y(last[seat]), above + LABEL);
    svg.append(svgElement("polyline", { class: colourOf(seat), points: points.join(" ") }));
    svg.append(label(WIDTH - RIGHT + 5, above, seat + 1, "start"));
  }
  const cursor = svgElement("line", { class: "cursor", y1: 0, y2: HEIGHT });
  svg.append(cursor);
  svg.addEventListener("click", (event) => {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    jump(clamp(Math.round((x - LEFT) / stride), 0, steps.length - 1));
  });
  box.append(svg);
  return (/** @type {number} */ step) => cursor.setAttribute("transform", `translate(${LEFT + step * stride})`);
}

/** @param {number} x @param {number} y @param {number} number @param {string} anchor */
function label(x, y, number, anchor) {
  const text = svgElement("text", { x, y: y + 4, "text-anchor": anchor });
  text.textContent = String(number);
  return text;
}
