// Short messages above the page, among them every refusal.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";
import { say } from "./say.js";

let timer = 0;

/** A modal dialog makes all else inert, even for screen readers. */
function topLayer() {
  return document.querySelector("dialog[open]") ?? document.body;
}

/** @param {string} text */
export function toast(text, kind = "") {
  const box = byId("toast");
  topLayer().append(box);
  box.showPopover();
  box.className = `toast ${kind}`;
  box.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => box.hidePopover(), 3000 + 60 * text.length);
}

/** The function that shows a text in a notice of the page, or hides it for none. @param {string} id */
export function noticeIn(id) {
  return (/** @type {string} */ text) => {
    byId(id).textContent = text;
    byId(id).hidden = !text;
  };
}

/** Run an action, show its refusal if there is one, and say whether it went through.
 * @param {() => unknown} action @param {(reason: string) => void} show */
export async function attempt(action, show = (reason) => toast(reason, "refusal")) {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.message);
    return false;
  }
}

/** Handle a form, one submission at a time.
 * @param {HTMLElement} form @param {() => unknown} action @param {(reason: string) => void} [show] */
export function onSubmit(form, action, show) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    await attempt(action, show).finally(() => form.removeAttribute("aria-busy"));
  });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    topLayer().append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied) return toast(say("This browser does not allow copying. Select the text and copy it yourself."));
  }
  toast(say("Copied."));
}
