// The replay viewer, which also shows tours: there the steps are the tour's stops.

import { request } from "../api.js";
import { drawChart } from "../board/chart.js";
import { ranking, verdict } from "../board/result.js";
import { Room } from "../board/room.js";
import { showSeats } from "../board/seats.js";
import { all, byId, clamp, download, fill, h, icon } from "../dom.js";
import { remembered } from "../memory.js";
import { colourBy } from "../pawns.js";
import { addressOf, fragmentOf, installedPart } from "../rule-set.js";
import { say } from "../say.js";
import { Seating } from "../seating.js";
import { offerDialog } from "../table/offer.js";
import { attempt, onSubmit } from "../toast.js";

const SHORTEST_STEP = 200;

const id = byId("table").dataset.replay ?? "";
const room = new Room();
const slider = byId("slider", HTMLInputElement);
const viewAs = byId("view-as", HTMLSelectElement);
const captions = all(document, "[data-stop]");

class Viewer {
  #index = 0;
  #requests = 0;
  #playing = false;
  #mover = 0;
  /** @type {(step: number) => void} */
  #moveCursor = () => {};

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.stops = captions.length ? replay.stops : replay.steps;
    slider.max = String(this.stops.length - 1);
    if (!captions.length) this.#moveCursor = drawChart(byId("chart"), replay.steps, (step) => this.jump(step));
  }

  get index() {
    return this.#index;
  }

  /** The seat whose view is shown, or else the one to move. */
  get seatToPlay() {
    return Number(viewAs.value || this.#mover);
  }

  /** A step that the user asked for. @param {number} index */
  jump(index) {
    this.#setPlaying(false);
    return this.#go(index);
  }

  async togglePlaying() {
    this.#setPlaying(!this.#playing);
    if (this.#playing && this.#atEnd) await this.#go(0);
    while (this.#playing && !this.#atEnd) {
      if (!(await this.#go(this.#index + 1))) return;
      const mine = this.#requests;
      await Promise.all([room.dwell(), new Promise((resolve) => setTimeout(resolve, SHORTEST_STEP))]);
      if (mine !== this.#requests) return;
    }
    this.#setPlaying(false);
  }

  get #atEnd() {
    return this.#index === this.stops.length - 1;
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    const control = document.getElementById("play");
    control?.setAttribute("aria-pressed", String(playing));
    control?.replaceChildren(icon(playing ? "pause" : "play"));
  }

  /** Says whether the position was shown, rather than refused or overtaken by a later one. @param {number} wanted */
  async #go(wanted) {
    const index = clamp(wanted, 0, this.stops.length - 1);
    const onward = index === this.#index + 1;
    const mine = ++this.#requests;
    if (captions.length && (index !== this.#index || mine === 1)) viewAs.value = String(this.stops[index].seat ?? "");
    this.#index = index;
    this.#showPosition();
    room.busy = true;
    const fetched = await attempt(async () => {
      const query = { seat: viewAs.value || null };
      /** @type {Scene} */
      const scene = await request(`/api/replays/${id}/frames/${this.stops[index].at}`, { query });
      const overtaken = () => mine !== this.#requests;
      if (onward) await room.playFrames(scene, () => {}, overtaken);
      if (!overtaken()) this.#showScene(scene);
    });
    if (mine === this.#requests) room.busy = false;
    return fetched && mine === this.#requests;
  }

  #showPosition() {
    const index = this.#index;
    const [number, total] = [index, this.stops.length - 1].map((each) => each + Number(captions.length > 0));
    slider.value = String(index);
    fill(byId("position"), say("{number} of {total}", { number, total }));
    captions.forEach((caption, stop) => {
      caption.hidden = stop !== index;
    });
    if (captions.length) room.announce(captions[index].firstElementChild?.textContent ?? "");
    byId("back", HTMLButtonElement).disabled = index === 0;
    byId("next", HTMLButtonElement).disabled = this.#atEnd;
    for (const onward of all(document, "#next-tour")) {
      onward.hidden = !this.#atEnd;
      byId("next").hidden = this.#atEnd;
    }
    this.#moveCursor(index);
    history.replaceState(null, "", `#${number}`);
  }

  /** @param {Scene} scene */
  #showScene(scene) {
    const { names, roles, kept } = this.replay;
    this.#mover = Math.max(scene.to_act[0] ?? 0, 0);
    room.show(scene);
    showSeats(
      names.map((name, seat) => ({ name, role: roles[seat] })),
      scene,
    );
    byId("play-on").hidden = scene.over || kept;
    for (const link of all(document, "#to-editor")) {
      link.hidden = scene.over || kept;
      link.setAttribute("href", `/edit/${this.replay.game}/${id}?at=${this.stops[this.#index].at}`);
    }
    fill(
      byId("extra"),
      kept && h("p", { class: "soft" }, say("The rules have changed since this game, so only its end can be shown.")),
      offerDialog(scene, names),
      scene.over && [h("h3", {}, verdict(scene.winners, names)), ranking(scene, names)],
    );
    for (const link of all(document, "#to-review")) link.hidden = !this.replay.over || kept;
    byId("table").classList.toggle("ended", scene.over);
    if (scene.over) scrollTo(0, 0);
    else room.board.showSubject();
  }
}

/** @param {Viewer} viewer */
function watchControls(viewer) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    first: () => viewer.jump(0),
    back: () => viewer.jump(viewer.index - 1),
    play: () => viewer.togglePlaying(),
    next: () => viewer.jump(viewer.index + 1),
    last: () => viewer.jump(Infinity),
  };
  for (const [name, action] of Object.entries(actions))
    document.getElementById(name)?.addEventListener("click", action);
  slider.addEventListener("change", () => viewer.jump(slider.valueAsNumber));
  viewAs.addEventListener("change", () => viewer.jump(viewer.index));
  document.addEventListener("keydown", ({ key, target, altKey }) => {
    if (altKey || (target instanceof Element && target.closest("input, select, dialog, [role=tab]"))) return;
    if (key === "ArrowLeft") actions.back();
    if (key === "ArrowRight") actions.next();
  });
}

/** @param {Viewer} viewer */
async function offerToPlayOn(viewer) {
  const { players, roles } = viewer.replay;
  const seating = await Seating.load();
  byId("playing-on").addEventListener("opening", () => {
    seating.restore();
    seating.show(players, roles, viewer.seatToPlay);
  });
  onSubmit(byId("play-on-form"), () => seating.start({ replay: id, upto: viewer.stops[viewer.index].at }));
}

async function start() {
  /** @type {Replay} */
  const replay = await request(`/api/replays/${id}`);
  const seats = replay.names.map((name, seat) => h("option", { value: seat }, name));
  fill(viewAs, h("option", { value: "" }, say("Spectator")), seats);
  room.explain(replay);
  colourBy(replay.teams);
  for (const caption of all(document, "[data-stop] .question")) {
    fill(
      caption,
      caption.textContent?.replace(/\bp([1-8])\b/g, (id, number) => replay.names[number - 1] ?? id),
    );
  }
  byId("same-rules", HTMLAnchorElement).href = addressOf(installedPart(replay)) + fragmentOf(replay);
  const save = async () => download(`${replay.game}.txt`, await request(`/api/replays/${id}/record`));
  byId("save-record").addEventListener("click", () => attempt(save));
  const viewer = new Viewer(replay);
  watchControls(viewer);
  await offerToPlayOn(viewer);
  await arrive(viewer);
}

/** At the step in the fragment, or as a link asks: `?at=ENTRY&seat=SEAT&play=1`. @param {Viewer} viewer */
async function arrive(viewer) {
  const query = new URLSearchParams(location.search);
  const seat = Number(query.get("seat") || Number.NaN);
  if (viewer.replay.names[seat]) viewAs.value = String(seat);
  const linked = !location.hash;
  const asked = viewer.stops.findLastIndex(({ at }) => at <= Number(query.get("at")));
  const sighting = remembered("sighting", { replay: "", lines: [""] }, "sessionStorage").get();
  if (sighting.replay === id) {
    const [caption, ...sentences] = sighting.lines;
    byId("extra").before(h("p", { class: "question" }, h("strong", {}, caption), h("small", {}, sentences.join(" "))));
    // From the step before, so that what the rule did plays out and is the news.
    if (linked) await viewer.jump(asked - 1);
  }
  await viewer.jump(linked ? asked : (Number.parseInt(location.hash.slice(1), 10) || 0) - Number(captions.length > 0));
  if (linked && query.get("play") && !byId("play-on").hidden) byId("play-on").click();
}

await attempt(start, (reason) => {
  fill(byId("dock"), h("h2", { id: "headline" }, reason));
  room.busy = false;
});
