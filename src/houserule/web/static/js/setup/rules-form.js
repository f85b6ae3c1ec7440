// The switches and settings of the new-table page, read and written as a rule set.

import { all, byId } from "../dom.js";
import { count, say } from "../say.js";
import { chosenRules, settleRules } from "./my-rules.js";
import { settleTicks, ticked } from "./ticks.js";

const form = byId("setup", HTMLFormElement);
const modules = all(form, "[data-module]");
const bundles = all(form, "[data-bundle]");
const readySets = all(form, "[data-ready]");
/** @type {HTMLInputElement[]} */
const fields = all(form, "[data-default]");
const players = /** @type {HTMLInputElement[]} */ (all(form, "[name=players]"));

/** A module's or a bundle's own switch. @param {HTMLElement} part */
function switchOf(part) {
  return /** @type {HTMLInputElement} */ (part.querySelector("input"));
}

/** @param {HTMLElement} bundle */
function idOf({ dataset }) {
  return dataset.bundle ?? dataset.ready ?? "";
}

/** Those of a bundle's modules that fit the player count. @param {HTMLElement} bundle */
function membersOf(bundle) {
  const ids = bundle.dataset.modules?.split(" ");
  return modules.map(switchOf).filter((each) => ids?.includes(each.value) && !each.disabled);
}

/** @param {HTMLInputElement} field */
function isChanged(field) {
  return !field.matches(":disabled") && field.value.replaceAll(" ", "") !== field.dataset.default;
}

/** @returns {RuleSet} */
export function readRules() {
  return {
    game: form.dataset.game ?? "",
    players: Number(players.find((radio) => radio.checked)?.value),
    modules: modules.map(switchOf).flatMap((each) => (each.checked ? [each.value] : [])),
    settings: Object.fromEntries(fields.filter(isChanged).map((field) => [field.name, field.value])),
    ...(chosenRules().length ? { house_rules: chosenRules().map(({ text }) => text) } : {}),
  };
}

/** Set the form, and name the parts for which it has no place. @param {Omit<RuleSet, "game">} rules */
export function writeRules(rules) {
  for (const radio of players) if (Number(radio.value) === rules.players) radio.checked = true;
  const named = [...bundles, ...readySets].filter((bundle) => rules.modules.includes(idOf(bundle)));
  const wanted = [...rules.modules, ...named.flatMap((bundle) => bundle.dataset.modules?.split(" ") ?? [])];
  for (const each of modules.map(switchOf)) each.checked = wanted.includes(each.value);
  for (const field of fields) {
    field.value = String(rules.settings[field.name] ?? field.dataset.default);
    // A list or a number field empties itself rather than hold a value of another kind.
    field.value ||= field.dataset.default ?? "";
  }
  settle();
  for (const each of [...fields.filter(isChanged), ...all(form, "[data-module] :checked")]) {
    each.closest("details")?.setAttribute("open", "");
  }
  return leftOut(rules, [...readRules().modules, ...named.map(idOf)]);
}

/** @param {Omit<RuleSet, "game">} rules @param {string[]} on */
function leftOut(rules, on) {
  const settings = Object.entries(rules.settings).flatMap(([id, value]) => {
    const field = fields.find(({ name }) => name === id);
    const taken = field?.value === String(value) && !field.matches(":disabled");
    return taken ? [] : [`${field?.labels?.[0].textContent ?? id}: ${value}`];
  });
  const miscounted = rules.players && rules.players !== readRules().players;
  return [
    ...(miscounted ? [count("{count} player", "{count} players", rules.players)] : []),
    ...rules.modules.filter((id) => !on.includes(id)).map(titleOf),
    ...settings,
  ];
}

/** Make the switches agree with each other after a change. @param {EventTarget | null} [changed] */
export function settle(changed) {
  const { players: seats } = readRules();
  settleRules();
  settleTicks(changed);
  for (const module of modules) {
    const fits = Boolean(module.dataset.players?.split(" ").includes(String(seats)));
    switchOf(module).disabled = !fits;
    switchOf(module).checked &&= fits;
    for (const note of all(module, ".unfit")) note.hidden = fits;
  }
  for (const bundle of bundles) {
    // A bundle that is on stays whole when the player count changes.
    const own = switchOf(bundle);
    const leads = changed === own || (own.checked && players.some((radio) => radio === changed));
    if (leads) for (const member of membersOf(bundle)) member.checked = own.checked;
  }
  for (const bundle of bundles) {
    const members = membersOf(bundle);
    switchOf(bundle).disabled = !members.length;
    switchOf(bundle).checked = members.length > 0 && members.every((member) => member.checked);
  }
  for (const module of modules) {
    for (const own of all(module, "fieldset")) own.hidden = own.toggleAttribute("disabled", !switchOf(module).checked);
  }
  const on = readRules().modules.join();
  for (const set of readySets) {
    const members = membersOf(set).map(({ value }) => value);
    set.setAttribute("aria-pressed", String(on !== "" && members.join() === on));
  }
  for (const field of fields) field.classList.toggle("changed", isChanged(field));
}

/** @param {string} module */
export function titleOf(module) {
  return document.getElementById(`module-${module}`)?.parentElement?.querySelector("strong")?.textContent ?? module;
}

/** The rule set in a few words each. @param {RuleSet} rules */
export function summary(rules) {
  const settings = fields.filter(isChanged).map((field) => {
    const shown = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : ticked(field) || field.value;
    return `${field.labels?.[0].textContent}: ${shown}`;
  });
  const changes = [...rules.modules.map(titleOf), ...chosenRules().map(({ title }) => title), ...settings];
  return [
    count("{count} player", "{count} players", rules.players),
    ...(changes.length ? changes : [say("Base game")]),
  ];
}

// A ready set takes the place of whatever was on, and a second press takes it away.
for (const set of readySets) {
  set.addEventListener("click", () => {
    const wanted = set.getAttribute("aria-pressed") === "true" ? [] : membersOf(set);
    for (const each of modules.map(switchOf)) each.checked = wanted.includes(each);
    set.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
