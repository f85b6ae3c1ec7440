// Pan and zoom for one panel, by its viewBox: drag, wheel, pinch and buttons.

import { clamp, h, icon, middle } from "../dom.js";
import { say } from "../say.js";
import { PHONE_WIDTH } from "./layout.js";

const DEEPEST = 8;
const DRAG_STARTS_AT = 6;
const STEP = 1.6;
const FINGER = 22;

export class Zoom {
  #svg;
  #size = { width: 1, height: 1 };
  #view = { x: 0, y: 0, scale: 1 };
  /** @type {Map<number, DOMPoint>} */
  #pointers = new Map();
  #travelled = 0;
  #following = false;
  /** The player's own view, while the page has framed some targets. @type {{ x: number, y: number, scale: number } | undefined} */
  #ownView;

  /** @param {HTMLElement} frame @param {SVGSVGElement} svg */
  constructor(frame, svg) {
    this.#svg = svg;
    /** @type {[string, string, () => void][]} */
    const controls = [
      ["fit", say("Show all"), () => this.#zoomBy(0)],
      ["minus", say("Zoom out"), () => this.#zoomBy(1 / STEP)],
      ["plus", say("Zoom in"), () => this.#zoomBy(STEP)],
    ];
    const buttons = controls.map(([name, label, onclick]) =>
      h("button", { type: "button", "aria-label": label, title: label, onclick }, icon(name)),
    );
    frame.append(h("div", { class: "zoom-controls" }, buttons));
    new ResizeObserver(() => this.#showDetail()).observe(frame);
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      svg.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    svg.addEventListener("click", (event) => this.#travelled > DRAG_STARTS_AT && event.stopPropagation());
    frame.addEventListener("focusin", ({ target }) => {
      if (target instanceof SVGElement && target.matches(":focus-visible") && !this.shows(target)) this.frame([target]);
    });
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.#size = { width, height };
    this.#apply();
  }

  /** Whether an element's middle is in view. @param {Element} element */
  shows(element) {
    const [{ x, y }, view] = [middle(element), this.#svg.getBoundingClientRect()];
    return x > view.left && x < view.right && y > view.top && y < view.bottom;
  }

  /** Bring targets into view if some are outside it, or too small for a finger. @param {Element[]} targets */
  offer(targets) {
    const small =
      matchMedia("(pointer: coarse)").matches &&
      targets.some((target) => target.getBoundingClientRect().width < FINGER);
    if (small || !targets.every((target) => this.shows(target))) this.frame(targets);
  }

  /** Frame what just happened, unless the player has zoomed in by hand.
   * @param {Element[]} scene @param {boolean} released whether the targets that the page framed are done with */
  follow(scene, released) {
    if (this.#following || released) {
      this.#view = this.#ownView ?? this.#view;
      this.#ownView = undefined;
    }
    this.#following = scene.length > 0 && (this.#ownView ?? this.#view).scale === 1;
    if (this.#following) this.frame(scene);
    else this.#apply();
  }

  /** @param {Element[]} elements */
  frame(elements) {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const from = this.#at(Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top)));
    const to = this.#at(Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom)));
    const { width, height } = this.#size;
    const snug = 0.85 * Math.min(width / (to.x - from.x), height / (to.y - from.y));
    const scale = clamp(snug, 1, Math.max(this.#view.scale, 3));
    this.#ownView ??= this.#view;
    this.#view = { scale, x: (from.x + to.x - width / scale) / 2, y: (from.y + to.y - height / scale) / 2 };
    this.#apply();
  }

  /** A point of the screen in the panel's units. @param {number} x @param {number} y */
  #at(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM()?.inverse());
  }

  /** @param {number} factor @param {{ x: number, y: number }} [around] */
  #zoomBy(factor, around) {
    const { x, y, scale } = this.#view;
    const fixed = around ?? { x: x + this.#size.width / scale / 2, y: y + this.#size.height / scale / 2 };
    const next = clamp(scale * factor, 1, DEEPEST);
    const kept = scale / next;
    this.#ownView = undefined;
    this.#view = { scale: next, x: fixed.x - (fixed.x - x) * kept, y: fixed.y - (fixed.y - y) * kept };
    this.#apply();
  }

  #apply() {
    const view = this.#view;
    const [width, height] = [this.#size.width / view.scale, this.#size.height / view.scale];
    view.x = clamp(view.x, 0, this.#size.width - width);
    view.y = clamp(view.y, 0, this.#size.height - height);
    const box = `${view.x} ${view.y} ${width} ${height}`;
    // Even the same box would lay the whole map out again.
    if (box === this.#svg.getAttribute("viewBox")) return;
    this.#svg.setAttribute("viewBox", box);
    this.#svg.classList.toggle("zoomed", view.scale > 1);
    this.#showDetail();
  }

  /** Tell the game's styles how many times larger than on a phone the map is shown. */
  #showDetail() {
    const times = (this.#view.scale * this.#svg.clientWidth) / PHONE_WIDTH;
    this.#svg.dataset.zoom = String(clamp(Math.floor(times + 0.001), 1, 4));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // Where the page scrolls, a bare wheel belongs to it.
    if (!event.ctrlKey && this.#svg.closest(".stacked, .rack")) return;
    event.preventDefault();
    this.#zoomBy(Math.exp(-clamp(event.deltaY, -60, 60) / 200), this.#at(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#pointers.size) this.#travelled = 0;
    if (event.target instanceof Element && event.target.matches(".aiming")) return;
    this.#pointers.set(event.pointerId, new DOMPoint(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = new DOMPoint(event.clientX, event.clientY);
    const other = [...this.#pointers.values()].find((point) => point !== before);
    this.#pointers.set(event.pointerId, now);
    this.#travelled += distance(before, now);
    if (other) {
      this.#zoomBy(distance(now, other) / Math.max(distance(before, other), 1), this.#at(other.x, other.y));
    } else if (this.#travelled > DRAG_STARTS_AT) {
      const [from, to] = [this.#at(before.x, before.y), this.#at(now.x, now.y)];
      this.#view.x += from.x - to.x;
      this.#view.y += from.y - to.y;
      this.#apply();
    }
  }
}

/** @param {DOMPoint} a @param {DOMPoint} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
