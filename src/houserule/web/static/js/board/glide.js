// A piece with a `data-id` glides from where it was to where it is.

import { all, prefersStillness } from "../dom.js";

const TIMING = { duration: 420, easing: "cubic-bezier(.3, 0, .2, 1)" };

/** Redraw, and animate the pieces that this moved. @param {HTMLElement} root @param {() => void} redraw */
export function gliding(root, redraw) {
  const before = prefersStillness()
    ? new Map()
    : new Map(pieces(root).map((piece) => [piece.dataset.id, middle(piece)]));
  redraw();
  const known = pieces(root).filter((piece) => before.has(piece.dataset.id));
  const offsets = known.map((piece) => offset(piece, before.get(piece.dataset.id)));
  known.forEach((piece, index) => {
    const { x, y } = offsets[index];
    if (Math.hypot(x, y) > 2) piece.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TIMING);
  });
}

/** @param {HTMLElement} root @returns {SVGGraphicsElement[]} */
function pieces(root) {
  return all(root, "[data-id]");
}

/** @param {Element} piece */
function middle(piece) {
  const box = piece.getBoundingClientRect();
  return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}

/** From the piece to a point of the screen, in its parent's units. @param {SVGElement} piece @param {DOMPoint} point */
function offset(piece, point) {
  const inverse = /** @type {SVGGraphicsElement} */ (piece.parentNode).getScreenCTM()?.inverse();
  const [from, to] = [middle(piece).matrixTransform(inverse), point.matrixTransform(inverse)];
  return { x: to.x - from.x, y: to.y - from.y };
}
