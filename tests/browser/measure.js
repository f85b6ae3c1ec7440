// Measures a table as it stands on the screen. It neither scrolls nor clicks.

() => {
  const SMALLEST_TEXT = 9.95;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const area = (box) => box.width * box.height;
  const shared = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const isPainted = (element) =>
    area(boxOf(element)) > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const panelOf = (element) => element.closest(".panel");
  const named = (element) =>
    `${panelOf(element)?.dataset.panel ?? "page"}: ${element.dataset.pick ?? element.ariaLabel ?? element.textContent.slice(0, 30)}`;

  const pixels = (element) => {
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    return Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
  };
  const texts = all(".room *").filter(
    (element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()) &&
      isPainted(element) &&
      (!panelOf(element) || shared(boxOf(element), boxOf(panelOf(element))) > 0),
  );

  // A line's box is taller than its letters.
  const inked = (element) => {
    const { x, y, width, height } = boxOf(element);
    return new DOMRect(x, y + height * 0.25, width, height * 0.5);
  };
  const upright = texts.filter((text) => text.matches("text") && Math.abs(text.getScreenCTM().b) < 0.01);
  const lines = upright.map((text) => ({ text, box: inked(text) }));
  // Text under a solid shape is out of sight, and so is in nobody's way.
  const isBuried = (lower, upper) => {
    const follows = (a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING;
    const isSolid = ({ fill, fillOpacity, opacity }) => fill !== "none" && fillOpacity * opacity > 0.9;
    return all("rect, circle", panelOf(upper.text)).some(
      (shape) =>
        follows(lower.text, shape) &&
        follows(shape, upper.text) &&
        isSolid(getComputedStyle(shape)) &&
        shared(boxOf(shape), upper.box) > 0.9 * area(upper.box),
    );
  };
  const collisions = lines.flatMap((a, index) =>
    lines
      .slice(0, index)
      .filter((b) => shared(a.box, b.box) > 0.25 * Math.min(area(a.box), area(b.box)))
      .filter((b) => panelOf(a.text) === panelOf(b.text) && a.text.textContent !== b.text.textContent)
      .filter((b) => !isBuried(b, a))
      .map((b) => `${named(a.text)} / ${b.text.textContent}`),
  );

  const isInSight = (element) => {
    const { x, y, width, height } = boxOf(element);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return Boolean(top) && (element instanceof SVGElement ? panelOf(top) === panelOf(element) : element.contains(top));
  };
  const lit = all("#board .lit").filter(isPainted);
  // A piece may be out of sight if a button or a piece in sight offers the same, or if its verb is a side matter.
  const waysOf = (element) => element.dataset.next.split("|");
  const offered = [...all("#dock [data-next]"), ...lit.filter(isInSight)].flatMap(waysOf);
  const minor = all("#dock .lesser [data-next]").flatMap(waysOf);
  const isServed = (way) => offered.includes(way) || minor.includes(way.split(" ")[0]);
  const needed = lit.filter((piece) => !waysOf(piece).every(isServed));
  const focus = all("#board [data-focus]").filter(isPainted);
  const maps = all(".zoomable").filter((map) => all(".lit", map).length);
  const controls = [...all("#dock :is(button, input, .button)"), ...maps.flatMap((map) => all("button", map))];

  const board = boxOf(document.getElementById("board"));
  const panels = all(".panel").map(boxOf);
  return {
    small: texts.filter((text) => pixels(text) < SMALLEST_TEXT).map((text) => `${named(text)} (${pixels(text).toFixed(1)} px)`),
    overlapping: collisions,
    hidden: [...(lit.length ? needed : focus), ...controls.filter(isPainted)].filter((each) => !isInSight(each)).map(named),
    filled: panels.reduce((sum, box) => sum + shared(box, board), 0) / area(board),
    beyond: all(".panel").filter((panel) => shared(boxOf(panel), board) < 0.98 * area(boxOf(panel))).map((panel) => panel.dataset.panel),
  };
}
