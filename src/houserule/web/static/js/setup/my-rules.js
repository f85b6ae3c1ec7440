// Switches for the house rules of this browser and of the link, with their settings. They stand before the form is read.

import { fill, h } from "../dom.js";
import { readFragment } from "../rule-set.js";
import { attempt, toast } from "../toast.js";
import { readRule, shelf } from "../workshop/shelf.js";

/** @type {{ text: string, title: string, on: HTMLInputElement, settings: HTMLFieldSetElement }[]} */
const switches = [];

/** @param {string} text @param {Made} made @param {boolean} checked */
function addSwitch(text, made, checked) {
  const on = h("input", { type: "checkbox", role: "switch", checked });
  const fields = made.settings.map(({ id, title, low, high, default: value }) => {
    const attributes = {
      id: `rule-${switches.length}-${id}`,
      name: id,
      min: low,
      max: high,
      value,
      "data-default": value,
    };
    const label = h("label", { for: attributes.id }, title);
    return h("div", { class: "field" }, h("div", {}, label), h("input", { type: "number", ...attributes }));
  });
  const settings = h("fieldset", { class: "own-settings", "aria-label": made.title }, fields);
  const words = h("span", {}, h("strong", {}, made.title), h("small", {}, made.sentences.join(" ")));
  switches.push({ text, title: made.title, on, settings });
  return h("div", {}, h("label", { class: "switch" }, on, words), fields.length > 0 && settings);
}

export function chosenRules() {
  return switches.filter(({ on }) => on.checked);
}

export function settleRules() {
  for (const { on, settings } of switches) settings.hidden = settings.toggleAttribute("disabled", !on.checked);
}

/** @param {HTMLElement} place */
async function show(place) {
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const file of readFragment()) {
    await attempt(async () => {
      const { text, made, problem } = await readRule(file);
      if (made) rows.push(addSwitch(text, made, true));
      else toast(problem?.text ?? "", "refusal");
    });
  }
  const linked = switches.map(({ title }) => title);
  await attempt(async () => {
    for (const { text, made } of await shelf.worded()) {
      if (text && made && !linked.includes(made.title)) rows.push(addSwitch(text, made, false));
    }
  });
  fill(place, rows);
}

const place = document.getElementById("my-rules");
if (place) await show(place);
