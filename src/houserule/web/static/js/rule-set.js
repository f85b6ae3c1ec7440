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
