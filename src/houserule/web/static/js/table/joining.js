// Taking a seat by invitation.

import { byId, fill, h } from "../dom.js";
import { keyrings, myName } from "../memory.js";
import { capitalised, join, say } from "../say.js";
import { onSubmit, toast } from "../toast.js";
import { houseRules } from "./remarks.js";

/** Ask for a name, and call back once a seat is claimed.
 * @param {import("./visit.js").Visit} visit @param {string} token @param {() => Promise<void>} onSeated */
export async function offerSeat(visit, token, onSeated) {
  const { seats, table } = await visit.look();
  const seated = visit.key?.role === "seat";
  const open = [...seats.keys()].filter((seat) => seats[seat].kind === "open");
  if (!open.length) return seated || toast(say("All seats are taken, but you can watch."));

  const dialog = byId("joining", HTMLDialogElement);
  const [name, choice] = [byId("join-name", HTMLInputElement), byId("join-seat", HTMLSelectElement)];
  const names = join(seats.filter(({ kind }) => kind !== "open").map((seat) => seat.name));
  const values = { game: table.title, names };
  fill(byId("join-who"), names ? say("Play {game} with {names}.", values) : say("Be the first at this table."));
  fill(
    byId("join-rules"),
    table.wordings.length > 0 && h("h3", {}, say("House rules at this table")),
    houseRules(table),
  );
  fill(
    choice,
    h("option", { value: "" }, say("Any free seat")),
    open.map((seat) => h("option", { value: seat }, capitalised(seats[seat].role || seats[seat].name))),
  );
  byId("join-seat-field").hidden = open.length < 2;
  if (seated) fill(byId("join-not"), say("Back to my seat"));
  else name.value = myName.get();

  onSubmit(byId("join-form"), async () => {
    const wish = { name: name.value.trim(), seat: choice.value ? Number(choice.value) : undefined };
    const claimed = await visit.post("claim", wish, { token });
    myName.set(wish.name);
    keyrings.update(visit.table, { invite: token });
    await visit.adopt(claimed.token, false);
    dialog.close();
    await onSeated();
  });
  dialog.showModal();
}
