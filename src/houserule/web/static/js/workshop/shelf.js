// The rules that this browser keeps.

import { request } from "../api.js";
import { remembered } from "../memory.js";
import { lang } from "../say.js";
import { attempt } from "../toast.js";

export const game = document.body.dataset.plays ?? "";
const kept = remembered(`rules.${game}`, /** @type {Kept[]} */ ([]));

export const shelf = {
  /** The last changed first. */
  all: () => kept.get(),

  /** @param {Kept} entry */
  keep: (entry) => kept.set([entry, ...kept.get().filter(({ key }) => key !== entry.key)]),

  /** @param {string} key */
  drop: (key) => kept.set(kept.get().filter((entry) => entry.key !== key)),

  /** All, with their sentences in the page's language. */
  async worded() {
    const entries = kept.get();
    for (const entry of entries.filter((each) => each.lang !== lang)) {
      const reword = async () => {
        const { text, made } = await draftOf(entry.rule);
        Object.assign(entry, { text, made, lang });
      };
      // One that is refused is listed as unfinished, and says why once it is opened.
      await attempt(reword, () => Object.assign(entry, { made: null }));
    }
    kept.set(entries);
    return entries;
  },
};

/** Not yet on the shelf. @param {Data} rule @returns {Kept} */
export function entryFor(rule) {
  return { key: Date.now().toString(36) + Math.random().toString(36).slice(2, 6), rule: structuredClone(rule) };
}

/** @param {Data} rule @returns {Promise<Draft>} */
export function draftOf(rule) {
  return request("/api/workshop/draft", { body: { rule } });
}

/** @param {Blob} file @returns {Promise<Draft & { rule: Data }>} */
export function readRule(file) {
  return request("/api/workshop/read", { body: file });
}
