// One person as player, host and referee. The server is told, so that it holds on any of their devices.

import { button, byId, fill } from "../dom.js";
import { say } from "../say.js";

/**
 * Join the offices that this device holds to its seat. A seat that came by a link may be a friend's, so it gains
 * none unasked.
 * @param {import("./visit.js").Visit} visit @param {Key} [opened] the key of the link that has just been opened
 */
export async function takeOffices(visit, opened) {
  const own = visit.key;
  if (own?.role !== "seat") return;
  const isMine = !own.linked || (opened && opened.role !== "seat");
  const host = visit.keys.findLast(({ role }) => role === "host");
  if (host && !host.united && isMine) {
    await visit.post("unite", { token: host.token });
    visit.mark(host, { united: true });
  }
  const referee = visit.keys.findLast(({ role }) => role === "referee");
  if (!referee || own.united) return;
  const seats = own.shared ? visit.sharedKeys : [own];
  const chosen = isMine && !own.shared ? own : await askWhereTheRefereePlays(visit, seats);
  if (chosen) await visit.post("unite", { token: referee.token }, chosen);
  for (const key of seats) visit.mark(key, { united: true });
  if (!chosen && own.shared) visit.become(referee);
}

/** @param {import("./visit.js").Visit} visit @param {Key[]} keys @returns {Promise<Key | undefined>} */
async function askWhereTheRefereePlays(visit, keys) {
  /** @type {State} */
  const { seats, table } = await visit.look();
  if (table.referee_seats.length) return keys.find(({ seat }) => table.referee_seats.includes(Number(seat)));
  const dialog = byId("refereeing", HTMLDialogElement);
  return new Promise((resolve) => {
    /** @param {string} label @param {Key} [key] */
    const answer = (label, key) =>
      button(label, () => {
        resolve(key);
        dialog.close();
      });
    const asPlayer = keys.map((key) => answer(say("Yes, as {name}", { name: seats[Number(key.seat)].name }), key));
    fill(byId("referee-answers"), asPlayer, answer(say("No, I only referee")));
    dialog.onclose = () => resolve(undefined);
    dialog.showModal();
  });
}
