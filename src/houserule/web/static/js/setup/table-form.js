// The clock, the referee, the real table and hints, as fields of `POST /api/tables` and as parts of an address.

import { byId } from "../dom.js";

const clock = byId("clock", HTMLSelectElement);
const switches = ["live", "referee", "companion", "hints"].map((id) => byId(id, HTMLInputElement));

export function readTable() {
  const [live, referee, companion, hints] = switches.map((each) => each.checked);
  return { clock: Number(clock.value) || undefined, live, referee, hints, chance: companion ? "manual" : undefined };
}

/** To be added to a rule set's address. */
export function tableQuery() {
  const on = switches.filter((each) => each.checked).map(({ id }) => `&${id}=1`);
  return (clock.value && `&clock=${clock.value}`) + on.join("");
}

/** Set the form, and return the label of a value for which it has no place. @param {URLSearchParams} query */
export function writeTable(query) {
  for (const each of switches) each.checked = query.get(each.id) === "1";
  const wanted = query.get("clock") ?? "";
  const offered = [...clock.options].some(({ value }) => value === wanted);
  clock.value = offered ? wanted : "";
  if (tableQuery()) clock.closest("details")?.setAttribute("open", "");
  return offered ? [] : [`${clock.labels[0].textContent}: ${wanted}`];
}
