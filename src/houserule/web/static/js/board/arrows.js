// The arrow keys, and which piece lies next in their direction.

import { middle } from "../dom.js";

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A step aside counts this many times as far as a step ahead.
const DETOUR = 2.5;

/** @param {Element} from @param {HTMLElement[]} pieces @param {string} key */
export function neighbour(from, pieces, key) {
  const [across, down] = ARROWS[key];
  const start = middle(from);
  const ways = pieces.map((piece) => {
    const end = middle(piece);
    const [x, y] = [end.x - start.x, end.y - start.y];
    const ahead = x * across + y * down;
    return { piece, ahead, length: ahead + DETOUR * Math.abs(x * down + y * across) };
  });
  return ways.filter(({ ahead }) => ahead > 1).sort((a, b) => a.length - b.length)[0]?.piece;
}
