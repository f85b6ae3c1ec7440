// What this browser remembers: preferences, and the tokens of its tables.

/** Stands in where the browser refuses to store anything. @type {Map<string, string>} */
const fallback = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} initial
 * @param {"localStorage" | "sessionStorage"} storage
 */
export function remembered(name, initial, storage = "localStorage") {
  const key = `houserule.${name}`;
  return {
    /** @returns {Value} */
    get() {
      try {
        return JSON.parse(fallback.get(key) ?? window[storage].getItem(key) ?? "");
      } catch {
        return structuredClone(initial);
      }
    },
    /** @param {Value} value */
    set(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        fallback.set(key, JSON.stringify(value));
      }
    },
  };
}

export const myName = remembered("name", "");

/** @typedef {{ keys: Key[], invite?: string, followed?: boolean, linkSeen?: boolean }} Keyring */
const tables = remembered("tables", /** @type {Record<string, Keyring>} */ ({}));

export const keyrings = {
  /** The most recent last. */
  all: () => Object.entries(tables.get()),

  /** @param {string} table @returns {Keyring} */
  of: (table) => tables.get()[table] ?? { keys: [] },

  /** @param {string} table @param {Partial<Keyring>} change */
  update(table, change) {
    const { [table]: before, ...others } = tables.get();
    tables.set({ ...others, [table]: { ...(before ?? { keys: [] }), ...change } });
  },

  /** @param {string} table @param {Key} key */
  add(table, key) {
    const { keys } = this.of(table);
    if (!keys.some(({ token }) => token === key.token)) this.update(table, { keys: [...keys, key] });
  },

  /** @param {string} table @param {string} token */
  drop(table, token) {
    this.update(table, { keys: this.of(table).keys.filter((key) => key.token !== token) });
  },

  /** @param {string} table */
  forget(table) {
    const { [table]: _, ...others } = tables.get();
    tables.set(others);
  },
};
