// "Try this rule": a short lab job, with its progress and a link to the report. It shows only the job of the rules chosen.

import { Refusal } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { ask, follow, myReports } from "../lab/jobs.js";
import { comparison, hasChanges, listSubjects } from "../lab/subject.js";
import { addressOf, fragmentOf } from "../rule-set.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";
import { readRules, summary } from "./rules-form.js";

const start = byId("lab-start", HTMLButtonElement);
const progress = byId("lab-progress", HTMLProgressElement);
const status = byId("lab-status");
const more = h("a", {}, say("More questions, and my reports"));
let showings = 0;

/** @param {RuleSet} rules */
export function offerSubjects(rules) {
  listSubjects(rules);
  more.href = addressOf(rules, "lab") + fragmentOf(rules);
  showJob();
}

/** @param {() => string | undefined} password */
export function watchLab(password) {
  status.after(more);
  byId("lab-subject").addEventListener("change", showJob);
  start.addEventListener("click", async () => {
    start.disabled = true;
    const rules = readRules();
    const asking = () => ask(comparison(rules), summary(rules), password());
    if (await attempt(asking, (reason) => fill(status, reason))) showJob();
    else start.disabled = false;
  });
}

async function showJob() {
  const mine = ++showings;
  const rules = readRules();
  const asked = hasChanges(rules) && myReports.about(comparison(rules));
  /** @param {boolean} running @param {Child} [text] */
  const show = (running, text) => {
    if (mine !== showings) return false;
    start.disabled = running;
    progress.hidden = !running;
    if (text !== status.textContent) fill(status, text);
    return true;
  };
  show(false);
  if (!asked) return;
  const wait = async () => {
    const job = await follow(`/api/lab/${asked.id}`, (now) => {
      if (now && mine === showings) progress.value = now.progress;
      return show(
        true,
        now
          ? say("The bots are playing…")
          : say("The connection is lost. The lab works on, and this page keeps trying."),
      );
    });
    if (job?.status === "failed") throw new Refusal(job.detail);
    show(false, h("a", { class: "button primary", href: job?.report_url, target: "_blank" }, say("Read the report")));
  };
  await attempt(wait, (reason) => show(false, reason));
}
