// With several rules on, one of them can be tried against the rest.

import { Refusal } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { say } from "../say.js";
import { titleOf } from "../setup/rules-form.js";

const subject = byId("lab-subject", HTMLSelectElement);

/** @param {RuleSet} rules */
export function listSubjects({ modules }) {
  const chosen = subject.value;
  fill(
    subject,
    h("option", { value: "" }, say("All my changes together")),
    modules.map((id) => h("option", { value: id, selected: id === chosen }, say("Only {rule}", { rule: titleOf(id) }))),
  );
  subject.hidden = modules.length < 2;
}

/** @param {RuleSet} rules */
export function hasChanges({ modules, settings, house_rules = [] }) {
  return modules.length + Object.keys(settings).length + house_rules.length > 0;
}

/** All the rules as what both sides share. @param {RuleSet} rules */
export function asBase({ game, players, modules, settings, house_rules = [] }) {
  return { game, players, base: modules, base_settings: settings, base_house_rules: house_rules };
}

/** The question what the chosen subject does. @param {RuleSet} rules */
export function comparison(rules) {
  if (!hasChanges(rules)) throw new Refusal(say("First switch on a rule, or change a number."));
  const only = subject.value;
  if (!only) return rules;
  /** @param {boolean} own */
  const settings = (own) =>
    Object.fromEntries(Object.entries(rules.settings).filter(([id]) => id.startsWith(`${only}.`) === own));
  const base = rules.modules.filter((id) => id !== only);
  return { ...asBase(rules), modules: [only], settings: settings(true), base, base_settings: settings(false) };
}
