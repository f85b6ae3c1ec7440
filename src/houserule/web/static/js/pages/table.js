// The table page: takes states from the socket and shows them one after another.

import { Room } from "../board/room.js";
import { showSeats } from "../board/seats.js";
import { byId, fill } from "../dom.js";
import { keyrings, remembered } from "../memory.js";
import { colourBy } from "../pawns.js";
import { lang, say } from "../say.js";
import { Chat } from "../table/chat.js";
import { Connection } from "../table/connection.js";
import { Dock } from "../table/dock.js";
import { offerSeat } from "../table/joining.js";
import { Menu } from "../table/menu.js";
import { notices } from "../table/notices.js";
import { takeOffices } from "../table/offices.js";
import { Recap } from "../table/recap.js";
import { showRemarks } from "../table/remarks.js";
import { soundFor } from "../table/sound.js";
import { Viewers } from "../table/viewers.js";
import { Visit } from "../table/visit.js";
import { welcome } from "../table/welcome.js";
import { attempt, noticeIn, toast } from "../toast.js";

const LONGEST_BACKLOG = 16;
const PUSH_WITHIN = 5000;

const visit = new Visit(byId("table").dataset.table ?? "");
const room = new Room();
const dock = new Dock(room, visit, send);
const viewers = new Viewers(visit, { enter, leave });
const chat = new Chat(visit);
const menu = new Menu(visit);
const recap = new Recap(room, visit, { pause: () => dock.close(), resume: () => shown && display(shown) });
const showTrouble = noticeIn("connection");
const connection = new Connection(visit.table, {
  state: receive,
  chat: (messages) => chat.receive(messages),
  online: (online) => showTrouble(online ? "" : say("The connection is lost. Trying again…")),
  refused,
});

/** @type {{ state: State, at: number }[]} */
const backlog = [];
/** @type {State | undefined} */
let shown;
let showing = false;
/** Whether this tab has asked for a change that it has not yet seen. */
let awaited = false;
let pushTimer = 0;

/** Connect as whoever the visit now is. */
function enter() {
  backlog.length = 0;
  shown = undefined;
  room.busy = true;
  dock.close();
  connection.open(visit.key?.token ?? null, visit.refereed);
}

function leave() {
  connection.close();
  backlog.length = 0;
  dock.close();
  recap.close();
  room.clear();
  chat.clear();
  for (const id of ["question", "latest", "typed-moves", "orders"]) fill(byId(id));
}

/** @param {State} state */
function receive(state) {
  if (viewers.guards(state)) return;
  visit.hosts = state.you.host;
  if (state.chat) greet(state);
  chat.update(state);
  menu.update(state);
  notices.update(state);
  if (backlog.push({ state, at: Date.now() }) > LONGEST_BACKLOG) room.hurry();
  if (!showing) showBacklog();
}

/** What is done once for each connection. @param {State} state */
function greet(state) {
  room.explain(state.table);
  colourBy(state.table.teams);
  welcome(state.table.game);
  const told = remembered(`lang.${visit.table}.${state.seat}`, "en");
  if (state.you.role === "seat" && told.get() !== lang) {
    attempt(() => visit.post("me", { lang }).then(() => told.set(lang)));
  }
  if (state.you.role === "seat" && !state.over) attempt(() => notices.subscribe(visit, state.you.push));
  const prompted = remembered(`invited.${visit.table}`, false, "sessionStorage");
  if (visit.hostKey && keyrings.of(visit.table).invite && !prompted.get()) {
    prompted.set(true);
    if (state.seats.some(({ kind }) => kind === "open")) queueMicrotask(() => byId("invite").click());
  }
}

async function showBacklog() {
  showing = room.busy = true;
  try {
    for (let next = backlog.shift(); next; next = backlog.shift()) await show(next.state, next.at);
  } finally {
    showing = false;
    room.busy = awaited || !shown;
  }
}

/** @param {State} state @param {number} at */
async function show(state, at) {
  const { key } = visit;
  const isOvertaken = () => key !== visit.key;
  const moved = shown && state.log.length !== shown.log.length;
  if (moved && !awaited && !shown?.asked) await room.dwell();
  // After my move, whatever follows happens on the shared board.
  if (moved && awaited && (state.frames.length || !state.asked)) room.board.returnToMain();
  if (moved) await room.playFrames(state, (line) => dock.narrate(line), isOvertaken);
  if (isOvertaken()) return;
  const hadFocus = document.activeElement;
  awaited = false;
  clearTimeout(pushTimer);
  if (shown) soundFor(shown, state);
  shown = state;
  recap.update(state);
  showSeats(state.seats, state, at);
  display(state);
  if (hadFocus && !hadFocus.isConnected) byId("headline").focus({ preventScroll: true });
  if (!backlog.length) viewers.follow(state);
}

/** @param {State} state */
function display(state) {
  room.show(state);
  dock.show(state, viewers.show(state));
  showRemarks(visit, state);
}

/** Send a request that changes the game; the socket brings the result. @param {() => Promise<unknown>} request */
async function send(request) {
  if (awaited) return false;
  if (document.activeElement?.matches("[data-next]")) byId("headline").focus({ preventScroll: true });
  awaited = room.busy = true;
  viewers.moved();
  dock.close();
  const accepted = await attempt(request);
  if (!awaited) return accepted;
  if (accepted) pushTimer = setTimeout(enter, PUSH_WITHIN);
  else if (shown) {
    awaited = room.busy = false;
    dock.show(shown, viewers.show(shown));
  }
  return accepted;
}

/** @param {number} status @param {string} reason @param {string | null} [token] */
async function refused(status, reason, token) {
  if (status !== 401 || !token) return showTrouble(reason);
  if (await visit.drop(token)) toast(reason);
  leave();
  enter();
}

/** A link's token is kept and taken out of the address, which people copy without thinking. */
async function arrive() {
  const [, invitation, token] = location.hash.match(/^#(join=)?([\w.~-]+)/) ?? [];
  /** @type {Key | undefined} */
  let opened;
  const adopt = async () => {
    opened = await visit.adopt(token);
    forgetFragment();
  };
  if (token && !invitation) await attempt(adopt);
  else if (!token && !visit.key) await attempt(() => visit.lookForKeys(), quietly);
  await attempt(() => takeOffices(visit, opened), quietly);
  enter();
  const seated = async () => {
    forgetFragment();
    await attempt(() => takeOffices(visit), quietly);
    enter();
  };
  if (invitation) await attempt(() => offerSeat(visit, token, seated));
}

function quietly() {}

function forgetFragment() {
  history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", () => location.reload());
await arrive();
