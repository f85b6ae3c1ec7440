// The new-table page. Its address always spells the chosen rules, so that it can be shared.

import { request, serverFacts } from "../api.js";
import { byId, download, fill, h } from "../dom.js";
import { colourBy } from "../pawns.js";
import { addressOf, readAddress } from "../rule-set.js";
import { join, say } from "../say.js";
import { Seating } from "../seating.js";
import { offerSubjects, watchLab } from "../setup/lab.js";
import { readRules, settle, summary, writeRules } from "../setup/rules-form.js";
import { attempt, copy, noticeIn, onSubmit, toast } from "../toast.js";

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);
const form = byId("setup");
const seating = await Seating.load();
const showClash = noticeIn("clash");
let checked = "";

async function refresh() {
  const rules = readRules();
  const address = addressOf(rules);
  if (address === checked) return;
  checked = address;
  history.replaceState(null, "", address);
  fill(byId("chosen"), ...summary(rules).map((part) => h("li", {}, part)));
  seating.show(rules.players);
  offerSubjects(rules);
  // A slow answer about earlier rules must not replace a later one.
  const check = async () => {
    const { roles, teams } = await request("/api/rules/check", { body: rules });
    if (address !== checked) return;
    showClash("");
    colourBy(teams);
    seating.show(rules.players, roles);
  };
  await attempt(check, (reason) => address === checked && showClash(reason));
}

function start() {
  return seating.start({
    ...readRules(),
    clock: Number(byId("clock", HTMLSelectElement).value) || undefined,
    live: input("live").checked,
    referee: input("referee").checked,
    chance: input("companion").checked ? "manual" : undefined,
  });
}

async function copyRules() {
  await copy((await serverFacts()).url.replace(/\/$/, "") + addressOf(readRules()));
}

async function saveRules() {
  const rules = readRules();
  download(`${rules.game}-rules.toml`, await request("/rule-sets/write", { body: rules }));
}

async function openRules() {
  const file = input("open-rules").files?.[0];
  if (file) location.assign(addressOf(await request("/rule-sets/read", { body: file })));
}

const unknown = writeRules(readAddress(location.search));
if (unknown.length) toast(say("This server does not have {names}, so the rules differ.", { names: join(unknown) }));
form.addEventListener("change", ({ target }) => {
  settle(target);
  refresh();
});
onSubmit(form, start, showClash);
byId("copy-rules").addEventListener("click", () => attempt(copyRules));
byId("save-rules").addEventListener("click", () => attempt(saveRules));
byId("open-rules").addEventListener("change", () => attempt(openRules));
watchLab(() => seating.password);
byId("start", HTMLButtonElement).disabled = false;
await refresh();
