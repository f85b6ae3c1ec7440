// Runs in every test page. It only looks and scrolls; the clicks are Playwright's.

window.probe = {
  /** Where to click next on the way to a move. */
  async next(move, timeout) {
    const deadline = Date.now() + timeout;
    for (;;) {
      const busy = document.querySelector("#table[aria-busy=true]");
      const target = !busy && (this.aim(move) ?? this.lead(move));
      if (target) {
        if (target.sends) document.getElementById("toast").textContent = "";
        return target;
      }
      if (Date.now() > deadline && (!busy || Date.now() > deadline + 3 * timeout)) break;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    const offered = [...document.querySelectorAll("[data-next]")].map((each) => each.dataset.next);
    const covered = this.leading(move).length ? "what leads there is covered; " : "";
    return { problem: `${covered}the page says "${document.getElementById("headline").textContent}" and offers ${offered}` };
  },

  /** The pieces and buttons that lead to a move, those that go furthest first. */
  leading(move) {
    const reach = (element) => {
      if (element.hasAttribute("data-sends")) return element.dataset.next === move ? move.length + 1 : 0;
      const fitting = element.dataset.next.split("|").filter((words) => `${move} `.startsWith(`${words} `));
      return Math.max(0, ...fitting.map((words) => words.length));
    };
    return [...document.querySelectorAll("[data-next]")].filter(reach).sort((a, b) => reach(b) - reach(a));
  },

  lead(move) {
    for (const element of this.leading(move)) {
      const point = this.reach(element, ".lit, button");
      if (point) return { ...point, sends: element.hasAttribute("data-sends") };
    }
  },

  /** A screen's pixel may be coarser than the board's units, so the move is played at the point that was hit. */
  aim(move) {
    const area = document.querySelector("[data-aim].aiming");
    const [verb, x, y, ...rest] = move.split(" ");
    if (area?.dataset.aim !== verb) return;
    if (this.aimed !== move) {
      this.aimed = move;
      area.scrollIntoView({ block: "nearest" });
      const point = new DOMPoint(x, y).matrixTransform(area.getScreenCTM());
      return { x: point.x, y: point.y, sends: false };
    }
    const [, ...hit] = document.querySelector("#choices [data-next]").dataset.next.split(" ", 3);
    const target = this.lead([verb, ...hit, ...rest].join(" "));
    if (target?.sends) this.aimed = undefined;
    return target;
  },

  piece(selector) {
    const element = document.querySelector(selector);
    return element && this.reach(element, selector);
  },

  /** A point at which `element` is the topmost of its kind, scrolling or zooming out if need be. */
  reach(element, kind) {
    const found = this.uncovered(element, kind);
    if (found) return found;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    element.closest(".panel:has(.zoomed)")?.querySelector(".zoom-controls > :first-child").click();
    return this.uncovered(element, kind);
  },

  uncovered(element, kind) {
    const points = this.spots(element.getBoundingClientRect());
    for (const { x, y } of points.sort((a, b) => this.isRepeated(a) - this.isRepeated(b))) {
      const stack = document.elementsFromPoint(x, y);
      const sameLayer = stack[0] instanceof SVGElement === element instanceof SVGElement;
      if (sameLayer && stack.map((each) => each.closest(kind)).find(Boolean) === element) return { x, y };
    }
  },

  /** Points all over a box, from its middle outwards. */
  spots(box) {
    const parts = [0.5, 0.3, 0.7, 0.4, 0.6, 0.15, 0.85, 0.05, 0.95];
    return parts.flatMap((across) =>
      parts.map((down) => ({ x: Math.round(box.x + box.width * across), y: Math.round(box.y + box.height * down) })),
    );
  },

  isRepeated({ x, y }) {
    return Math.hypot(x - this.pressed?.x, y - this.pressed?.y) <= 20;
  },

  /** Before a press on the same spot, wait as a person does for whatever has just appeared there. */
  async press(point) {
    while (this.isRepeated(point)) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
      if (!("settling" in document.documentElement.dataset)) return;
    }
  },

  /** Why the last move was refused, if it was. */
  refusal() {
    return document.querySelector("#toast.refusal:popover-open")?.textContent;
  },
};

addEventListener("pointerdown", ({ x, y }) => Object.assign(probe, { pressed: { x, y } }), true);
