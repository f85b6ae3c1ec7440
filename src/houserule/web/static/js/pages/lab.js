// The lab's form. Its address spells the rules and the question, so that a reload keeps them.

import { Refusal, serverFacts } from "../api.js";
import { all, byId, fill, h, prefersStillness } from "../dom.js";
import { ask } from "../lab/jobs.js";
import { listReports } from "../lab/reports.js";
import { asBase, comparison, hasChanges, listSubjects } from "../lab/subject.js";
import { addressOf, fragmentOf, readAddress } from "../rule-set.js";
import { say } from "../say.js";
import { readRules, settle, summary, writeRules } from "../setup/rules-form.js";
import { attempt, noticeIn, onSubmit } from "../toast.js";

const SWEEP_VALUES = 6;
const form = byId("setup");
const questions = /** @type {HTMLInputElement[]} */ (all(form, "[name=question]"));
const details = /** @type {HTMLInputElement[]} */ (all(form, ".lab-details :is(select, input):not(#lab-subject)"));
const target = byId("target", HTMLSelectElement);
const address = new URLSearchParams(location.search);
/** The position of a replay that all games go on from, if one is given. */
const position = address.has("replay") && {
  replay: address.get("replay"),
  upto: Number(address.get("upto") ?? Number.NaN),
};
const showProblem = noticeIn("problem");

function chosen() {
  return questions.find((each) => each.checked)?.value ?? "profile";
}

/** A list of settings, with the fields for its range. */
class SettingChoice {
  /** @param {string} id */
  constructor(id) {
    this.select = byId(id, HTMLSelectElement);
    this.ends = ["low", "high"].map((end) => byId(`${id}-${end}`, HTMLInputElement));
    this.select.addEventListener("input", () => this.fillRange());
    this.fillRange();
  }

  get #limits() {
    return this.select.selectedOptions[0]?.dataset.range?.split(" ").filter(Boolean) ?? [];
  }

  fillRange() {
    this.ends.forEach((end, at) => {
      [end.min = "", end.max = ""] = this.#limits;
      end.value = this.#limits[at] ?? "";
    });
  }

  /** A module's setting can be chosen only while the module is on. @param {string[]} modules */
  offer(modules) {
    for (const option of this.select.options) option.disabled = !["", ...modules].includes(option.dataset.needs ?? "");
    if (this.select.selectedOptions[0]?.disabled) {
      this.select.selectedIndex = [...this.select.options].findIndex((option) => !option.disabled);
      this.fillRange();
    }
    byId(`${this.select.id}-range`).hidden = !this.#limits.length;
  }

  /** As the command line writes it; with `steps`, as that many values at most. @param {number} [steps] */
  text(steps) {
    if (!this.select.value) throw new Refusal(say("First switch on a rule that has a number."));
    if (!this.#limits.length) return this.select.value;
    const [low, high] = this.ends.map((end) => end.valueAsNumber);
    if (![low, high].every(Number.isInteger) || low === high)
      throw new Refusal(say("Give two different whole numbers for the range."));
    if (!steps) return `${this.select.value}=${low}..${high}`;
    const values = Array.from({ length: steps }, (_, at) => Math.round(low + ((high - low) * at) / (steps - 1)));
    return `${this.select.value}=${[...new Set(values)]}`;
  }
}

const [swept, tuned, tunedToo] = ["swept", "tuned", "tuned-too"].map((id) => new SettingChoice(id));

function targetText() {
  if (target.value === "even-seats") return target.value;
  const value = byId("target-value", HTMLInputElement).valueAsNumber;
  if (Number.isNaN(value)) throw new Refusal(say("Give the value to aim at."));
  return `${target.value}=${value}${target.selectedOptions[0].dataset.unit ?? ""}`;
}

/** @param {RuleSet} rules */
function question(rules) {
  /** @type {Record<string, () => object>} */
  const kinds = {
    profile: () => ({ ...asBase(rules), profile: true }),
    compare: () => comparison(rules),
    players: () => ({ ...rules, modules: withBundles(rules.modules), players: undefined, sweep: "players" }),
    ablate: () => {
      if (rules.modules.length < 2) throw new Refusal(say("First switch on two rules or more."));
      const parts = Object.entries(rules.settings);
      /** @param {boolean} own */
      const of = (own) => Object.fromEntries(parts.filter(([id]) => id.includes(".") === own));
      return { ...rules, settings: of(true), base_settings: of(false), ablate: true };
    },
    sweep: () => ({ ...asBase(rules), sweep: swept.text(SWEEP_VALUES) }),
    tune: () => ({
      ...asBase(rules),
      tune: [tuned.text(), ...(tunedToo.select.value ? [tunedToo.text()] : [])],
      target: targetText(),
    }),
  };
  return kinds[chosen()]();
}

/** A bundle that is on goes by its own name, since its members differ by player count. @param {string[]} modules */
function withBundles(modules) {
  const whole = all(form, "[data-bundle]").filter((bundle) => bundle.querySelector("input")?.checked);
  const members = whole.flatMap((bundle) => bundle.dataset.modules?.split(" ") ?? []);
  return [...whole.map((bundle) => bundle.dataset.bundle ?? ""), ...modules.filter((id) => !members.includes(id))];
}

/** @param {RuleSet} rules */
function inFewWords(rules) {
  if (position) return [say("All from one position"), ...(hasChanges(rules) ? summary(rules).slice(1) : [])];
  return summary(rules).slice(Number(chosen() === "players"));
}

function refresh() {
  const rules = readRules();
  for (const part of all(form, "[data-for]")) part.hidden = part.dataset.for !== chosen();
  for (const choice of [swept, tuned, tunedToo]) choice.offer(rules.modules);
  byId("table-size").hidden = Boolean(position) || chosen() === "players";
  byId("target-field").hidden = target.value === "even-seats";
  listSubjects(rules);
  const title = questions.find((each) => each.checked)?.parentElement?.querySelector("strong")?.textContent;
  fill(byId("chosen"), ...[title, ...inFewWords(rules)].map((part) => h("li", {}, part)));
  const shown = details.filter((each) => each.value && !each.closest("[hidden]")).map((each) => [each.id, each.value]);
  const kept = [...address].filter(([name]) => name === "replay" || name === "upto");
  const query = new URLSearchParams([["ask", chosen()], ...shown, ...kept]);
  history.replaceState(null, "", `${addressOf(rules, "lab")}&${query}${fragmentOf(rules)}`);
}

function restore() {
  writeRules(readAddress(location.search));
  byId("from-position").hidden = !position;
  if (position) questions.find((each) => each.value === "players")?.parentElement?.remove();
  const kind = address.get("ask") ?? (hasChanges(readRules()) ? "compare" : "profile");
  (questions.find((each) => each.value === kind) ?? questions[0]).checked = true;
  for (const field of details) {
    field.value = address.get(field.id) ?? field.value;
    if (field instanceof HTMLSelectElement) field.selectedIndex = Math.max(field.selectedIndex, 0);
    field.dispatchEvent(new Event("input"));
  }
}

async function start() {
  const rules = readRules();
  const password = byId("password", HTMLInputElement).value || undefined;
  showProblem("");
  await ask({ ...question(rules), ...position }, inFewWords(rules), password);
  listReports(rules.game);
  byId("reports").firstElementChild?.scrollIntoView({
    block: "nearest",
    behavior: prefersStillness() ? "auto" : "smooth",
  });
}

restore();
refresh();
listReports(readRules().game);
form.addEventListener("input", (event) => {
  settle(event.target);
  refresh();
});
onSubmit(form, start, showProblem);
byId("ask", HTMLButtonElement).disabled = false;
await attempt(async () => {
  byId("password-field").hidden = !(await serverFacts()).password;
});
