// The rule that is open. After each change the server says what it means, and what fits each clause now.

import { request } from "../api.js";
import { all, button, byId, fill, h } from "../dom.js";
import { lang, say } from "../say.js";
import { attempt, noticeIn } from "../toast.js";
import { boxFiles } from "./box.js";
import { ClauseFields, whenPart } from "./clause.js";
import { dropUnused, extras } from "./extras.js";
import { Scope } from "./scope.js";
import { draftOf, game, shelf } from "./shelf.js";

const TYPING_PAUSE = 250;
const CONTROLS = "select, input, button, summary";
const root = byId("bench");
const title = byId("title", HTMLInputElement);
const box = byId("box", HTMLDetailsElement);
const showProblem = noticeIn("problem");
/** By the modules that a rule speaks of. @type {Map<string, Words>} */
const vocabularies = new Map();

/** @param {string[]} modules @returns {Promise<Words>} */
async function wordsFor(modules = []) {
  const key = modules.join();
  const words = vocabularies.get(key) ?? (await request(`/api/workshop/${game}/words`, { query: { modules: key } }));
  vocabularies.set(key, words);
  return words;
}

/** Where a name is being typed, its field stays, and only the lists around it learn the name.
 * @param {HTMLElement} place @param {HTMLElement[]} parts */
function redraw(place, parts) {
  const lists = parts.flatMap((part) => all(part, "select"));
  if (!place.querySelector("input:not([type]):focus")) fill(place, parts);
  else for (const [at, list] of all(place, "select").entries()) fill(list, [...(lists[at] ?? list).children]);
}

export class Bench {
  /** @type {Kept} */
  entry = { key: "", rule: {} };
  /** @type {Words | undefined} */
  #words;
  /** @type {WeakMap<Data, Fit>} */
  #fits = new WeakMap();
  /** @type {Draft | undefined} */
  #draft;
  /** The clauses that are to be mended once it is known what fits them. @type {Set<Data>} */
  #shaken = new Set();
  /** Whether the fields must be drawn anew after the next check. */
  #outdated = true;
  #checks = 0;
  #settled = Promise.resolve();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    title.addEventListener("input", () => {
      this.entry.rule.title = title.value.trim() || say("My rule");
      this.#changed("words");
    });
    byId("add-clause").addEventListener("click", async () => {
      this.#addClause();
      this.#changed("fields");
      await this.#settled;
      all(root, ".clause").at(-1)?.querySelector("select")?.focus();
    });
    box.addEventListener("toggle", () => box.open && attempt(() => this.#showBox()));
  }

  /** @param {Kept} entry @param {boolean} blank whether it begins with a clause of our choosing */
  async open(entry, blank = false) {
    this.#checks++;
    this.#words = await wordsFor(entry.rule.modules);
    this.entry = entry;
    this.#draft = undefined;
    this.#outdated = true;
    title.value = entry.rule.title;
    if (blank) this.#addClause();
    fill(byId("box-files"));
    box.open = !this.#clauses.length;
    if (box.open) await this.#showBox();
    this.#settled = this.#check(0);
    await this.#settled;
  }

  /** The rule as it can be played, once the last change has been checked. */
  async finished() {
    if (!this.#draft) this.#settled = this.#check(0);
    for (let awaited; awaited !== this.#settled; await awaited) awaited = this.#settled;
    return this.#draft?.made ? { text: this.#draft.text, made: this.#draft.made } : undefined;
  }

  /** @returns {Data[]} */
  get #clauses() {
    return this.entry.rule.clause ?? [];
  }

  #addClause() {
    const moments = this.#words?.moments.filter(({ sort }) => sort === "before" || sort === "after") ?? [];
    const personal = moments.filter((moment) => moment.arguments.some(({ id }) => id === "player"));
    const { id } = personal.find((moment) => moment.id.endsWith("turn")) ?? personal[0] ?? moments[0] ?? {};
    // biome-ignore lint/suspicious/noThenProperty: the rule file's own key, and never a function
    const clause = { when: id, then: [] };
    this.entry.rule.clause = [...this.#clauses, clause];
    this.#shaken.add(clause);
    this.#outdated = true;
  }

  /** @param {"words" | "fields" | "clause"} depth @param {Data[]} clauses those that the change concerns */
  #changed(depth, clauses = this.#clauses) {
    if (depth === "clause") for (const clause of clauses) this.#shaken.add(clause);
    this.#outdated ||= depth === "clause";
    if (depth !== "words") dropUnused(this.entry.rule);
    shelf.keep(Object.assign(this.entry, { lang: undefined }));
    this.#onChange();
    if (depth === "fields") this.#showFields();
    this.#settled = this.#check(depth === "words" ? TYPING_PAUSE : 0);
  }

  /** @param {number} pause */
  async #check(pause) {
    const mine = ++this.#checks;
    root.setAttribute("aria-busy", "true");
    await new Promise((resolve) => setTimeout(resolve, pause));
    /** @returns {Promise<void>} */
    const ask = async () => {
      const { rule } = this.entry;
      const [words, draft] = await Promise.all([wordsFor(rule.modules), draftOf(rule)]);
      if (mine !== this.#checks) return;
      this.#words = words;
      this.#draft = draft;
      if (this.#takeFits(draft.choices)) return ask();
      if (this.#outdated) this.#showFields();
      this.#outdated = false;
      this.#showWording();
    };
    const refused = (/** @type {string} */ reason) => {
      this.#draft = undefined;
      showProblem(reason);
    };
    if (mine === this.#checks) await attempt(ask, refused);
    if (mine === this.#checks) root.setAttribute("aria-busy", "false");
  }

  /** Says whether a clause had to be mended. @param {(Fit | null)[]} fits */
  #takeFits(fits) {
    const before = JSON.stringify(this.entry.rule);
    this.#clauses.forEach((clause, at) => {
      const fit = fits[at];
      if (fit) this.#fits.set(clause, fit);
      if (this.#shaken.delete(clause) && fit) this.#scopeOf(clause)?.mend();
    });
    this.#shaken.clear();
    return JSON.stringify(this.entry.rule) !== before;
  }

  /** @param {Data} clause */
  #scopeOf(clause) {
    const fit = this.#fits.get(clause);
    return fit && this.#words && new Scope(this.#words, this.entry.rule, clause, fit);
  }

  /** The focus stays at its place, so that what was added there takes it. */
  #showFields() {
    const { rule } = this.entry;
    const words = /** @type {Words} */ (this.#words);
    const focused = all(root, CONTROLS).indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const sentences = all(root, ".sentence").map((sentence) => sentence.textContent);
    const cards = this.#clauses.map((clause, at) => {
      /** @type {import("./values.js").Changed} */
      const changed = (depth) => this.#changed(depth, [clause]);
      const scope = this.#scopeOf(clause);
      const remove = () => {
        rule.clause = this.#clauses.toSpliced(at, 1);
        this.#changed("fields");
      };
      return h(
        "section",
        { class: "card clause", "aria-label": say("Clause {number}", { number: at + 1 }) },
        h("p", { class: "sentence", role: "status" }, sentences[at] ?? "…"),
        whenPart(words, rule, clause, changed),
        scope && new ClauseFields(scope, changed).parts(),
        button(say("Remove this clause"), remove, "plain"),
      );
    });
    redraw(byId("clauses"), cards);
    redraw(
      byId("extras"),
      extras(words, rule, (depth) => this.#changed(depth)),
    );
    all(root, CONTROLS)[focused]?.focus({ preventScroll: true });
  }

  #showWording() {
    const { text, made, problem } = /** @type {Draft} */ (this.#draft);
    all(root, ".sentence").forEach((sentence, at) => {
      const faulty = sentence.classList.toggle("faulty", problem?.clause === at + 1);
      const said = faulty ? problem?.text : (made?.sentences[at] ?? "…");
      if (sentence.textContent !== said) fill(sentence, said);
    });
    const untouched =
      !this.#clauses.length && Object.keys(this.entry.rule).every((key) => ["game", "title"].includes(key));
    showProblem(untouched ? "" : (problem?.text ?? ""));
    fill(byId("as-file"), text);
    for (const use of all(root, "[data-needs-rule]")) use.toggleAttribute("disabled", !made);
    const players = byId("players", HTMLSelectElement);
    for (const option of players.options) option.disabled = !(made?.players.includes(Number(option.value)) ?? true);
    if (players.selectedOptions[0].disabled) players.value = String(made?.players[0]);
    Object.assign(this.entry, { text, made, lang });
    if (shelf.all().some(({ key }) => key === this.entry.key)) shelf.keep(this.entry);
  }

  async #showBox() {
    const place = byId("box-files");
    const files = place.childElementCount ? undefined : await request(`/api/workshop/${game}/box`);
    if (files)
      fill(
        place,
        boxFiles(files, this.entry.rule, () => this.#changed("words")),
      );
  }
}
