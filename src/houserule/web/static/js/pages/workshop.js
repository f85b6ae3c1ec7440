// The workshop. Its fragment says what is open: nothing, `new`, `box`, `my=KEY`, `example=ID` or a shared `rule=…`.

import { Refusal, request, serverFacts } from "../api.js";
import { all, byId, download, fill, h } from "../dom.js";
import { ask, follow } from "../lab/jobs.js";
import { remembered } from "../memory.js";
import { addressOf, fragmentOf, readFragment } from "../rule-set.js";
import { say } from "../say.js";
import { attempt, copy } from "../toast.js";
import { Bench } from "../workshop/bench.js";
import { entryFor, game, readRule, shelf } from "../workshop/shelf.js";

/** @typedef {{ text: string, made: Made }} Finished */

const status = byId("status");
const progress = byId("progress", HTMLProgressElement);
const file = byId("open-rule", HTMLInputElement);
/** Counts the changes, so that a job's answer about an earlier rule is dropped. */
let version = 0;
const bench = new Bench(() => {
  history.replaceState(null, "", `#my=${bench.entry.key}`);
  forgetJob();
});
/** @type {Promise<{ examples: { id: string, rule: Data, sentences: string[] }[] }>} */
const shipped = request(`/api/workshop/${game}/examples`);

function forgetJob() {
  version++;
  fill(status);
  progress.hidden = true;
}

/** @param {string} href @param {string} title @param {string[]} sentences */
function listed(href, title, sentences) {
  return h("li", {}, h("a", { class: "card", href }, h("strong", {}, title), h("small", {}, sentences.join(" "))));
}

async function showShelf() {
  const [mine, { examples }] = await Promise.all([shelf.worded(), shipped]);
  const unfinished = [say("This rule is not finished.")];
  fill(
    byId("my-rules"),
    mine.map(({ key, rule, made }) => listed(`#my=${key}`, rule.title, made?.sentences ?? unfinished)),
  );
  fill(
    byId("examples"),
    examples.map(({ id, rule, sentences }) => listed(`#example=${id}`, rule.title, sentences)),
  );
  byId("mine").hidden = !mine.length;
  byId("shipped").hidden = !examples.length;
}

/** @param {Blob} given */
async function received(given) {
  const { rule, text } = await readRule(given);
  if (rule.game !== game) location.replace(`/workshop/${rule.game}${fragmentOf({ house_rules: [text] })}`);
  return rule.game === game ? (shelf.all().find((entry) => entry.text === text) ?? entryFor(rule)) : undefined;
}

/** A table tells its rules apart by their titles. */
function freeTitle() {
  const taken = shelf.all().map(({ rule }) => rule.title);
  let title = say("My rule");
  for (let number = 2; taken.includes(title); number++) title = `${say("My rule")} ${number}`;
  return title;
}

/** @param {string} kind @param {string} name */
async function addressed(kind, name) {
  if (kind === "new") return entryFor({ game, title: freeTitle() });
  if (kind === "box")
    return shelf.all().find(({ key }) => key === kind) ?? { key: kind, rule: { game, title: say("My box") } };
  if (kind === "rule") return received(readFragment()[0] ?? new Blob());
  const example = kind === "example" && (await shipped).examples.find(({ id }) => id === name);
  return example ? entryFor(example.rule) : shelf.all().find(({ key }) => key === name);
}

async function arrive() {
  const [kind, name] = location.hash.slice(1).split("=");
  let opened = false;
  forgetJob();
  await attempt(async () => {
    const entry = await addressed(kind, name);
    if (entry) await bench.open(entry, kind === "new");
    opened = Boolean(entry);
  });
  if (!opened) await attempt(showShelf);
  byId("bench").hidden = !opened;
  byId("shelf").hidden = opened;
  all(byId(opened ? "bench" : "shelf"), "h1")[0].focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Finished} rule */
function rulesWith({ text }) {
  const players = Number(byId("players", HTMLSelectElement).value);
  return { game, players, modules: [], settings: {}, house_rules: [text] };
}

function password() {
  return byId("password", HTMLInputElement).value || undefined;
}

/** @param {Finished} rule @param {() => boolean} isWanted */
async function showMe(rule, isWanted) {
  fill(status, say("The bots are playing until your rule comes up…"));
  progress.removeAttribute("value");
  progress.hidden = false;
  const body = { text: rule.text, players: rulesWith(rule).players, password: password() };
  const { replay, at, seat, asks } = await request("/api/workshop/show", { body });
  if (!isWanted()) return;
  const caption = asks
    ? say("Here your rule asks its question. Play from here to answer it.")
    : say("Your rule has just come into play.");
  remembered("sighting", {}, "sessionStorage").set({ replay, lines: [caption, ...rule.made.sentences] });
  forgetJob();
  location.assign(`/replay/${game}/${replay}?at=${at}&seat=${seat ?? ""}`);
}

/** @param {Finished} rule @param {() => boolean} isWanted */
async function tryOut(rule, isWanted) {
  fill(status, say("The bots are playing…"));
  progress.value = 0;
  progress.hidden = false;
  const { id } = await ask(rulesWith(rule), [rule.made.title], password());
  const job = await follow(`/api/lab/${id}`, (now) => {
    if (now && isWanted()) progress.value = now.progress;
    return isWanted();
  });
  if (!isWanted()) return;
  if (job.status === "failed") throw new Refusal(job.detail);
  fill(status, h("a", { class: "button primary", href: job.report_url, target: "_blank" }, say("Read the report")));
}

/** @type {Record<string, (rule: Finished, isWanted: () => boolean) => unknown>} */
const uses = {
  show: showMe,
  try: tryOut,
  play: (rule) => location.assign(addressOf(rulesWith(rule)) + fragmentOf(rulesWith(rule))),
  "set-up": async (rule) => {
    const { replay } = await request("/api/positions", { body: rulesWith(rule) });
    location.assign(`/edit/${game}/${replay}`);
  },
  share: async (rule) =>
    copy(`${(await serverFacts()).url.replace(/\/$/, "")}/workshop/${game}${fragmentOf(rulesWith(rule))}`),
  export: ({ text, made }) => download(`${made.id}.toml`, text),
};

for (const [id, use] of Object.entries(uses)) {
  /** The version for which it is running. */
  let running = -1;
  byId(id).addEventListener("click", async () => {
    const rule = await bench.finished();
    if (!rule || running === version) return;
    const mine = version;
    running = mine;
    const isWanted = () => mine === version;
    await attempt(
      () => use(rule, isWanted),
      (reason) => isWanted() && fill(status, reason),
    );
    if (running === mine) running = -1;
    if (isWanted() && (use === showMe || use === tryOut)) progress.hidden = true;
  });
}

byId("duplicate").addEventListener("click", () => {
  const { id: _, ...rule } = bench.entry.rule;
  const entry = entryFor({ ...rule, title: say("Copy of {title}", { title: rule.title }).slice(0, 80) });
  shelf.keep(entry);
  location.hash = `my=${entry.key}`;
});
byId("delete").addEventListener("click", () => {
  if (!confirm(say("Delete “{title}” from this browser?", { title: bench.entry.rule.title }))) return;
  shelf.drop(bench.entry.key);
  location.hash = "";
});
file.addEventListener("change", async () => {
  const [given] = file.files ?? [];
  await attempt(async () => {
    const entry = given && (await received(given));
    if (!entry) return;
    shelf.keep(entry);
    location.hash = `my=${entry.key}`;
  });
  file.value = "";
});
addEventListener("hashchange", arrive);
await arrive();
await attempt(async () => {
  byId("password-field").hidden = !(await serverFacts()).password;
});
