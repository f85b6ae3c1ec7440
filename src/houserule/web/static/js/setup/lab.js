// "Try this rule": a short lab job, with its progress and a link to the report.

import { Refusal, request } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";
import { readRules, titleOf } from "./rules-form.js";

const POLL_EVERY = 700;
const subject = byId("lab-subject", HTMLSelectElement);
const start = byId("lab-start", HTMLButtonElement);
const progress = byId("lab-progress", HTMLProgressElement);
const status = byId("lab-status");

/** With several modules on, one of them can be tried against the rest. @param {RuleSet} rules */
export function offerSubjects({ modules }) {
  const chosen = subject.value;
  fill(
    subject,
    h("option", { value: "" }, say("All my changes together")),
    modules.map((id) => h("option", { value: id, selected: id === chosen }, say("Only {rule}", { rule: titleOf(id) }))),
  );
  subject.hidden = modules.length < 2;
}

/** @param {() => string | undefined} password */
export function watchLab(password) {
  start.addEventListener("click", async () => {
    start.disabled = true;
    await attempt(
      () => run(password()),
      (reason) => fill(status, reason),
    );
    start.disabled = false;
    progress.hidden = true;
  });
}

function study() {
  const rules = readRules();
  const only = subject.value;
  if (!rules.modules.length && !Object.keys(rules.settings).length) {
    throw new Refusal(say("First switch on a rule, or change a number."));
  }
  if (!only) return rules;
  /** @param {boolean} own */
  const settings = (own) =>
    Object.fromEntries(Object.entries(rules.settings).filter(([id]) => id.startsWith(`${only}.`) === own));
  const base = rules.modules.filter((id) => id !== only);
  return { ...rules, modules: [only], settings: settings(true), base, base_settings: settings(false) };
}

/** @param {string | undefined} password */
async function run(password) {
  const { id } = await request("/api/lab", { body: { ...study(), password } });
  fill(status, say("The bots are playing…"));
  progress.value = 0;
  progress.hidden = false;
  let job;
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
    job = await request(`/api/lab/${id}`);
    progress.value = job.progress;
  } while (job.status === "running");
  if (job.status !== "done") throw new Refusal(job.detail);
  fill(status, h("a", { class: "button primary", href: job.report_url, target: "_blank" }, say("Read the report")));
}
