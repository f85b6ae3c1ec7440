// On a slow connection a form can be used before its script has come.

import { all } from "../dom.js";

/** @param {HTMLInputElement | HTMLSelectElement} control */
function isTouched(control) {
  if (control instanceof HTMLSelectElement)
    return control.selectedIndex > 0 && !control.selectedOptions[0]?.defaultSelected;
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  return control.type === "radio" ? control.checked && !control.defaultChecked : control.value !== control.defaultValue;
}

/** Note what has been chosen so far. The result chooses it again. @param {HTMLElement} form */
export function earlyChoices(form) {
  const fromTheServer = ":is(input, select):not([type=file], #my-rules *, #seat-rows *)";
  const controls = /** @type {HTMLInputElement[]} */ (all(form, fromTheServer));
  const choices = controls.filter(isTouched).map((control) => ({ control, value: control.value, on: control.checked }));
  return () => {
    for (const { control, value, on } of choices) {
      Object.assign(control, { value, checked: on });
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
  };
}
