// No control acts in the moment after it appears under the finger, so a double tap counts once.

const MOMENT = 400;
const SAME_SPOT = 18;
const CONTROLS = "button, a, label, summary, .lit, .chosen";

/** Where the last press was. @type {{ x: number, y: number } | undefined} */
let finger;
let meant = "";
let heldUntil = 0;
let timer = 0;
/** @type {Element | undefined} */
let held;

function controlUnderFinger() {
  const stack = finger ? document.elementsFromPoint(finger.x, finger.y) : [];
  // As in the picker, a token does not shield the piece beneath it.
  const reached = stack[0]?.closest(".panel > svg") ? stack : stack.slice(0, 1);
  return reached.map((element) => element.closest(CONTROLS)).find(Boolean) ?? undefined;
}

/** The same for a control that was only drawn anew. @param {Element | undefined} control */
function meaningOf(control) {
  if (!control) return "";
  return control.id || `${control.getAttribute("data-next")} ${control.textContent}`;
}

/** @param {boolean} scrolled the page scrolls to pieces by itself, but only its reader scrolls to a button */
function look(scrolled) {
  const control = controlUnderFinger();
  const before = meant;
  meant = meaningOf(control);
  if (meant === before || (scrolled && !(control instanceof SVGElement))) return;
  release();
  held = control;
  held?.setAttribute("aria-disabled", "true");
  document.documentElement.dataset.settling = "";
  heldUntil = performance.now() + MOMENT;
  timer = setTimeout(release, MOMENT);
}

function release() {
  clearTimeout(timer);
  held?.removeAttribute("aria-disabled");
  delete document.documentElement.dataset.settling;
}

/** @param {PointerEvent} event */
function press({ clientX: x, clientY: y }) {
  if (finger && Math.hypot(x - finger.x, y - finger.y) <= SAME_SPOT) look(true);
  else {
    release();
    heldUntil = 0;
  }
  finger = { x, y };
  meant = meaningOf(controlUnderFinger());
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function keepSteady() {
  const changes = { subtree: true, childList: true, attributeFilter: ["data-next", "hidden", "open", "viewBox"] };
  new MutationObserver(() => look(false)).observe(document.body, changes);
  addEventListener("scroll", () => look(true), true);
  addEventListener("pointerdown", press, true);
  // A click that a key made has no `detail`.
  addEventListener("click", (event) => event.detail && event.timeStamp < heldUntil && ignore(event), true);
  // A key that is held down would go on to whatever takes the focus next.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), true);
}
