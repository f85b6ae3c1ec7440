// A setting that is a list of names: its tick boxes, and the hidden field that spells them.

import { all, byId } from "../dom.js";

/** @param {HTMLElement} group @returns {HTMLInputElement[]} */
const boxesOf = (group) => all(group, "input");

/** Make each field agree with the box that was changed, and all boxes with their field.
 * @param {EventTarget | null} [changed] */
export function settleTicks(changed) {
  for (const group of all(document, "[data-ticks]")) {
    const field = byId(group.dataset.ticks ?? "", HTMLInputElement);
    const box = boxesOf(group).find((each) => each === changed);
    if (box) {
      const goWith = (/** @type {HTMLInputElement} */ other) => ![box, other].some((each) => "alone" in each.dataset);
      const ticked = boxesOf(group).filter((each) => each.checked && (each === box || goWith(each)));
      field.value = ticked.map(({ value }) => value).join() || (field.dataset.default ?? "");
    }
    for (const each of boxesOf(group)) each.checked = field.value.split(/[\s,]+/).includes(each.value);
  }
}

/** What is ticked for a field, in words; nothing if it has no boxes. @param {HTMLElement} field */
export function ticked(field) {
  const labels = all(document, `[data-ticks="${field.id}"] label:has(:checked)`);
  return labels.map((label) => label.textContent).join(", ");
}
