// Shows the panels that the server drew, and keeps them fitted to the screen.

import { all, byId, fill, h, icon, middle, prefersStillness, svgElement } from "../dom.js";
import { say } from "../say.js";
import { gliding } from "./glide.js";
import { GAP, ordered, PHONE_WIDTH, plan } from "./layout.js";
import { bringIntoSight, covered, fits, scrolling } from "./sight.js";
import { hideTip, watchTips } from "./tips.js";
import { Zoom } from "./zoom.js";

// The same breakpoint as in table.css.
const wide = matchMedia("(min-width: 900px) and (min-height: 480px)");

const SCROLLBAR = 8;
const SMALLEST_TEXT = 10;

class PanelView {
  svg = svgElement("svg", { role: "group" });
  frame = h("div", { class: "panel" }, this.svg);
  #body = "";
  /** The least width at which all its texts so far can be read. */
  legible = 0;

  /** @param {Panel} panel */
  constructor(panel) {
    this.frame.dataset.panel = panel.id;
    this.zoom = panel.zoom ? new Zoom(this.frame, this.svg) : undefined;
  }

  /** @param {Panel} panel */
  draw(panel) {
    this.frame.className = `panel ${panel.place}${this.zoom ? " zoomable" : ""}`;
    this.frame.style.setProperty("--shape", String(panel.width / panel.height));
    this.svg.setAttribute("aria-label", panel.title);
    if (this.zoom) this.zoom.resize(panel.width, panel.height);
    else this.svg.setAttribute("viewBox", `0 0 ${panel.width} ${panel.height}`);
    if (panel.body === this.#body) return;
    this.#body = panel.body;
    // The only markup that the client takes: the server's drawing, in which it has escaped all text.
    this.svg.innerHTML = panel.body;
    this.svg.setCurrentTime(prefersStillness() ? 3600 : 0);
  }

  /** Says whether it needs more room than was known. A map that zooms shows less instead. */
  measure() {
    /** @param {SVGGraphicsElement} text */
    const pixels = (text) => {
      const { a = 0, b = 0 } = text.getScreenCTM() ?? {};
      return Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) || Infinity;
    };
    const texts = /** @type {SVGGraphicsElement[]} */ (this.zoom ? [] : all(this.svg, "text"));
    const needed = Math.ceil((this.frame.clientWidth * SMALLEST_TEXT) / Math.min(...texts.map(pixels)));
    const before = this.legible;
    this.legible = Math.max(before, Math.min(needed, PHONE_WIDTH));
    return this.legible > before;
  }
}

export class Board {
  /** @type {Map<string, PanelView>} */
  #views = new Map();
  /** @type {Panel[]} */
  #panels = [];
  #shape = "";
  #arrangement = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    watchTips(root);
    new ResizeObserver(() => requestAnimationFrame(() => this.#arrange())).observe(root);
    new ResizeObserver(() => this.#leaveRoom()).observe(byId("dock"));
  }

  #leaveRoom() {
    const height = `${covered()}px`;
    for (const element of [document.documentElement, ...all(this.root, ".zoom-controls button")]) {
      element.style.setProperty("--covered", height);
    }
  }

  /** @param {Panel[]} panels */
  show(panels) {
    hideTip();
    gliding(this.root, () => {
      this.#panels = panels;
      this.#views = new Map(panels.map((panel) => [panel.id, this.#views.get(panel.id) ?? new PanelView(panel)]));
      for (const panel of panels) this.#view(panel).draw(panel);
      this.#arrange();
      if (wide.matches && panels.filter((panel) => this.#view(panel).measure()).length) this.#arrange();
      this.#follow();
    });
  }

  /** Pan, zoom and scroll so that the next targets are in reach.
   * @param {Element[]} targets @param {boolean} oneWillDo whether to scroll only if none is in sight */
  reveal(targets, oneWillDo = false) {
    for (const { svg, zoom } of this.#views.values()) {
      const own = targets.filter((target) => svg.contains(target));
      if (own.length && !(oneWillDo && wide.matches && own.some(isUncovered))) zoom?.offer(own);
    }
    if (targets.length) this.#scrollTo(targets, oneWillDo);
  }

  /** Scroll to what a question that only buttons answer, or a moment of the game, is about. */
  showSubject() {
    this.#scrollTo(all(this.root, "[data-focus]"), false);
  }

  /** Scroll back to the shared board, if it is mostly out of sight. */
  returnToMain() {
    const main = this.root.querySelector(".panel.main");
    if (main && middle(main).y < 0) bringIntoSight([[main]]);
  }

  /** @param {Element[]} elements @param {boolean} oneWillDo */
  #scrollTo(elements, oneWillDo) {
    // By then the dock has its height.
    queueMicrotask(() => {
      const targets = elements.filter((element) => element.getBoundingClientRect().height);
      const panels = targets.flatMap((target) => target.closest(".panel") ?? []);
      if (!wide.matches) {
        const [shared, mine] = [".panel.main", ".panel.mine"].map((kind) => all(this.root, kind));
        // Where the targets cannot all be seen, one whole panel is better than parts of two.
        const together = oneWillDo && !fits(targets) ? targets.filter((each) => panels[0].contains(each)) : targets;
        bringIntoSight([targets.slice(0, 1), together, panels.slice(0, 1), panels, shared.slice(0, 1), shared, mine]);
      } else if (!(oneWillDo && targets.some(isUncovered))) {
        const hidden = targets.find((target) => !isUncovered(target));
        hidden?.closest(".panel")?.scrollIntoView({ block: "nearest", behavior: scrolling() });
      }
    });
  }

  /** Undo the panning and zooming of `reveal`. */
  release() {
    this.#follow(true);
  }

  /** A phone shows a whole map too small to see what happened on it. */
  #follow(released = false) {
    for (const { svg, zoom } of this.#views.values()) {
      zoom?.follow(wide.matches ? [] : all(svg, "[data-focus]"), released);
    }
  }

  /** @param {Panel} panel */
  #view(panel) {
    return /** @type {PanelView} */ (this.#views.get(panel.id));
  }

  #arrange() {
    this.root.classList.toggle("stacked", !wide.matches);
    if (wide.matches && this.#panels.length) this.#fit();
    else this.#stack();
  }

  #stack() {
    const frames = ordered(this.#panels).map((panel) => this.#view(panel).frame);
    for (const frame of frames) frame.style.removeProperty("width");
    this.#rebuild(frames.map((frame) => frame.dataset.panel).join(), () => frames);
  }

  #fit() {
    const { shape, rows, columns } = plan(
      this.#panels.map((panel) => ({ ...panel, legible: this.#view(panel).legible })),
      this.root.clientWidth - 2 * GAP - SCROLLBAR,
      this.root.clientHeight - 2 * GAP,
      this.#shape,
    );
    this.#shape = shape;
    for (const { panel, width } of [...rows, ...columns].flat()) {
      this.#view(panel).frame.style.width = `${Math.floor(width)}px`;
    }
    /** @param {{ panel: Panel }[][]} groups */
    const boxes = (groups) => groups.map((group) => h("div", {}, ...group.map(({ panel }) => this.#view(panel).frame)));
    const ids = [rows, columns].map((groups) => groups.map((group) => group.map(({ panel }) => panel.id)));
    this.#rebuild(JSON.stringify(ids), () => [
      h("div", { class: "stage" }, boxes(rows)),
      ...(columns.length ? [rack(boxes(columns))] : []),
    ]);
  }

  /** Moving a panel loses its focus and scrolling, so only a new arrangement does it.
   * @param {string} arrangement @param {() => HTMLElement[]} build */
  #rebuild(arrangement, build) {
    if (arrangement === this.#arrangement) return;
    fill(this.root, build());
    this.#arrangement = arrangement;
    this.#leaveRoom();
  }
}

/** With a button that shows while there is more below, since many systems hide their scroll bars.
 * @param {HTMLElement[]} columns */
function rack(columns) {
  const scroller = h("div", { class: "rack", tabindex: 0 }, columns);
  const onclick = () => scroller.scrollBy({ top: scroller.clientHeight * 0.8, behavior: scrolling() });
  const more = h("button", { type: "button", class: "more", onclick }, say("More"), icon("down"));
  const update = () => {
    more.hidden = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < GAP;
  };
  scroller.addEventListener("scroll", update);
  const sizes = new ResizeObserver(update);
  for (const element of [scroller, ...columns]) sizes.observe(element);
  return h("div", { class: "rack-frame" }, scroller, more);
}

/** @param {Element} target */
function isUncovered(target) {
  const { x, y } = middle(target);
  return document.elementFromPoint(x, y)?.closest(".panel") === target.closest(".panel");
}
