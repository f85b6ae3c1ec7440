// Scrolls a phone's page, so that what a decision depends on stands above the dock.

import { byId, clamp, prefersStillness } from "../dom.js";

const MARGIN = 4;

/** @returns {ScrollBehavior} */
export function scrolling() {
  return prefersStillness() ? "auto" : "smooth";
}

/** How much of the foot of the screen the dock covers. On a phone's side, or above the board, it covers nothing. */
export function covered() {
  const dock = byId("dock");
  return getComputedStyle(dock).bottom === "0px" ? dock.offsetHeight : 0;
}

/** Whether all of these can stand above the dock at once. @param {Element[]} elements */
export function fits(elements) {
  const [top, bottom] = extent(elements);
  return bottom - top <= innerHeight - covered();
}

/** Show the first group of elements, and as much of each later one as that allows, with the least scrolling.
 * @param {Element[][]} groups */
export function bringIntoSight(groups) {
  const room = innerHeight - covered();
  let [least, most] = [-Infinity, Infinity];
  for (const group of groups.filter(({ length }) => length)) {
    const [top, bottom] = extent(group);
    // A group that is taller than the room fills it anywhere between these two.
    const ends = [top - MARGIN, bottom + MARGIN - room].sort((a, b) => a - b);
    [least, most] = ends.map((end) => clamp(end, least, most));
  }
  scrollBy({ top: clamp(0, least, most), behavior: scrolling() });
}

/** The top and the bottom of what their panels show of some elements. @param {Element[]} elements */
function extent(elements) {
  const edges = elements.flatMap((element) => {
    const [own, panel] = [element, element.closest(".panel") ?? element].map((each) => each.getBoundingClientRect());
    return [own.top, own.bottom].map((edge) => clamp(edge, panel.top, panel.bottom));
  });
  return [Math.min(...edges), Math.max(...edges)];
}
