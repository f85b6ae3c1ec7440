// What a rule has beside its clauses: settings, counters, a card of its own, and the expansions that it speaks of.

import { h } from "../dom.js";
import { say } from "../say.js";
import { captioned, list, numberField, put, textField, toggle } from "./fields.js";
import { countersOf, tablesIn } from "./scope.js";
import { nameOf } from "./values.js";

/** @typedef {import("./values.js").Changed} Changed */

/** @param {Words} words @param {Data} rule @param {Changed} changed */
export function extras(words, rule, changed) {
  /** @type {[string, Child[]][]} */
  const sections = [
    [say("Settings"), Object.keys(rule.settings ?? {}).map((name) => setting(rule, name, changed))],
    [say("Counters"), countersOf(rule).map((name) => counter(rule, name, changed))],
    [say("Cards and expansions"), [...card(words, rule, changed), ...expansions(words, rule, changed)]],
  ];
  const filled = sections.filter(([, rows]) => rows.length);
  return filled.map(([title, rows]) =>
    h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...rows),
  );
}

/** Forget the settings and the counters that no clause speaks of any more. @param {Data} rule */
export function dropUnused(rule) {
  const used = tablesIn(rule.clause).flatMap((table) => [table.setting, table.counter]);
  for (const key of ["settings", "counters"]) {
    const kept = Object.entries(rule[key] ?? {}).filter(([name]) => used.includes(name));
    put(rule, key, kept.length && Object.fromEntries(kept));
  }
}

/** @param {Data} table @param {string} key @param {Changed} changed */
function setter(table, key, changed) {
  return (/** @type {unknown} */ value) => {
    table[key] = value;
    changed("words");
  };
}

/** @param {Data} rule @param {string} name @param {Changed} changed */
function setting(rule, name, changed) {
  const own = rule.settings[name];
  let current = name;
  const rename = (/** @type {string} */ title) => {
    const other = nameOf(title);
    if (other !== current && other in rule.settings) return;
    for (const table of tablesIn(rule.clause)) if (table.setting === current) table.setting = other;
    const renamed = Object.entries(rule.settings).map(([key, each]) => [key === current ? other : key, each]);
    rule.settings = Object.fromEntries(renamed);
    own.title = title;
    current = other;
    changed("fields");
  };
  return h(
    "div",
    { class: "slots" },
    textField(say("Name"), own.title ?? name, rename),
    numberField(say("Usually"), own.default, setter(own, "default", changed)),
    numberField(say("At least"), own.low ?? 0, setter(own, "low", changed)),
    numberField(say("At most"), own.high ?? 99, setter(own, "high", changed)),
  );
}

/** @param {Data} rule @param {string} name @param {Changed} changed */
function counter(rule, name, changed) {
  const own = rule.counters?.[name] ?? {};
  /** @param {string} key @param {"words" | "clause"} depth */
  const set = (key, depth) => (/** @type {unknown} */ value) => {
    rule.counters = { ...rule.counters, [name]: Object.assign(own, { [key]: value }) };
    changed(depth);
  };
  return h(
    "div",
    { class: "slots" },
    toggle(say("“{name}” is one count for all players", { name }), own.shared, set("shared", "clause")),
    numberField(say("Starts at"), own.start ?? 0, set("start", "words")),
  );
}

/** @param {Words} words @param {Data} rule @param {Changed} changed @returns {Child[]} */
function card({ card: kind }, rule, changed) {
  if (!kind) return [];
  const add = (/** @type {boolean} */ on) => {
    put(rule, "card", on && Object.fromEntries(kind.fields.map((field) => [field.id, field.default])));
    changed("clause");
  };
  const fields = (rule.card ? kind.fields : []).map(({ id, label, choices, low, high, default: usual }) => {
    const [value, set] = [rule.card[id] ?? usual, setter(rule.card, id, changed)];
    const options = Object.entries(choices).map(([word, text]) => ({ id: word, label: String(text) }));
    if (options.length) return captioned(label, list(label, [["", options]], value, set));
    if (typeof usual === "boolean") return toggle(label, value, set);
    return typeof usual === "number" ? numberField(label, value, set, low, high) : textField(label, String(value), set);
  });
  return [
    toggle(say("This rule is a new card: {kind}", { kind: kind.label }), rule.card, add),
    h("div", { class: "slots" }, fields),
  ];
}

/** @param {Words} words @param {Data} rule @param {Changed} changed */
function expansions({ modules }, rule, changed) {
  /** @type {string[]} */
  const used = rule.modules ?? [];
  return modules.map(({ id, label }) => {
    const use = (/** @type {boolean} */ on) => {
      put(rule, "modules", on ? [...used, id] : used.filter((other) => other !== id));
      changed("clause");
    };
    const words = say("Play with “{title}”, and speak of it", { title: label });
    return h("div", { "data-expansion": id }, toggle(words, used.includes(id), use));
  });
}
