// A rule set in an address: /new/GAME?players=3&modules=a,b&set.some-bonus=3

const SETTING = "set.";

/** @param {RuleSet} rules */
export function addressOf({ game, players, modules, settings }, page = "new") {
  const query = new URLSearchParams({ players: String(players) });
  if (modules.length) query.set("modules", modules.join(","));
  for (const [id, value] of Object.entries(settings)) query.set(SETTING + id, String(value));
  return `/${page}/${game}?${String(query).replaceAll("%2C", ",")}`;
}

/** @param {string} search @returns {Omit<RuleSet, "game">} */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const settings = [...query].filter(([name]) => name.startsWith(SETTING));
  return {
    players: Number(query.get("players")),
    modules: (query.get("modules") ?? "").split(",").filter(Boolean),
    settings: Object.fromEntries(settings.map(([name, value]) => [name.slice(SETTING.length), value])),
  };
}

/** House rules travel in the fragment, which no server's log sees. @param {{ house_rules?: string[] }} rules */
export function fragmentOf({ house_rules: texts = [] }) {
  const codes = texts.map((text) => btoa(String.fromCharCode(...new TextEncoder().encode(text))));
  return codes.length ? `#rule=${codes.join(".").replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}` : "";
}

/** The files in this page's fragment. @returns {Blob[]} */
export function readFragment() {
  const codes = location.hash.match(/^#rule=([\w.-]+)/)?.[1].split(".") ?? [];
  return codes.filter(Boolean).map((code) => new Blob([bytesOf(code.length % 4 === 1 ? code.slice(0, -1) : code)]));
}

/** @param {string} code in URL-safe base64 */
export function bytesOf(code) {
  return Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
}

/** A game's rules without the house rules that came with it. @param {RuleSet & { wordings?: Wording[] }} rules */
export function installedPart({ wordings = [], ...rules }) {
  /** @param {string} id of a module or a setting */
  const isInstalled = (id) => !wordings.some((rule) => rule.id === id.split(".")[0]);
  const settings = Object.entries(rules.settings).filter(([id]) => isInstalled(id));
  return { ...rules, modules: rules.modules.filter(isInstalled), settings: Object.fromEntries(settings) };
}
