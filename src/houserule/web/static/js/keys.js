// The tokens that this browser holds: what each one is, and how they follow their players into a rematch.

import { Refusal, request } from "./api.js";
import { keyrings } from "./memory.js";

export const NO_LOG = { since: 1e9 };
const AT_ONCE = 100;

/** Ask the server what a token is. @param {string} table @param {string} token @returns {Promise<Key>} */
export async function identify(table, token) {
  const path = `/api/tables/${table}`;
  const { seat } = await request(path, { token, query: NO_LOG });
  // Only the page's form of the state, which is far larger, tells a host from a referee.
  const role = seat === null ? (await request(path, { token, query: { ...NO_LOG, page: 1 } })).you.role : "seat";
  return { token, role, seat };
}

/** The same tokens work in a rematch, though perhaps for other seats. @param {string} table @param {string} rematch */
export async function carryKeys(table, rematch) {
  for (const key of keyrings.of(table).keys) {
    try {
      keyrings.add(rematch, { ...key, ...(await identify(rematch, key.token)) });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 401) throw error;
    }
  }
  keyrings.update(table, { followed: true });
}

/** This browser's tables, once for each seat that it holds, with the rematches that others began meanwhile.
 * @returns {Promise<TableSummary[]>} */
export async function myTables() {
  const held = keyrings.all().flatMap(([id, { keys }]) => {
    const seats = keys.filter(({ role }) => role === "seat");
    return (seats.length ? seats : keys.slice(0, 1)).map(({ token }) => ({ id, token }));
  });
  /** @type {TableSummary[]} */
  const found = [];
  for (let from = 0; from < held.length; from += AT_ONCE) {
    found.push(...(await request("/api/my-tables", { body: { tables: held.slice(from, from + AT_ONCE) } })).tables);
  }
  const ahead = found.filter(({ id, rematch }) => rematch && !keyrings.of(id).followed);
  for (const { id, rematch } of ahead) await carryKeys(id, String(rematch));
  return ahead.length ? myTables() : found;
}

/** Every key of this browser, as a link's fragment. A seat's number (after s if shared) or an office's initial leads each. */
export function packedKeys() {
  /** @param {Key} key */
  const packed = ({ token, role, seat, shared }) => `${shared ? "s" : ""}${seat ?? role[0]}${token}`;
  return `tables=${keyrings
    .all()
    .map(([id, { keys }]) => [id, ...keys.map(packed)].join("."))
    .join("~")}`;
}

/** Keep the keys in such a link, and say how many tables it had. @param {string} link */
export function unpackKeys(link) {
  const tables = link.split("#tables=")[1]?.match(/[0-9a-f]{16}(\.s?[0-7hr][\w-]+)+/g) ?? [];
  for (const [id, ...keys] of tables.map((each) => each.split("."))) {
    for (const packed of keys) {
      const [shared, key] = [packed[0] === "s", packed.replace(/^s/, "")];
      const role = key[0] === "h" ? "host" : key[0] === "r" ? "referee" : "seat";
      keyrings.add(id, {
        token: key.slice(1),
        role,
        seat: role === "seat" ? Number(key[0]) : null,
        shared,
        linked: true,
      });
    }
  }
  return tables.length;
}
