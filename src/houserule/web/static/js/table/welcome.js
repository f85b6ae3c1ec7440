// Points a newcomer to "How to play", until they have opened it or played this game once on this device.

import { all, byId } from "../dom.js";
import { remembered } from "../memory.js";

const known = remembered("games-known", /** @type {string[]} */ ([]));

/** @param {string} game */
export function welcome(game) {
  const pointer = byId("to-help");
  if (known.get().includes(game)) return;
  pointer.classList.add("beckons", "spelt-out");
  // The game's name comes first where there is no room for both.
  const [title] = all(document, "h1");
  if (title.scrollWidth > title.clientWidth) pointer.classList.remove("spelt-out");
  const settle = () => {
    pointer.classList.remove("beckons", "spelt-out");
    known.set([...new Set([...known.get(), game])]);
  };
  byId("help").addEventListener("opening", settle, { once: true });
  byId("table").addEventListener("finished", settle, { once: true });
}
