// What one clause can speak of and do, and how to keep it within that as it changes. No page in here.

import { say } from "../say.js";

/** The arguments that nobody chose, and that give way once a value is at hand. @type {WeakMap<Data, Data>} */
const guessed = new WeakMap();

/** @param {string} id @param {string} kind @param {string} label @returns {Slot} */
const slot = (id, kind, label) => ({ id, blank: id, kind, label });

/** The counters that a rule declares, or that its actions name. @param {Data} rule @returns {string[]} */
export function countersOf(rule) {
  const named = actionsOf(rule).flatMap(({ counter }) => counter ?? []);
  return [...new Set([...Object.keys(rule.counters ?? {}), ...named])];
}

/** @param {Data} rule @returns {Data[]} */
function actionsOf(rule) {
  return (rule.clause ?? []).flatMap((/** @type {Data} */ clause) => clause.then);
}

/** Every table inside a part of a rule. @param {unknown} part @returns {Data[]} */
export function tablesIn(part) {
  if (!part || typeof part !== "object") return [];
  return [...(Array.isArray(part) ? [] : [part]), ...Object.values(part).flatMap(tablesIn)];
}

export class Scope {
  /** @param {Words} words @param {Data} rule @param {Data} clause @param {Fit} fit */
  constructor(words, rule, clause, fit) {
    this.words = words;
    this.rule = rule;
    this.clause = clause;
    this.fit = fit;
    this.hasPlayer = fit.values.some(({ id }) => id === "player");
  }

  /** The moment's own values, as facts. @returns {Term[]} */
  get atHand() {
    return this.fit.values.map(({ id, label, kind }) => ({ id, label, gives: kind, arguments: [] }));
  }

  /** @returns {Term[]} */
  get counters() {
    return countersOf(this.rule).map((name) => ({
      id: name,
      label: say("the counter “{name}”", { name }),
      gives: "number",
      arguments: this.rule.counters?.[name]?.shared ? [] : [this.#player],
    }));
  }

  /** Those that a value at hand does not hide. */
  get gameFacts() {
    const hidden = this.fit.values.map(({ id }) => id);
    const facts = this.words.facts.filter(({ id }) => !hidden.includes(id));
    return facts.filter((fact) => fact.arguments.every(({ kind }) => this.#exists(kind)));
  }

  /** @param {unknown} id */
  fact(id) {
    return [...this.atHand, ...this.counters, ...this.gameFacts].find((each) => each.id === id);
  }

  /** @returns {Term[]} */
  get ownActions() {
    const [counter, amount] = [
      slot("counter", "counter", say("the counter")),
      slot("amount", "number", say("the amount")),
    ];
    /** @type {Record<string, Slot[]>} */
    const slots = { skip: [], forbid: [], win: [this.#player], count: [counter, amount], reset: [counter] };
    const change = [{ ...amount, kind: this.fit.gives ?? "number" }];
    return this.fit.own_actions.map((action) => ({ ...action, arguments: slots[action.id] ?? change }));
  }

  get gameActions() {
    const actions = this.fit.takes_actions ? this.words.actions : [];
    return actions.filter((action) => action.arguments.every(({ kind }) => this.#exists(kind)));
  }

  /** @param {unknown} id */
  action(id) {
    return [...this.gameActions, ...this.ownActions].find((each) => each.id === id);
  }

  /** @param {string | null | undefined} kind */
  isNumber(kind) {
    return kind === "number" || typeof this.words.kinds[kind ?? ""]?.things[0]?.id === "number";
  }

  /** @param {string | null | undefined} given @param {string} wanted */
  fits(given, wanted) {
    return given === wanted || (this.isNumber(given) && this.isNumber(wanted));
  }

  /** The values at hand that can stand for a kind. @param {string} kind @returns {Labelled[]} */
  named(kind) {
    const neighbours = [
      { id: "left", label: say("the player on the left") },
      { id: "right", label: say("the player on the right") },
    ];
    const values = this.fit.values.filter((value) => this.fits(value.kind, kind));
    return [...values, ...(kind === "player" && this.hasPlayer ? neighbours : [])];
  }

  /** @param {string} kind @returns {Labelled[]} */
  things(kind) {
    if (kind !== "flag") return this.words.kinds[kind]?.things ?? [];
    return [true, false].map((id) => ({ id, label: id ? say("Yes") : say("No") }));
  }

  /** What the server takes an argument to be if the clause does not say. @param {Slot} slot */
  usual({ id, kind }) {
    const plain = kind === "number" || kind === "flag";
    const alike = this.fit.values.filter((value) => !plain && value.kind === kind).map((value) => value.id);
    if (id === "player" && alike.includes(id)) return id;
    return alike.findLast((name) => /^(chosen|each)-/.test(name)) ?? (alike.includes(id) ? id : alike[0]);
  }

  /** A value to begin with. @param {string} kind */
  first(kind) {
    if (kind === "counter") return countersOf(this.rule)[0] ?? say("tally");
    return kind === "number" ? 1 : this.things(kind)[0]?.id;
  }

  /** Give a fact or an action the arguments that it lacks, in place of any that no longer fit.
   * @param {Data} part @param {Term} term */
  complete(part, term) {
    for (const slot of term.arguments) {
      const isOurs = guessed.get(part)?.[slot.id] === part[slot.id];
      if (!(isOurs && this.usual(slot)) && this.#allows(part[slot.id], slot.kind)) continue;
      delete part[slot.id];
      if (slot.id !== "amount" && this.usual(slot)) continue;
      part[slot.id] = this.first(slot.kind);
      guessed.set(part, { ...guessed.get(part), [slot.id]: part[slot.id] });
    }
    return part;
  }

  /** @param {Term} fact */
  newCondition(fact) {
    const kind = fact.gives ?? "number";
    return this.complete({ fact: fact.id, [kind === "number" ? "at-least" : "is"]: this.first(kind) }, fact);
  }

  /** @param {Term} action */
  newAction(action = this.action("gain-points") ?? this.gameActions[0] ?? this.ownActions[0]) {
    const made = this.complete({ do: action.id }, action);
    // A yes or no is changed to what it is not, unless it may only become no.
    return this.fit.gives === "flag" ? { ...made, amount: this.fit.bounds?.[0] === 1 } : made;
  }

  /** After a change of the moment, or of who and what the clause is about, drop whatever has lost its meaning. */
  mend() {
    const { clause } = this;
    const conditions = (clause.if ?? []).filter((/** @type {Data} */ { fact }) => this.fact(fact));
    clause.if &&= conditions.map((/** @type {Data} */ condition) => this.#mended(condition));
    // biome-ignore lint/suspicious/noThenProperty: the rule file's own key, and never a function
    clause.then = clause.then.flatMap((/** @type {Data} */ action) => {
      const term = this.action(action.do);
      return term ? [this.complete(action, term)] : [];
    });
    if (!clause.then.length) clause.then.push(this.newAction());
  }

  /** @param {Data} condition */
  #mended(condition) {
    const fact = /** @type {Term} */ (this.fact(condition.fact));
    const values = this.words.comparisons.flatMap(({ id }) => condition[id] ?? []);
    const special = ["none", ...(this.hasPlayer ? this.words.ranks.map(({ id }) => id) : [])];
    const holds = values.every((value) => special.includes(value) || this.#allows(value, fact.gives ?? ""));
    return holds ? this.complete(condition, fact) : this.newCondition(fact);
  }

  /** @param {any} value @param {string} kind @returns {boolean} */
  #allows(value, kind) {
    if (kind === "counter") return typeof value === "string";
    if (value?.setting) return this.isNumber(kind);
    const fact = this.fact(value?.fact);
    if (fact) return Boolean(this.fits(fact.gives, kind) && this.complete(value, fact));
    if (kind === "number" && typeof value === "number") return true;
    return [...this.named(kind), ...this.things(kind)].some(({ id }) => id === value);
  }

  /** @param {string} kind */
  #exists(kind) {
    return kind === "number" || this.things(kind).length > 0;
  }

  get #player() {
    return slot("player", "player", this.words.kinds.player.label);
  }
}
