// The fields for a value in a clause: a thing, a number, a value at hand, a fact or a setting.

import { h } from "../dom.js";
import { say } from "../say.js";
import { captioned, list, numberField, optionsOf, textField } from "./fields.js";

const [A_NUMBER, NEW_SETTING, CHOSEN, EACH] = ["number", "setting", "chosen", "each"].map((make) => ({ make }));

/**
 * What a change needs: new sentences, new fields, or also a clause that is mended to fit.
 * @typedef {(depth: "words" | "fields" | "clause") => void} Changed
 * @typedef {{ amounts?: boolean, more?: Labelled[] }} Range
 */

export class Values {
  #scope;
  #changed;

  /** @param {import("./scope.js").Scope} scope @param {Changed} changed */
  constructor(scope, changed) {
    this.#scope = scope;
    this.#changed = changed;
  }

  /** @param {Data} part @param {Term} term @param {Range} range @returns {HTMLElement[]} */
  ofArguments(part, term, range = {}) {
    return term.arguments.flatMap((slot) => {
      const implied = this.#scope.usual(slot) ?? (slot.kind === "number" ? 1 : undefined);
      return this.of(part, slot, range, part[slot.id] ?? implied);
    });
  }

  /** @param {Data} part @param {Slot} slot @param {Range} range @returns {HTMLElement[]} */
  of(part, slot, range, value = part[slot.id]) {
    return [h("div", { "data-slot": slot.id }, this.#fields(part, slot, range, value))];
  }

  /** @param {Data} part @param {Slot} slot @param {Range} range @param {any} value @returns {HTMLElement[]} */
  #fields(part, { id, kind, label }, range, value) {
    /** @param {Data} table @param {string} key @param {"words" | "fields"} depth */
    const setter = (table, key, depth) => (/** @type {unknown} */ given) => {
      table[key] = given;
      this.#changed(depth);
    };
    if (kind === "counter") return [textField(label, value, (name) => setter(part, id, "fields")(nameOf(name)))];
    const typed = kind === "number" && typeof value === "number";
    const current = typed ? A_NUMBER : this.#asOption(value, kind, range);
    const choose = (/** @type {any} */ picked) => {
      part[id] = this.#valueFor(picked, kind, value);
      this.#changed([CHOSEN.make, EACH.make].includes(picked?.make) ? "clause" : "fields");
    };
    /** @type {HTMLElement[]} */
    const fields = [captioned(label, list(label, this.#options(kind, range), current, choose))];
    if (typed) fields.push(numberField(say("Number"), value, setter(part, id, "words")));
    if (typeof current !== "object" || typed) return fields;
    const amount = typeof value === "object" ? value : { ...current };
    const fact = this.#scope.fact(amount.fact);
    if (fact) fields.push(...this.ofArguments(amount, fact));
    const multiply = (/** @type {number} */ times) => setter(part, id, "words")(Object.assign(amount, { times }));
    if (kind === "number") fields.push(numberField(say("Times"), amount.times ?? 1, multiply));
    return fields;
  }

  /** @param {any} value @param {string} kind @param {Range} range */
  #asOption(value, kind, { amounts }) {
    if (value?.setting) return { setting: value.setting };
    const name = value?.fact ?? value;
    const isAtHand = this.#scope.named(kind).some(({ id }) => id === name);
    return (isAtHand ? amounts && kind === "number" : value?.fact) ? { fact: name } : name;
  }

  /** @param {string} kind @param {Range} range @returns {[string, Labelled[]][]} */
  #options(kind, { amounts, more = [] }) {
    const scope = this.#scope;
    const { clause, fit, rule } = scope;
    const isNumber = kind === "number";
    const asFact = (/** @type {Labelled} */ { id, label }) => ({ id: { fact: id }, label });
    const named = scope.named(kind).map((value) => (amounts && isNumber ? asFact(value) : value));
    const choosable = fit.takes_actions && kind in scope.words.kinds && !clause.choose?.includes(kind);
    if (choosable && !clause.choose?.[1]) named.push({ id: CHOSEN, label: say("the player chooses") });
    if (fit.each.includes(kind) && !clause.each) named.push({ id: EACH, label: say("each one in turn") });
    const facts = amounts ? [...scope.counters, ...scope.gameFacts] : [];
    const settings = Object.keys(rule.settings ?? {}).map((name) => ({ id: { setting: name }, label: name }));
    return [
      ["", [...(isNumber ? [{ id: A_NUMBER, label: say("a number") }] : []), ...named, ...more]],
      [say("A certain one"), scope.things(kind)],
      [say("Settings"), amounts && isNumber ? [...settings, { id: NEW_SETTING, label: say("a new setting") }] : []],
      [say("In the game"), optionsOf(facts.filter(({ gives }) => scope.fits(gives, kind))).map(asFact)],
    ];
  }

  /** @param {any} picked @param {string} kind @param {unknown} before */
  #valueFor(picked, kind, before) {
    const { clause, rule } = this.#scope;
    const fact = this.#scope.fact(picked?.fact);
    if (fact) return this.#scope.complete(picked, fact);
    switch (picked?.make) {
      case A_NUMBER.make:
        return 1;
      case CHOSEN.make:
        clause.choose = [...(clause.choose ?? []), kind];
        return `chosen-${kind}`;
      case EACH.make:
        clause.each = kind;
        return `each-${kind}`;
      case NEW_SETTING.make:
        return { setting: addSetting(rule, typeof before === "number" ? before : 1) };
      default:
        return picked;
    }
  }
}

/** @param {Data} rule @param {number} value */
function addSetting(rule, value) {
  rule.settings ??= {};
  let number = 1;
  while (nameOf(say("Number {number}", { number })) in rule.settings) number++;
  const name = nameOf(say("Number {number}", { number }));
  rule.settings[name] = { default: value, low: Math.min(value, 0), high: Math.max(value, 20) };
  return name;
}

/** A counter's or a setting's name, as the server will spell it. @param {string} typed */
export function nameOf(typed) {
  return typed.toLowerCase().replaceAll("_", "-").split(/\s+/).join(" ");
}
