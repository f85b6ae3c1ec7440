// The position editor. Its address holds the position: a replay, `at` so many entries, and the edits in the fragment.

import { request, serverFacts } from "../api.js";
import { Room } from "../board/room.js";
import { showSeats } from "../board/seats.js";
import { byId, download, fill, h } from "../dom.js";
import { colourBy } from "../pawns.js";
import { join, lang, say } from "../say.js";
import { Seating } from "../seating.js";
import { attempt, copy, onSubmit } from "../toast.js";
import { Editor } from "../workshop/editor.js";

const id = byId("table").dataset.replay ?? "";
const at = new URLSearchParams(location.search).get("at");
const room = new Room();
const viewAs = byId("view-as", HTMLSelectElement);
const editor = new Editor(room.board.root, byId("editor"), (edit) => change((made) => [...made, edit]));
/** @type {Replay} */
let replay;
/** @type {string[]} */
let edits = [];
let changing = Promise.resolve(true);

/** @param {"scene" | "keep" | "advice"} what @param {string[]} made */
function ask(what, made = edits) {
  const body = { upto: at === null ? null : Number(at), edits: made, seat: viewAs.value ? Number(viewAs.value) : null };
  return request(`/api/positions/${id}/${what}`, { body });
}

/** One after another, so that quick taps all count. @param {(made: string[]) => string[]} next */
function change(next) {
  changing = changing.then(() => attempt(() => show(next(edits))).finally(() => Object.assign(room, { busy: false })));
  return changing;
}

/** @param {string[]} made */
async function show(made) {
  room.busy = true;
  /** @type {Scene & EditWords & { question: string }} */
  const scene = await ask("scene", made);
  edits = made;
  history.replaceState(null, "", `${location.search || "?"}#${edits.join(",").replaceAll(" ", "+")}`);
  room.show(scene);
  showSeats(
    replay.names.map((name, seat) => ({ name, role: replay.roles[seat] })),
    scene,
  );
  editor.offer(scene);
  const movers = join(scene.to_act.map((seat) => replay.names[seat]));
  fill(
    byId("standing"),
    scene.over ? say("The game is over.") : `${say("{name} to move", { name: movers })}. ${scene.question}`,
  );
  fill(byId("advice"));
  byId("undo").hidden = !edits.length;
  byId("uses").hidden = scene.over;
}

/** The position as a replay of its own. @returns {Promise<string>} */
async function kept() {
  await changing;
  return (await ask("keep")).replay;
}

async function advise() {
  fill(byId("advice"), say("The bot is thinking…"));
  const asked = edits;
  /** @type {{ seat: number, moves: { text: string, chance: number }[] }} */
  const { seat, moves } = await ask("advice").finally(() => fill(byId("advice")));
  if (asked !== edits) return;
  const lines = moves.map(({ text, chance }) =>
    h("li", {}, `${text} · ${chance.toLocaleString(lang, { style: "percent" })}`),
  );
  fill(
    byId("advice"),
    h("strong", {}, say("The best moves for {name}, with the chance to win:", { name: replay.names[seat] })),
    h("ol", {}, lines),
  );
}

async function start() {
  replay = await request(`/api/replays/${id}`);
  fill(
    viewAs,
    replay.names.map((name, seat) => h("option", { value: seat }, name)),
    h("option", { value: "" }, say("Spectator")),
  );
  room.explain(replay);
  colourBy(replay.teams);
  const seating = await Seating.load();
  byId("playing-on").addEventListener("opening", () => {
    seating.restore();
    seating.show(replay.players, replay.roles, Number(viewAs.value));
  });
  onSubmit(byId("play-on-form"), async () => seating.start({ replay: await kept() }));
  /** @type {Record<string, () => unknown>} */
  const actions = {
    undo: () => change((made) => made.slice(0, -1)),
    best: advise,
    "to-lab": async () => location.assign(`/lab/${replay.game}?replay=${await kept()}`),
    share: async () => copy(`${(await serverFacts()).url.replace(/\/$/, "")}/edit/${replay.game}/${await kept()}`),
    "save-record": async () => download(`${replay.game}.txt`, await request(`/api/replays/${await kept()}/record`)),
  };
  for (const [name, action] of Object.entries(actions)) byId(name).addEventListener("click", () => attempt(action));
  viewAs.addEventListener("change", () => change((made) => made));
  const linked = location.hash.slice(1).replaceAll("+", " ").split(",").filter(Boolean);
  if (!(await change(() => linked))) await change(() => []);
}

await attempt(start, (reason) => {
  fill(byId("dock"), h("h2", { id: "headline" }, reason));
  room.busy = false;
});
