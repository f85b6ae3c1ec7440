// The front page: this browser's tables, and the operator's rule sets.

import { request, serverFacts } from "../api.js";
import { verdict } from "../board/result.js";
import { byId, fill, h, icon } from "../dom.js";
import { keyrings } from "../memory.js";
import { addressOf } from "../rule-set.js";
import { count, join, say } from "../say.js";
import { attempt } from "../toast.js";

const MOST_TOKENS = 100;
const REFRESH_EVERY = 20_000;
const plainTitle = document.title;

async function showTables() {
  const tokens = keyrings.all().flatMap(([id, { keys }]) => {
    const seats = keys.filter(({ role }) => role === "seat");
    return (seats.length ? seats : keys.slice(0, 1)).map(({ token }) => ({ id, token }));
  });
  const body = { tables: tokens.slice(-MOST_TOKENS) };
  /** @type {TableSummary[]} */
  const found = tokens.length ? (await request("/api/my-tables", { body })).tables : [];
  found.sort(
    (a, b) => Number(b.your_turn) - Number(a.your_turn) || Number(a.over) - Number(b.over) || b.updated - a.updated,
  );
  const tables = found.filter((table, index) => found.findIndex(({ id }) => id === table.id) === index);
  const waiting = tables.filter((table) => table.your_turn).length;
  if (!byId("table-list").querySelector("a:focus")) fill(byId("table-list"), tables.map(tableEntry));
  byId("my-tables").hidden = !tables.length;
  document.title = waiting ? `(${waiting}) ${plainTitle}` : plainTitle;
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
    const settings = Object.entries(rules.settings).map(([id, value]) => `${id} = ${value}`);
    const parts = [count("{count} player", "{count} players", rules.players), ...rules.modules, ...settings];
    return h("li", {}, link(addressOf(rules), rules.game, title, parts.join(" · ")));
  });
  fill(byId("preset-list"), entries);
  byId("presets").hidden = !entries.length;
}

addEventListener("pageshow", ({ persisted }) => persisted && attempt(showTables));
setInterval(() => attempt(showTables, () => {}), REFRESH_EVERY);
await Promise.all([attempt(showTables), attempt(showPresets)]);
