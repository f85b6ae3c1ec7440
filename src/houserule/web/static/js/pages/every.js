// What every page has: the language and theme switches, dialogs, and controls that hold still.

import { all, byId } from "../dom.js";
import { keepSteady } from "../steady.js";

const YEAR = 365 * 24 * 3600;

/** Cookies, so that the next page arrives ready. @param {string} name @param {(value: string) => void} apply */
function watchPreference(name, apply) {
  const select = byId(name, HTMLSelectElement);
  select.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
    document.cookie = `${name === "language" ? "lang" : name}=${select.value};path=/;max-age=${YEAR};samesite=lax`;
    apply(select.value);
  });
}

keepSteady();

watchPreference("theme", (theme) => {
  document.documentElement.dataset.theme = theme;
});

watchPreference("language", () => {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens || target.closest("[data-closes]")) {
    for (const dialog of /** @type {HTMLDialogElement[]} */ (all(document, "dialog[open]"))) dialog.close();
  }
  if (!opens) return;
  byId(opens).dispatchEvent(new Event("opening"));
  byId(opens, HTMLDialogElement).showModal();
});
