// One clause as fields: when, who, if, then, and how.

import { h } from "../dom.js";
import { count, say } from "../say.js";
import { adder, captioned, list, optionsOf, put, remover, spelt, toggle } from "./fields.js";
import { Values } from "./values.js";

const MOST_PARTS = 12;
const DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MANNERS = ["each", "limit", "shared", "may", "choose", "roll"];
/** The clauses whose last part the reader has opened or closed. @type {WeakMap<Data, boolean>} */
const unfolded = new WeakMap();

/** @param {string} title @param {...Child} children */
function part(title, ...children) {
  return h("div", { class: "part", role: "group", "aria-label": title }, h("h3", {}, title), ...children);
}

/** @param {...Child} children */
function slots(...children) {
  return h("div", { class: "slots" }, ...children);
}

/** @param {Words} words @param {Data} rule @param {Data} clause @param {import("./values.js").Changed} changed */
export function whenPart(words, rule, clause, changed) {
  /** @param {string[]} sorts */
  const of = (...sorts) => optionsOf(words.moments.filter(({ sort = "" }) => sorts.includes(sort)));
  /** @type {[string, Labelled[]][]} */
  const groups = [
    ["", rule.card ? of("use") : []],
    [say("Something happens"), of("before", "after")],
    [say("A move is forbidden"), of("forbid")],
    [say("A value is changed"), of("point")],
  ];
  const choose = (/** @type {string} */ when) => {
    const sort = words.moments.find(({ id }) => id === when)?.sort ?? "";
    const unfit = { use: ["each", "may"], forbid: MANNERS, point: MANNERS }[sort] ?? [];
    for (const key of ["who", ...unfit]) delete clause[key];
    clause.when = when;
    changed("clause");
  };
  return part(say("When"), list(say("When"), groups, clause.when, choose));
}

export class ClauseFields {
  #scope;
  #clause;
  #changed;
  #values;

  /** @param {import("./scope.js").Scope} scope @param {import("./values.js").Changed} changed */
  constructor(scope, changed) {
    this.#scope = scope;
    this.#clause = scope.clause;
    this.#changed = changed;
    this.#values = new Values(scope, changed);
  }

  /** All after the moment. */
  parts() {
    const { fit } = this.#scope;
    return [
      fit.who.length > 0 && this.#who(),
      this.#conditions(),
      this.#actions(),
      fit.takes_actions && this.#manner(),
    ];
  }

  /** @param {string} key */
  #setter(key) {
    return (/** @type {unknown} */ value) => {
      put(this.#clause, key, value);
      this.#changed("clause");
    };
  }

  #who() {
    const scope = this.#scope;
    const { who = "" } = this.#clause;
    const ranked = [...scope.gameFacts, ...scope.counters].filter(
      (fact) => fact.gives === "number" && fact.arguments.some(({ id }) => id === "player"),
    );
    const own = scope.fit.who.some(({ id }) => id === "player");
    const ends = [
      { id: "most", label: say("for whoever has the most…") },
      { id: "fewest", label: say("for whoever has the fewest…") },
    ];
    const options = [
      { id: "", label: own ? say("for the player whose moment it is") : say("for whoever it concerns") },
      ...scope.fit.who.filter(({ label }) => label),
      ...(ranked.length ? ends : []),
    ];
    const end = ends.find(({ id }) => who[id])?.id;
    /** @param {string} key @param {Term} fact */
    const rank = (key, fact) => scope.complete({ [key]: fact.id, ties: who.ties ?? "all" }, fact);
    const fact = scope.fact(who[end ?? ""]) ?? ranked[0];
    const choose = (/** @type {string} */ id) =>
      this.#setter("who")(ends.some((each) => each.id === id) ? rank(id, fact) : id);
    const chooser = list(say("Who"), [["", options]], end ?? (who === "player" ? "" : who), choose);
    if (!end) return part(say("Who"), chooser);
    const rankBy = (/** @type {string} */ id) => this.#setter("who")(rank(end, scope.fact(id) ?? fact));
    const ties = [
      { id: "all", label: say("all of them") },
      { id: "none", label: say("none of them") },
      { id: "first", label: say("the first seat") },
    ];
    const breakTies = (/** @type {string} */ id) => this.#setter("who")({ ...who, ties: id });
    return part(
      say("Who"),
      chooser,
      list(say("Of what"), [["", optionsOf(ranked)]], who[end], rankBy),
      slots(
        this.#values.ofArguments(who, { ...fact, arguments: fact.arguments.filter(({ id }) => id !== "player") }),
        captioned(say("In a tie"), list(say("In a tie"), [["", ties]], who.ties ?? "all", breakTies)),
      ),
    );
  }

  /** A list of conditions or actions, each with its way out.
   * @param {string} key @param {(item: Data, replace: (item: Data) => void) => [HTMLElement, HTMLElement[]]} fields */
  #terms(key, fields) {
    /** @type {Data[]} */
    const items = this.#clause[key] ?? [];
    return items.map((item, at) => {
      const splice = (/** @type {Data[]} */ ...others) => this.#setItems(key, items.toSpliced(at, 1, ...others));
      const [head, rest] = fields(item, splice);
      const removable = key === "if" || items.length > 1;
      return h(
        "div",
        { class: "term" },
        head,
        removable ? remover(say("Remove"), () => splice()) : h("span"),
        slots(rest),
      );
    });
  }

  /** @param {string} key @param {Data[]} items */
  #setItems(key, items) {
    put(this.#clause, key, items);
    this.#changed("fields");
  }

  /** @param {string} key @param {string} label @param {() => Data} make */
  #adder(key, label, make) {
    const items = this.#clause[key] ?? [];
    return items.length < MOST_PARTS && adder(label, () => this.#setItems(key, [...items, make()]));
  }

  #conditions() {
    const scope = this.#scope;
    /** @type {[string, Labelled[]][]} */
    const groups = [
      [say("At this moment"), optionsOf(scope.atHand)],
      [say("Counters"), optionsOf(scope.counters)],
      [say("In the game"), optionsOf(scope.gameFacts)],
    ];
    const rows = this.#terms("if", (condition, replace) => {
      const fact = scope.fact(condition.fact);
      const choose = (/** @type {string} */ id) => replace(scope.newCondition(/** @type {Term} */ (scope.fact(id))));
      const rest = fact ? [...this.#values.ofArguments(condition, fact), ...this.#comparisons(condition, fact)] : [];
      return [list(say("Condition"), groups, condition.fact, choose), rest];
    });
    const first = scope.fact("roll") ?? scope.gameFacts[0] ?? scope.atHand[0];
    return part(say("If"), rows, first && this.#adder("if", say("Add a condition"), () => scope.newCondition(first)));
  }

  /** @param {Data} condition @param {Term} fact */
  #comparisons(condition, fact) {
    const { words, hasPlayer } = this.#scope;
    const kind = fact.gives ?? "number";
    const slot = (/** @type {string} */ id, /** @type {string} */ label) => ({ id, blank: id, kind, label });
    if (kind === "flag" && !("is-not" in condition)) {
      return this.#values.of(condition, slot("is", say("Is it so?")), {}, condition.is ?? true);
    }
    const isNumber = this.#scope.isNumber(kind);
    const comparisons = words.comparisons.filter(({ id }) => isNumber || id.startsWith("is"));
    const options = comparisons.map(({ id, label }) => ({ id, label: spelt({ id, label, arguments: [] }) }));
    const isPersonal = hasPlayer && fact.arguments.some(({ id }) => id === "player");
    const ranks = isNumber && isPersonal ? words.ranks : [];
    return comparisons.flatMap(({ id }) => {
      if (!(id in condition)) return [];
      const compare = (/** @type {string} */ other) => {
        const value = condition[id];
        delete condition[id];
        condition[other] = other.startsWith("at") && ranks.some((rank) => rank.id === value) ? 1 : value;
        this.#changed("fields");
      };
      const special = isNumber ? ranks : [{ id: "none", label: say("none") }];
      return [
        captioned(say("Comparison"), list(say("Comparison"), [["", options]], id, compare)),
        ...this.#values.of(condition, slot(id, say("Value")), {
          amounts: true,
          more: id.startsWith("is") ? special : [],
        }),
      ];
    });
  }

  #actions() {
    const scope = this.#scope;
    /** @type {[string, Labelled[]][]} */
    const groups = [
      [say("In the game"), optionsOf(scope.gameActions)],
      [say("For any rule"), optionsOf(scope.ownActions)],
    ];
    const rows = this.#terms("then", (action, replace) => {
      const term = scope.action(action.do);
      const choose = (/** @type {string} */ id) => replace(scope.newAction(scope.action(id)));
      const amounts = scope.fit.gives !== "flag";
      return [
        list(say("Action"), groups, action.do, choose),
        term ? this.#values.ofArguments(action, term, { amounts }) : [],
      ];
    });
    const several = scope.fit.takes_actions || scope.fit.gives === "number";
    return part(say("Then"), rows, several && this.#adder("then", say("Add an action"), () => scope.newAction()));
  }

  #manner() {
    const clause = this.#clause;
    const { fit, words } = this.#scope;
    /** @param {string} label @param {string} none @param {Labelled[]} options @param {unknown} current @param {(id: any) => void} set */
    const optional = (label, none, options, current, set) =>
      captioned(label, list(label, [["", [{ id: "", label: none }, ...options]]], current ?? "", set));
    const kinds = (/** @type {string[]} */ names) =>
      names.filter((id) => words.kinds[id].things.length).map((id) => ({ id, label: words.kinds[id].label }));
    const chosen = clause.choose ?? [];
    /** @param {number} at @param {string} label */
    const chooser = (at, label) =>
      optional(label, say("nothing"), kinds(Object.keys(words.kinds)), chosen[at], (kind) =>
        this.#setter("choose")(chosen.toSpliced(at, 1, kind).filter(Boolean)),
      );
    const dice = DICE.map((id) => ({ id, label: count("{count} face", "{count} faces", id) }));
    /** @type {HTMLDetailsElement} */
    const details = h(
      "details",
      { open: unfolded.get(clause) ?? MANNERS.some((key) => key in clause) },
      h("summary", { onclick: () => unfolded.set(clause, !details.open) }, say("Choice, die and limit")),
      fit.sort !== "use" && toggle(say("The player may decline"), clause.may, this.#setter("may")),
      slots(
        optional(say("How often"), say("every time"), fit.limits, clause.limit, this.#setter("limit")),
        optional(say("Roll a die"), say("no die"), dice, clause.roll, this.#setter("roll")),
        chooser(0, say("The player chooses")),
        chosen.length > 0 && chooser(1, say("And chooses")),
        fit.each.length > 0 &&
          optional(say("For each"), say("nothing"), kinds(fit.each), clause.each, this.#setter("each")),
      ),
      clause.limit && toggle(say("The limit is for all players together"), clause.shared, this.#setter("shared")),
    );
    return details;
  }
}
