// A link to copy, share or scan.

import { request } from "./api.js";
import { button, h } from "./dom.js";
import { say } from "./say.js";
import { attempt, copy } from "./toast.js";

const LONGEST_CODE = 1500;

/** The field with its buttons, and the QR code, which `draw` fetches. @param {string} title @param {string} link */
export function linkField(title, link) {
  const field = h("input", { readonly: true, value: link, "aria-label": title });
  field.addEventListener("focus", () => field.select());
  const fits = link.length <= LONGEST_CODE;
  const picture = h("img", { alt: say("The link as a QR code"), width: 180, height: 180 });
  const actions = h(
    "div",
    { class: "typed" },
    field,
    button(say("Copy"), () => copy(link), "primary"),
    "share" in navigator && button(say("Share"), () => navigator.share({ url: link }).catch(() => {})),
  );
  const draw = async () => {
    if (fits) picture.src ||= (await request("/qr", { body: { link } })).picture;
  };
  return { parts: [actions, fits && picture], draw: () => attempt(draw) };
}
