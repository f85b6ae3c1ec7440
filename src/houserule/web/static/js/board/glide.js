// A piece glides from where its `data-id` was, or if that is new, from where its `data-from` was.

import { all, middle, prefersStillness } from "../dom.js";

const TIMING = { duration: 480, easing: "cubic-bezier(.3, 0, .2, 1)" };

/** Redraw, and animate the pieces that this moved. @param {HTMLElement} root @param {() => void} redraw */
export function gliding(root, redraw) {
  if (prefersStillness()) return redraw();
  const before = new Map(all(root, "[data-id]").map((piece) => [piece.dataset.id, middle(piece)]));
  /** @type {Set<Element>} */
  const arrived = new Set(all(root, "[data-from]"));
  redraw();
  /** @type {SVGGraphicsElement[]} */
  const pieces = all(root, "[data-id], [data-from]");
  const ways = pieces.flatMap((piece) => {
    const start = before.get(piece.dataset.id) ?? (!arrived.has(piece) && before.get(piece.dataset.from));
    return start ? [{ piece, ...offset(piece, start) }] : [];
  });
  for (const { piece, x, y } of ways.filter((way) => Math.hypot(way.x, way.y) > 2)) {
    piece.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TIMING);
    // Its way may begin on another panel.
    piece.closest(".panel:not(.zoomable) > svg")?.animate({ overflow: ["visible", "visible"] }, TIMING);
  }
}

/** From the piece to a point of the screen, in its parent's units. @param {SVGElement} piece @param {DOMPoint} point */
function offset(piece, point) {
  const inverse = /** @type {SVGGraphicsElement} */ (piece.parentNode).getScreenCTM()?.inverse();
  const [from, to] = [middle(piece).matrixTransform(inverse), point.matrixTransform(inverse)];
  return { x: to.x - from.x, y: to.y - from.y };
}
