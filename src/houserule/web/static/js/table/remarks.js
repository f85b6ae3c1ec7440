// What stays in sight beside the game: who sees what, standing orders, and how not to lose one's seat.

import { button, byId, fill, h, icon } from "../dom.js";
import { keyrings } from "../memory.js";
import { capitalised, join, say } from "../say.js";
import { attempt } from "../toast.js";

/** @param {import("./visit.js").Visit} visit @param {State} state */
export function showRemarks(visit, state) {
  const { you, seats, over } = state;
  fill(byId("remarks"), ...remarks(state).map((remark) => remark && h("li", {}, remark)));
  fill(byId("own-rule-list"), houseRules(state.table));
  byId("own-rules").hidden = !state.table.wordings.length;
  fill(byId("orders"), !over && standingOrders(visit, you));
  byId("way-back").hidden = you.role !== "spectator" || over || !seats.some(({ kind }) => kind === "human");
  const inCompany = seats.filter(({ kind }) => kind !== "bot").length > 1;
  const isNew = you.role === "seat" && !visit.key?.shared && !visit.key?.linked && !keyrings.of(visit.table).linkSeen;
  byId("keep-link").hidden = !(isNew && inCompany && !over);
  byId("keep-link").onclick = ({ target }) => {
    if (!(target instanceof Element && target.closest("button"))) return;
    keyrings.update(visit.table, { linkSeen: true });
    byId("keep-link").hidden = true;
  };
  byId("undelivered").hidden = !you.undelivered.length;
}

/** The wording of the rules that came with the table. @param {State["table"]} table */
export function houseRules(table) {
  return table.wordings.map(({ title, wording }) => h("p", {}, h("strong", {}, title), ` ${wording.join(" ")}`));
}

/** @param {State} state */
function remarks({ table, you, seats }) {
  const names = join(table.referee_seats.map((seat) => seats[seat].name));
  return [
    (you.role === "spectator" || you.role === "host") && say("You are watching."),
    table.referee && !names && say("This table has a referee, who sees everything."),
    names && say("The referee also plays, as {names}, and sees only that seat's secrets.", { names }),
    table.uploaded && table.secrets && say("This game began from a record. Whoever supplied it may know its secrets."),
  ];
}

/** @param {import("./visit.js").Visit} visit @param {State["you"]} you */
function standingOrders(visit, { standing, windows }) {
  const orders = windows.filter(({ id }) => standing.includes(id));
  const chips = orders.map(({ id, title }) => {
    const end = () => attempt(() => visit.post("me", { standing: standing.filter((each) => each !== id) }));
    const chip = button(capitalised(title), end);
    chip.setAttribute("aria-label", say("{question}: ask me again", { question: capitalised(title) }));
    chip.append(icon("close"));
    return chip;
  });
  return chips.length > 0 && [h("span", {}, say("You always pass in:")), ...chips];
}
