// "My box": a game's data files as tables. Whatever differs from the shipped values becomes the rule's corrections.

import { byId, fill, h } from "../dom.js";
import { capitalised } from "../say.js";
import { put } from "./fields.js";

/** @param {unknown} value @returns {value is Data} */
const isTable = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
/** @param {unknown} value @returns {value is Data[]} */
const hasIds = (value) => Array.isArray(value) && value.length > 0 && value.every((entry) => entry?.id);
/** @param {unknown} value */
const isAmounts = (value) => isTable(value) && Object.values(value).every(Number.isInteger);
/** Whether it fits in one field. @param {unknown} value */
const isCell = (value) => (Array.isArray(value) ? value : [value]).every((each) => typeof each !== "object");
/** @type {Record<string, string>} */
const headings = JSON.parse(byId("box-files").dataset.headings ?? "{}");
/** @param {string} key */
const spoken = (key) => headings[key] ?? capitalised(key);

/** The shipped values under a rule's corrections, as the server lays them. @param {any} shipped @param {any} given @returns {any} */
function corrected(shipped, given) {
  if (hasIds(shipped) && Array.isArray(given)) {
    return shipped.map((entry) =>
      corrected(
        entry,
        given.find((other) => other?.id === entry.id),
      ),
    );
  }
  if (!isTable(shipped) || !isTable(given)) return structuredClone(given ?? shipped);
  return Object.fromEntries(
    Object.keys({ ...shipped, ...given }).map((key) => [key, corrected(shipped[key], given[key])]),
  );
}

/** The least that must be corrected to get from one to the other. @param {any} shipped @param {any} mine @returns {any} */
function difference(shipped, mine) {
  if (JSON.stringify(shipped) === JSON.stringify(mine)) return undefined;
  if (hasIds(shipped)) {
    return shipped.flatMap((entry, at) => {
      const changes = difference(entry, mine[at]);
      return changes ? [{ id: entry.id, ...changes }] : [];
    });
  }
  // A cost that names something new is given whole.
  if (!isTable(shipped) || (isAmounts(mine) && Object.keys(mine).some((key) => !(key in shipped)))) return mine;
  const changes = Object.keys(mine).map((key) => [key, difference(shipped[key], mine[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

/** @param {any} value */
function written(value) {
  return (isTable(value) ? Object.entries(value).map((pair) => pair.join(" ")) : [value].flat()).join(", ");
}

/** Text as a value of the same shape as another. What is no number stays text, for the server to name.
 * @param {string} text @param {any} like @returns {any} */
function read(text, like) {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  if (Array.isArray(like)) return items.map((item) => read(item, like[0] ?? ""));
  if (!isTable(like))
    return typeof like === "number" && text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
  const amounts = items.map((item) => [
    item.replace(/[-\d\s:=]+$|^[\d\s]+/g, "").toLowerCase(),
    Number(item.match(/-?\d+/) ?? 1),
  ]);
  return Object.fromEntries([...Object.keys(like).map((key) => [key, 0]), ...amounts]);
}

class DataFile {
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** A part that is drawn when it is first opened. @param {string} title @param {any} shipped @param {any} mine */
  section(title, shipped, mine) {
    const content = h("div");
    const differs = difference(shipped, mine) !== undefined;
    const details = h("details", { open: differs }, h("summary", {}, title), content);
    details.addEventListener("toggle", () => fill(content, ...this.#content(title, shipped, mine)), { once: true });
    return details;
  }

  /** @param {string} title @param {any} shipped @param {any} mine @returns {Child[]} */
  #content(title, shipped, mine) {
    const keys = Object.keys(shipped);
    if (keys.length === 1 && !isCell(shipped[keys[0]])) return this.#content(title, shipped[keys[0]], mine[keys[0]]);
    const nameOf = (/** @type {string} */ key) =>
      shipped[key]?.name ?? spoken(shipped[key]?.id ?? (Array.isArray(shipped) ? String(Number(key) + 1) : key));
    const fitsCell = (/** @type {unknown} */ value) => isCell(value) || isAmounts(value);
    const isRow = (/** @type {unknown} */ value) => isTable(value) && Object.values(value).every(fitsCell);
    if (keys.length > 1 && keys.every((key) => isRow(shipped[key]))) {
      const columns = [...new Set(keys.flatMap((key) => Object.keys(shipped[key])))].filter((key) => key !== "id");
      // A table of unlike things would be mostly holes.
      const filled = keys.reduce((sum, key) => sum + Object.keys(shipped[key]).length, 0);
      if (Array.isArray(shipped) || 3 * filled > keys.length * columns.length) {
        const cells = (/** @type {string} */ key) =>
          columns.map(
            (column) =>
              column in shipped[key] &&
              this.#field(`${nameOf(key)}: ${spoken(column)}`, shipped[key], mine[key], column),
          );
        return [
          table(
            title,
            columns.map(spoken),
            keys.map((key) => [nameOf(key), cells(key)]),
          ),
        ];
      }
    }
    const cells = keys.filter((key) => isCell(shipped[key]) && key !== "id");
    const parts = keys.filter((key) => !isCell(shipped[key]));
    return [
      cells.length > 0 &&
        table(
          title,
          [],
          cells.map((key) => [nameOf(key), [this.#field(nameOf(key), shipped, mine, key)]]),
        ),
      parts.map((key) => this.section(nameOf(key), shipped[key], mine[key])),
    ];
  }

  /** @param {string} label @param {Data} shipped @param {Data} mine @param {string} key */
  #field(label, shipped, mine, key) {
    const like = shipped[key];
    const type = { boolean: "checkbox", number: "number" }[String(typeof like)] ?? "text";
    const input = h("input", {
      type,
      "aria-label": label,
      step: "any",
      value: written(mine[key]),
      checked: mine[key] === true,
    });
    const mark = () => input.classList.toggle("changed", difference(like, mine[key]) !== undefined);
    input.addEventListener("input", () => {
      mine[key] = type === "checkbox" ? input.checked : read(input.value, like);
      mark();
      this.#changed();
    });
    mark();
    return input;
  }
}

/** @param {string} title @param {string[]} columns @param {[string, Child[]][]} rows */
function table(title, columns, rows) {
  const head =
    columns.length > 0 &&
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    );
  const body = rows.map(([name, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("div", { class: "sideways" }, h("table", { "aria-label": title }, head, h("tbody", {}, body)));
}

/** @param {Record<string, Data>} files as shipped @param {Data} rule @param {() => void} changed */
export function boxFiles(files, rule, changed) {
  return Object.entries(files).map(([name, shipped]) => {
    const mine = corrected(shipped, rule[name]);
    const file = new DataFile(() => {
      put(rule, name, structuredClone(difference(shipped, mine)));
      changed();
    });
    return file.section(spoken(name), shipped, mine);
  });
}
