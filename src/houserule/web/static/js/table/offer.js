// The one dialog for every game's offers. The picker puts the buttons for `give` and `ask` into it.

import { h } from "../dom.js";
import { capitalised, join, say } from "../say.js";

/** @param {Offer} offer @param {string[]} names */
export function offerDialog(offer, names) {
  /** @param {number[]} seats */
  const list = (seats) => join(seats.map((seat) => names[seat]));
  const parties = { name: names[offer.from], others: list(offer.to) };
  const titles = {
    trade: say("{name} makes an offer to {others}.", parties),
    alliance: say("{name} proposes an alliance to {others}.", parties),
    division: say("{name} proposes how to share with {others}.", parties),
  };
  const columns = [
    offer.kind === "trade" && column(say("{name} gives", parties), offer.give, "give"),
    offer.kind === "trade" && column(say("{name} asks for", parties), offer.ask, "ask"),
    offer.paid.length > 0 && column(say("Paid so far"), offer.paid),
    ...[...new Set(offer.shares.map(({ seat }) => seat))].map((holder) =>
      column(
        typeof holder === "number" ? say("{name} gets", { name: names[holder] }) : say("Not yet shared"),
        offer.shares.filter(({ seat }) => seat === holder),
      ),
    ),
  ];
  return h(
    "div",
    { class: "choices", role: "group", "aria-label": say("Offer") },
    h("strong", {}, titles[offer.kind]),
    columns.some(Boolean) && h("div", { class: "offer" }, columns),
    offer.accepted.length > 0 && h("small", {}, say("Accepted by {names}.", { names: list(offer.accepted) })),
  );
}

/** @param {string} title @param {Item[]} items @param {string} [verb] */
function column(title, items, verb) {
  const entries = items.map(({ label }) => h("li", {}, capitalised(label)));
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("h3", {}, title),
    items.length ? h("ul", {}, entries) : h("small", {}, say("Nothing")),
    verb && h("div", { class: "row", "data-verb": verb }),
  );
}
