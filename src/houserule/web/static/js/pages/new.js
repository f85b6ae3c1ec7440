// The new-table page. Its address always spells the chosen rules, so that it can be shared.

import { request, serverFacts } from "../api.js";
import { byId, download, fill, h } from "../dom.js";
import { colourBy } from "../pawns.js";
import { addressOf, fragmentOf, readAddress } from "../rule-set.js";
import { join, say } from "../say.js";
import { Seating } from "../seating.js";
import { earlyChoices } from "../setup/early.js";
import { offerSubjects, watchLab } from "../setup/lab.js";
import { readRules, settle, summary, writeRules } from "../setup/rules-form.js";
import { readTable, tableQuery, writeTable } from "../setup/table-form.js";
import { attempt, copy, noticeIn, onSubmit, toast } from "../toast.js";

const form = byId("setup");
const file = byId("open-rules", HTMLInputElement);
const seating = await Seating.load();
const showClash = noticeIn("clash");
let checked = "";

function link() {
  return addressOf(readRules()) + tableQuery() + fragmentOf(readRules());
}

async function refresh() {
  const rules = readRules();
  const address = addressOf(rules) + fragmentOf(rules);
  // The seats are nobody else's business, but a reload or another language keeps them.
  history.replaceState({ seats: seating.chosen }, "", link());
  if (address === checked) return;
  checked = address;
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

async function copyRules() {
  await copy((await serverFacts()).url.replace(/\/$/, "") + link());
}

async function setUp() {
  const rules = readRules();
  location.assign(`/edit/${rules.game}/${(await request("/api/positions", { body: rules })).replay}`);
}

async function saveRules() {
  const rules = readRules();
  download(`${rules.game}-rules.toml`, await request("/rule-sets/write", { body: rules }));
}

async function openRules() {
  const body = file.files?.[0];
  const rules = body && (await request("/rule-sets/read", { body }));
  if (rules) location.assign(addressOf(rules) + fragmentOf(rules));
}

const chooseAgain = earlyChoices(form);
seating.restore(history.state?.seats);
const unknown = [...writeRules(readAddress(location.search)), ...writeTable(new URLSearchParams(location.search))];
if (unknown.length) {
  const warning = say("This server does not have {names}, so the rules differ.", { names: join(unknown) });
  noticeIn("left-out")(warning);
  toast(warning);
}
// Not `change`: that comes as a field is left, and would move the button that is being clicked.
form.addEventListener("input", ({ target }) => {
  settle(target);
  refresh();
});
chooseAgain();
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target !== file)
    event.preventDefault();
});
onSubmit(form, () => seating.start({ ...readRules(), ...readTable() }), showClash);
byId("set-up").addEventListener("click", () => attempt(setUp));
addEventListener("hashchange", () => location.hash.startsWith("#rule=") && location.reload());
byId("copy-rules").addEventListener("click", () => attempt(copyRules));
byId("save-rules").addEventListener("click", () => attempt(saveRules));
file.addEventListener("change", () => attempt(openRules));
watchLab(() => seating.password);
byId("start", HTMLButtonElement).disabled = false;
await refresh();
