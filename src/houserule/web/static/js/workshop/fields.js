// The workshop's controls. Each is labelled, and hands over a value as the rule file has it.

import { h, icon } from "../dom.js";
import { capitalised } from "../say.js";

export const LARGEST = 999;

/** A list of options in titled groups. A current value that is not among them is shown as it is.
 * @param {string} label @param {[string, Labelled[]][]} groups @param {unknown} current @param {(id: any) => void} set */
export function list(label, groups, current, set) {
  const isCurrent = (/** @type {Labelled} */ { id }) => JSON.stringify(id) === JSON.stringify(current);
  const option = (/** @type {Labelled} */ each) =>
    h("option", { value: JSON.stringify(each.id), selected: isCurrent(each) }, capitalised(each.label));
  const filled = groups.filter(([, options]) => options.length);
  const stray = !filled.some(([, options]) => options.some(isCurrent));
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { "aria-label": capitalised(label), onchange: () => set(JSON.parse(select.value)) },
    stray && option({ id: current ?? null, label: String(current ?? "…") }),
    filled.flatMap(([title, options]) =>
      title && filled.length > 1 ? [h("optgroup", { label: title }, options.map(option))] : options.map(option),
    ),
  );
  return select;
}

/** @param {string} label @param {HTMLElement} control */
export function captioned(label, control) {
  return h("label", {}, capitalised(label), control);
}

/** @param {string} label @param {number} value @param {(value: number) => void} set */
export function numberField(label, value, set, low = -LARGEST, high = LARGEST) {
  const input = h("input", { type: "number", value, min: low, max: high, required: true });
  input.addEventListener("input", () => Number.isInteger(input.valueAsNumber) && set(input.valueAsNumber));
  return captioned(label, input);
}

/** @param {string} label @param {string} value @param {(value: string) => void} set */
export function textField(label, value, set, longest = 30) {
  const input = h("input", { value, maxlength: longest, autocomplete: "off" });
  input.addEventListener("input", () => input.value.trim() && set(input.value.trim()));
  return captioned(label, input);
}

/** @param {string} label @param {unknown} on @param {(on: boolean) => void} set */
export function toggle(label, on, set) {
  const input = h("input", { type: "checkbox", role: "switch", checked: Boolean(on) });
  input.addEventListener("change", () => set(input.checked));
  return h("label", { class: "switch" }, input, h("span", {}, label));
}

/** @param {string} label @param {() => void} onclick */
export function adder(label, onclick) {
  return h("button", { type: "button", class: "plain", onclick }, icon("plus"), label);
}

/** @param {string} label @param {() => void} onclick */
export function remover(label, onclick) {
  return h("button", { type: "button", class: "plain", "aria-label": label, title: label, onclick }, icon("close"));
}

/** A term's label with its blanks filled. @param {Term} term @param {(slot: Slot) => string} word */
export function spelt(term, word = (slot) => (slot.kind === "number" ? "…" : slot.label)) {
  return term.label.replace(/\{(\w+)\}/g, (_, blank) => {
    const slot = term.arguments.find((each) => each.blank === blank);
    return slot ? word(slot) : "…";
  });
}

/** As options of a list. @param {Term[]} terms */
export function optionsOf(terms) {
  return terms.map((term) => ({ id: term.id, label: spelt(term) }));
}

/** A file leaves out what is not so. @param {Data} part @param {string} key @param {unknown} value */
export function put(part, key, value) {
  if (value && !(Array.isArray(value) && !value.length)) part[key] = value;
  else delete part[key];
}
