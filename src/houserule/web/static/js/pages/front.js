// The front page: this browser's tables with their results, and the operator's rule sets.

import { serverFacts } from "../api.js";
import { verdict } from "../board/result.js";
import { byId, fill, h, icon } from "../dom.js";
import { myTables, packedKeys, unpackKeys } from "../keys.js";
import { linkField } from "../link-field.js";
import { keyrings } from "../memory.js";
import { addressOf } from "../rule-set.js";
import { count, join, say } from "../say.js";
import { attempt, onSubmit, toast } from "../toast.js";

const RECENT = 4;
const REFRESH_EVERY = 20_000;
const plainTitle = document.title;

async function showTables() {
  const found = await myTables();
  found.sort((a, b) => Number(b.your_turn) - Number(a.your_turn) || b.updated - a.updated);
  const tables = found.filter((table, index) => found.findIndex(({ id }) => id === table.id) === index);
  const [running, finished] = [false, true].map((over) => tables.filter((table) => table.over === over));
  const waiting = running.filter((table) => table.your_turn).length;
  if (!byId("my-tables").querySelector("a:focus")) {
    fill(byId("table-list"), [...running, ...finished.slice(0, RECENT)].map(tableEntry));
    fill(byId("older-list"), finished.slice(RECENT).map(tableEntry));
  }
  // Where several played on this device, no result is its owner's.
  showResults(
    finished.filter(({ id, seat }) => seat !== null && found.every((each) => each.id !== id || each.seat === seat)),
  );
  byId("older").hidden = finished.length <= RECENT;
  byId("my-tables").hidden = !tables.length;
  byId("bring").hidden = tables.length > 0;
  document.title = waiting ? `(${waiting}) ${plainTitle}` : plainTitle;
}

/** A row for each game and rule set. @param {TableSummary[]} tables */
function showResults(tables) {
  /** @param {TableSummary} table */
  const rulesOf = ({ rules }) => rules.join(" · ") || say("Base game");
  /** @param {TableSummary} table */
  const kindOf = (table) => `${table.title} ${rulesOf(table)}`;
  const rows = [...new Set(tables.map(kindOf))].sort().map((kind) => {
    const alike = tables.filter((table) => kindOf(table) === kind);
    const won = alike.filter(({ winners, seat }) => winners.includes(Number(seat))).length;
    const scored = alike.filter(({ scores }) => scores.some((score) => score > 1));
    const best = scored.length ? Math.max(...scored.map(({ scores, seat }) => scores[Number(seat)])) : "–";
    const head = h("th", { scope: "row" }, alike[0].title, h("small", {}, rulesOf(alike[0])));
    return h(
      "tr",
      {},
      head,
      [alike.length, won, best].map((figure) => h("td", {}, String(figure))),
    );
  });
  fill(byId("result-rows"), rows);
  byId("results").hidden = !rows.length;
}

async function showMovingLink() {
  byId("moving-out").hidden = !keyrings.all().length;
  const { parts, draw } = linkField(say("The link to all my tables"), `${(await serverFacts()).url}/#${packedKeys()}`);
  fill(byId("moving-link"), parts);
  if (keyrings.all().length) await draw();
}

/** Also a single table's link, since an app on the home screen has no address bar. @param {string} link */
async function takeIn(link) {
  const table = link.match(/\/t\/[0-9a-f]{16}(#[\w=-]+)?/);
  if (table) return location.assign(table[0]);
  const number = unpackKeys(link);
  if (!number) return toast(say("That link holds no table. Check that it was copied whole."), "refusal");
  byId("moving", HTMLDialogElement).close();
  toast(count("{count} table is now on this device.", "{count} tables are now on this device.", number));
  await showTables();
}

async function arrive() {
  const link = location.hash;
  if (!link.startsWith("#tables=")) return showTables();
  history.replaceState(null, "", location.pathname + location.search);
  await takeIn(link);
}

/** @param {TableSummary} table */
function tableEntry(table) {
  const forget = () => {
    if (!table.over && !confirm(say("Without your personal link you cannot come back to this table. Remove it?")))
      return;
    keyrings.forget(table.id);
    attempt(showTables);
  };
  const label = say("Remove from this list");
  return h(
    "li",
    { class: table.your_turn && "my-turn" },
    link(`/t/${table.id}`, table.game, `${table.title} · ${status(table)}`, join(table.names)),
    h("button", { type: "button", class: "plain", "aria-label": label, title: label, onclick: forget }, icon("close")),
  );
}

/** @param {TableSummary} table */
function status({ over, winners, names, paused, your_turn: mine, to_act: movers }) {
  if (over) return verdict(winners, names);
  if (paused) return say("The table is paused");
  if (mine) return say("Your turn");
  if (movers[0] < 0) return say("Waiting for the real table");
  return say("Waiting for {names}", { names: join(movers.map((seat) => names[seat])) });
}

/** @param {string} href @param {string} game @param {string} title @param {string} detail */
function link(href, game, title, detail) {
  const cover = h("img", { src: `/games/${game}/cover.svg`, alt: "" });
  return h("a", { href }, cover, h("span", {}, h("strong", {}, title), h("small", {}, detail)));
}

async function showPresets() {
  const entries = (await serverFacts()).presets.map((rules) => {
    const title = document.querySelector(`[data-game="${rules.game}"] h3`)?.textContent ?? rules.game;
    const parts = [count("{count} player", "{count} players", rules.players), ...rules.titles];
    return h("li", {}, link(addressOf(rules), rules.game, title, parts.join(" · ")));
  });
  fill(byId("preset-list"), entries);
  byId("presets").hidden = !entries.length;
}

addEventListener("pageshow", ({ persisted }) => persisted && attempt(showTables));
setInterval(() => attempt(showTables, () => {}), REFRESH_EVERY);
addEventListener("hashchange", () => attempt(arrive));
byId("moving").addEventListener("opening", () => attempt(showMovingLink));
onSubmit(byId("moving-in"), () => takeIn(byId("pasted-link", HTMLInputElement).value));
await Promise.all([attempt(arrive), attempt(showPresets)]);
