// Choosing a free point in a `data-aim` rectangle, by pointer or arrow keys.

import { all, clamp } from "../dom.js";
import { say } from "../say.js";
import { ARROWS } from "./arrows.js";

export function howToAim() {
  if (matchMedia("(pointer: coarse)").matches) return say("Tap or drag to choose a point.");
  return say("Choose a point: click, drag or use the arrow keys.");
}

export class Aim {
  #area;
  #markers;
  #onPoint;
  #listening = new AbortController();
  #point = { x: 0, y: 0 };

  /** @param {SVGGraphicsElement} area @param {(x: number, y: number) => void} onPoint
   * @param {number[]} start the first point, if not the middle */
  constructor(area, onPoint, start = []) {
    this.#area = area;
    this.#onPoint = onPoint;
    this.#markers = all(area.closest(".panel") ?? area, "[data-aim-marker]");
    for (const element of [area, ...this.#markers]) element.classList.add("aiming");
    area.setAttribute("tabindex", "0");
    area.setAttribute("role", "application");
    area.setAttribute("aria-label", howToAim());
    const { signal } = this.#listening;
    area.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    area.addEventListener("pointermove", (event) => this.#follow(event), { signal });
    area.addEventListener("keydown", (event) => this.#nudge(event), { signal });
    const box = area.getBBox();
    this.#moveTo(start[0] ?? box.x + box.width / 2, start[1] ?? box.y + box.height / 2);
  }

  stop() {
    this.#listening.abort();
    for (const element of [this.#area, ...this.#markers]) element.classList.remove("aiming");
    for (const name of ["tabindex", "role", "aria-label"]) this.#area.removeAttribute(name);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#area.setPointerCapture(event.pointerId);
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (!this.#area.hasPointerCapture(event.pointerId)) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#area.getScreenCTM()?.inverse());
    this.#moveTo(x, y);
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const step = event.shiftKey ? 1 : 10;
    this.#moveTo(this.#point.x + across * step, this.#point.y + down * step);
  }

  /** @param {number} x @param {number} y */
  #moveTo(x, y) {
    const box = this.#area.getBBox();
    this.#point = {
      x: Math.round(clamp(x, box.x, box.x + box.width)),
      y: Math.round(clamp(y, box.y, box.y + box.height)),
    };
    for (const marker of this.#markers)
      marker.setAttribute("transform", `translate(${this.#point.x} ${this.#point.y})`);
    this.#onPoint(this.#point.x, this.#point.y);
  }
}
