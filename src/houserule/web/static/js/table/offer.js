// The one dialog for every game's offers, alliances and divisions. It makes the buttons for the verbs in its `data-verbs`.

import { h } from "../dom.js";
import { capitalised, join, say } from "../say.js";

/** @typedef {{ label?: string, votes: number[] }} Count */
/** @typedef {{ houses?: Item[], ballots?: (Count & { seat: number })[], totals?: Count[] }} Tally */

const VERBS = "give ask remove pay share";

// A longer list starts folded, or it would hide that there are others.
const MOST_UNFOLDED = 8;

/** What is unfolded stays so while the dialog is drawn anew after each move. @type {Map<string, boolean>} */
const unfolded = new Map();

/** A replay shows it too, with nothing to choose.
 * @param {Scene & Partial<State>} scene @param {string[]} names @param {(move: string) => unknown} play */
export function offerDialog({ offer, options = [], asked }, names, play = () => {}) {
  if (!offer) return null;
  /** @param {number[]} some */
  const list = (some) => join(some.map((seat) => names[seat]));
  const parties = { name: names[offer.from], others: list(offer.to) };
  const titles = {
    trade: say("{name} makes an offer to {others}.", parties),
    alliance: say("{name} proposes an alliance to {others}.", parties),
    vote: say("The vote so far"),
    division: say("{name} proposes how to share with {others}.", parties),
  };
  const dialog = new Dialog(options, play);
  return h(
    "div",
    { class: "offer", role: "group", "aria-label": say("Offer"), "data-verbs": VERBS },
    (!asked || offer.kind === "division") && h("strong", {}, titles[offer.kind]),
    offer.warning && h("p", { class: "warning", role: "note" }, offer.warning),
    offer.kind === "trade" && [
      h(
        "div",
        { class: "sides" },
        dialog.side(say("{name} gives", parties), offer.give),
        dialog.side(say("{name} asks for", parties), offer.ask),
        offer.paid.length > 0 && dialog.side(say("Paid so far"), offer.paid),
      ),
      dialog.stock("pay", say("Hand over")),
      dialog.stock("give", say("Add something to give")),
      dialog.stock("ask", say("Add something to ask for")),
      offer.withheld && withheld(offer.withheld),
    ],
    offer.shares.length > 0 &&
      h(
        "ul",
        { class: "shares" },
        offer.shares.map((item) => dialog.share(item, names)),
      ),
    offer.kind === "vote" && tally(offer, names),
    offer.accepted.length > 0 && h("small", {}, say("Accepted by {names}.", { names: list(offer.accepted) })),
  );
}

class Dialog {
  #options;
  #play;

  /** @param {Option[]} options @param {(move: string) => unknown} play */
  constructor(options, play) {
    this.#options = options;
    this.#play = play;
  }

  /** @param {string} title @param {Item[]} items */
  side(title, items) {
    const entries = items.map((item) =>
      h("li", { class: item.reason && "lacking" }, described(item), this.#remover(item)),
    );
    return h(
      "div",
      { role: "group", "aria-label": title },
      h("h3", {}, title),
      items.length ? h("ul", {}, entries) : h("small", {}, say("Nothing")),
    );
  }

  /** The things that a verb can add. @param {string} verb @param {string} title */
  stock(verb, title) {
    const buttons = this.#options
      .filter(({ words }) => words[0] === verb)
      .map(({ move, labels, hint }) => this.#button(move, described({ label: labels[1], worth: hint })));
    const open = verb === "pay" || (verb === "give" && buttons.length <= MOST_UNFOLDED);
    return buttons.length > 0 && folder(verb, title, h("div", { class: "stock" }, buttons), open);
  }

  /** An item at stake, with who gets it or could. @param {Item} item @param {string[]} names */
  share(item, names) {
    const takers = names.map((name, seat) => {
      if (seat === item.seat) return h("span", { class: "taker" }, name, this.#remover(item));
      const move = `share ${item.id} p${seat + 1}`;
      return this.#has(move) && this.#button(move, name, say("{item} to {name}", { item: item.label, name }));
    });
    const shown = takers.some(Boolean) ? takers : h("small", {}, say("Not yet shared"));
    return h("li", {}, described(item), h("div", { class: "takers" }, shown));
  }

  /** @param {Item} item */
  #remover({ id, label }) {
    return this.#has(`remove ${id}`) && this.#button(`remove ${id}`, "×", say("Take out {item}", { item: label }));
  }

  /** @param {string} wanted */
  #has(wanted) {
    return this.#options.some(({ move }) => move === wanted);
  }

  /** @param {string} move @param {Child} content @param {string} [name] where the content is no name for it */
  #button(move, content, name) {
    const onclick = () => this.#play(move);
    return h("button", { type: "button", "data-next": move, "data-sends": true, "aria-label": name, onclick }, content);
  }
}

/** @param {Pick<Item, "label" | "worth" | "reason">} item */
function described({ label, worth, reason }) {
  return h(
    "span",
    { class: "item" },
    capitalised(label),
    worth && h("small", {}, worth),
    reason && h("em", {}, reason),
  );
}

/** Each voter's votes and ballot, and the totals. @param {Offer & Tally} vote @param {string[]} names */
function tally({ houses = [], ballots = [], totals = [] }, names) {
  /** @param {string} head @param {number[]} votes @param {string} ballot */
  const row = (head, votes, ballot) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, head),
      [...votes, ballot].map((cell) => h("td", {}, String(cell))),
    );
  const heads = houses.map(({ label }) => h("th", { scope: "col" }, label));
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td", {}), heads, h("td", {}))),
    h(
      "tbody",
      {},
      ballots.map(({ seat, votes, label }) => row(names[seat], votes, label ?? "…")),
    ),
    h(
      "tfoot",
      {},
      totals.map(({ label, votes }) => row(label ?? "", votes, "")),
    ),
  );
}

/** What cannot be given, by its reason. @param {Item[]} items */
function withheld(items) {
  const rows = [...new Set(items.map(({ reason }) => reason))].flatMap((reason) => [
    h("dt", {}, capitalised(join(items.filter((item) => item.reason === reason).map(({ label }) => label)))),
    h("dd", {}, reason),
  ]);
  return folder("withheld", say("What you cannot give, and why"), h("dl", {}, rows));
}

/** @param {string} key @param {string} title @param {HTMLElement} content */
function folder(key, title, content, openAtFirst = false) {
  const details = h("details", { open: unfolded.get(key) ?? openAtFirst }, h("summary", {}, title), content);
  details.addEventListener("toggle", () => unfolded.set(key, details.hasAttribute("open")));
  return details;
}
