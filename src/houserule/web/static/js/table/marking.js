// Writes an outcome with free values into the typed field, from clicks on the board. docs/drawing.md has the contract.

import { hideTip } from "../board/tips.js";
import { all, button, byId, fill, h, svgElement } from "../dom.js";
import { count, say } from "../say.js";

const BLANK = "? ?";

export class Marking {
  #root;
  #field = byId("typed-move", HTMLInputElement);
  /** @type {SVGGraphicsElement | undefined} */
  #form;

  /** @param {HTMLElement} root the board */
  constructor(root) {
    this.#root = root;
    root.addEventListener("click", (event) => this.#click(event));
    this.#field.addEventListener("input", () => this.#show());
  }

  /** @param {boolean} open whether such an outcome is being asked for */
  offer(open) {
    this.#form = open ? /** @type {SVGGraphicsElement[]} */ (all(this.#root, "[data-form]"))[0] : undefined;
    this.#root.classList.toggle("marking", Boolean(this.#form));
    this.#show();
  }

  get #text() {
    return this.#field.value || (this.#form?.dataset.form ?? "");
  }

  /** @param {MouseEvent} event */
  #click({ target, clientX, clientY }) {
    const form = this.#form;
    if (!form || !(target instanceof SVGElement) || !form.ownerSVGElement?.contains(target)) return;
    const words = target.closest("[data-adds]")?.getAttribute("data-adds");
    if (this.#text.includes(BLANK)) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(form.getScreenCTM()?.inverse());
      this.#field.value = this.#text.replace(BLANK, `${Math.round(x)} ${Math.round(y)}`);
      form.after(svgElement("circle", { class: "mark", cx: x, cy: y, r: 7 }));
    } else if (words && !target.closest(".marked")) {
      this.#field.value = `${this.#text} ${words}`;
      target.closest("[data-adds]")?.classList.add("marked");
    } else return;
    hideTip();
    this.#show();
  }

  #startOver() {
    this.#field.value = "";
    this.#show();
  }

  #show() {
    if (!this.#field.value) {
      for (const mark of all(this.#root, ".mark")) mark.remove();
      for (const piece of all(this.#root, ".marked")) piece.classList.remove("marked");
    }
    const blanks = this.#text.split(BLANK).length - 1;
    const status = blanks
      ? count("Mark {count} point on the board.", "Mark {count} points on the board.", blanks)
      : say("Is that all? Then enter it.");
    const cancel = this.#field.value && button(say("Cancel"), () => this.#startOver(), "plain");
    fill(byId("marking"), this.#form && h("div", { class: "so-far inline" }, h("p", {}, status), cancel));
    byId("typed-send").classList.toggle("primary", Boolean(this.#form) && !blanks);
  }
}
