// The dialog with the invitation and the other links to a table.

import { serverFacts } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { linkField } from "../link-field.js";
import { keyrings } from "../memory.js";
import { say } from "../say.js";
import { attempt } from "../toast.js";

/** @param {import("./visit.js").Visit} visit @param {State} state @param {boolean} own open at the personal link */
export async function showLinks(visit, state, own = false) {
  fill(byId("link-list"));
  const site = new URL((await serverFacts()).url);
  const base = `${site.href.replace(/\/$/, "")}/t/${visit.table}`;
  const free = state.seats.some(({ kind }) => kind === "open");
  const host = visit.hostKey;
  const invitation = !own && free && (host || state.you.can_invite) && (await workingInvitation(visit));
  const renew = async () => {
    keyrings.update(visit.table, { invite: (await visit.post("invite", {}, host)).token });
    await showLinks(visit, state);
  };
  const others = visit.keys.filter((key) => key.token !== visit.key?.token && (key.shared || key.role !== "seat"));
  const held = visit.key ? [visit.key, ...others] : others;
  const entries = [
    invitation &&
      entry(
        say("Invite your friends"),
        say("Send this one link to all of them, or let them scan it. Each takes a seat with just a name."),
        `${base}#join=${invitation}`,
      ),
    ...held.map((key) => keyEntry(key, state, `${base}#${key.token}`)),
    entry(say("Link for spectators"), say("It shows only what everyone may see."), base),
  ].filter((each) => each instanceof HTMLDetailsElement);
  entries[0].open = true;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(site.hostname);
  const warning = say(
    "These links work only on this computer. To reach other devices, start houserule with {option}.",
    {
      option: "--host 0.0.0.0",
    },
  );
  const renewal =
    invitation && host && button(say("Make a new invitation, and void the old one"), () => attempt(renew));
  fill(byId("link-list"), local && h("p", { class: "notice" }, warning), entries, renewal);
}

/** The one that this device holds may have been voided since. @param {import("./visit.js").Visit} visit */
async function workingInvitation(visit) {
  const { token } = await visit.post("invitation", { token: keyrings.of(visit.table).invite }, visit.hostKey);
  keyrings.update(visit.table, { invite: token });
  return token;
}

/** @param {Key} key @param {State} state @param {string} link */
function keyEntry({ role, seat }, state, link) {
  if (role === "referee") return entry(say("The referee's link"), say("It shows every secret of the game."), link);
  if (seat === null) return entry(say("The host's link"), say("Whoever has it can hand seats on."), link);
  return entry(
    say("Personal link of {name}", { name: state.seats[seat].name }),
    say("Open it on another device to play this seat there. Keep it to yourself."),
    link,
  );
}

/** @param {string} title @param {string} help @param {string} link */
function entry(title, help, link) {
  const { parts, draw } = linkField(title, link);
  return h(
    "details",
    { name: "link", ontoggle: draw },
    h("summary", {}, title),
    h("div", {}, h("p", { class: "soft" }, help), parts),
  );
}
