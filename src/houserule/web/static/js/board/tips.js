// One tooltip for every `data-tip`: on hover, on a tap and on keyboard focus.

import { byId, clamp, fill, h } from "../dom.js";
import { capitalised } from "../say.js";

const HOVER_DELAY = 350;
const LONG_PRESS = 450;
const RESTING = 10;
const MARGIN = 8;
const bubble = byId("tip");
let timer = 0;

/** @param {Element} piece @param {string} [note] @param {{ x: number, y: number }} [pointer] */
export function showTip(piece, note = piece.getAttribute("data-hint") ?? "", pointer = undefined) {
  clearTimeout(timer);
  const tip = piece.closest("[data-tip]")?.getAttribute("data-tip");
  if (!piece.isConnected || !(tip || note)) return;
  fill(bubble, tip && h("span", {}, capitalised(tip)), note && h("strong", {}, capitalised(note)));
  bubble.hidden = false;
  const box = piece.getBoundingClientRect();
  // A large piece, such as a region, gets its tip at the pointer.
  const anchor = pointer && Math.max(box.width, box.height) > 120 ? new DOMRect(pointer.x, pointer.y - 12, 0, 30) : box;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const above = anchor.top - height - MARGIN;
  bubble.style.left = `${clamp(anchor.x + (anchor.width - width) / 2, MARGIN, innerWidth - width - MARGIN)}px`;
  bubble.style.top = `${above > MARGIN ? above : anchor.bottom + MARGIN}px`;
}

export function hideTip() {
  clearTimeout(timer);
  bubble.hidden = true;
}

/** @param {HTMLElement} root */
export function watchTips(root) {
  /** @type {Element | null} */
  let hovered = null;
  // Not `pointerover`: that fires again when a click redraws the board under a resting mouse.
  root.addEventListener("pointermove", (event) => {
    const piece = pieceOf(event);
    if (event.pointerType !== "mouse" || piece === hovered) return;
    hovered = piece;
    hideTip();
    if (piece) timer = setTimeout(() => showTip(piece, undefined, event), HOVER_DELAY);
  });
  root.addEventListener("pointerleave", (event) => {
    hovered = null;
    if (event.pointerType === "mouse") hideTip();
  });
  root.addEventListener("click", (event) => {
    const piece = pieceOf(event);
    if (piece) showTip(piece, undefined, event);
  });
  root.addEventListener("focusin", (event) => {
    const piece = pieceOf(event);
    if (piece?.matches(":focus-visible")) showTip(piece);
  });
  root.addEventListener("focusout", hideTip);
  document.addEventListener("pointerdown", hideTip, true);
  document.addEventListener("scroll", hideTip, true);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
  watchLongPresses(root);
}

/** A finger that rests on a piece reads it without choosing it. @param {HTMLElement} root */
function watchLongPresses(root) {
  let reading = false;
  let pressed = { x: 0, y: 0 };
  root.addEventListener("pointerdown", (event) => {
    const piece = pieceOf(event);
    reading = false;
    pressed = event;
    if (!piece || event.pointerType === "mouse" || !event.isPrimary) return;
    timer = setTimeout(() => {
      reading = true;
      showTip(piece, undefined, event);
    }, LONG_PRESS);
  });
  root.addEventListener("pointermove", ({ pointerType, x, y }) => {
    if (pointerType !== "mouse" && Math.hypot(x - pressed.x, y - pressed.y) > RESTING) clearTimeout(timer);
  });
  for (const end of ["pointerup", "pointercancel"]) root.addEventListener(end, () => clearTimeout(timer));
  root.addEventListener("contextmenu", (event) => reading && event.preventDefault());
  root.addEventListener("click", (event) => reading && event.stopPropagation(), true);
}

/** @param {Event} event */
function pieceOf({ target }) {
  return target instanceof Element ? target.closest("[data-tip]") : null;
}
