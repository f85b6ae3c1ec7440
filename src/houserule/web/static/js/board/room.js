// What the table and the replay viewer share: the board, the log, the seats, and the pace of showing them.

import { all, byId, fill, h } from "../dom.js";
import { remembered } from "../memory.js";
import { addressOf, installedPart } from "../rule-set.js";
import { Board } from "./board.js";
import { showNews } from "./news.js";

/** @type {Record<string, number>} */
const PAUSE_MS = { slow: 1800, normal: 950, quick: 400, instant: 0 };
const LONGEST_ANIMATION = 4000;
const MOST_ANNOUNCED = 12;
const pace = remembered("pace", "normal");

export class Room {
  board = new Board(byId("board"));
  #main = byId("table");
  /** @type {string[]} */
  #lines = [];
  #news = 0;
  /** @type {Set<string>} Sentences that only say that a move was made. */
  #routine = new Set();
  #shownAt = 0;
  #wake = () => {};
  /** Log lines from this one on are marked as news. Unless set, they are the last to arrive. */
  newsFrom = /** @type {number | undefined} */ (undefined);
  /** While true, nothing pauses. */
  #hurried = false;

  constructor() {
    const select = byId("pace", HTMLSelectElement);
    select.value = pace.get();
    select.addEventListener("change", () => pace.set(select.value));
    watchTabs();
  }

  /** @param {boolean} busy */
  set busy(busy) {
    this.#main.setAttribute("aria-busy", String(busy));
    if (!busy) this.#hurried = false;
  }

  /** @param {"mine" | "others" | "over"} turn */
  set turn(turn) {
    this.#main.dataset.turn = turn;
  }

  /** Skip the pauses until the room is next at rest. */
  hurry() {
    this.#hurried = true;
    this.#wake();
  }

  /** Wait until what is shown has been there long enough to take in. */
  async dwell() {
    const pause = PAUSE_MS[pace.get()];
    if (!pause || this.#hurried || document.hidden) return;
    // An animation is cut short only at the quick pace.
    const animated = pause < PAUSE_MS.normal ? 0 : Math.min(this.#animationTime(), LONGEST_ANIMATION);
    const left = this.#shownAt + Math.max(pause, animated) - performance.now();
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, left);
    });
  }

  /** Show the moments inside a move, one by one.
   * @param {Scene} scene @param {(line: string) => void} onMoment @param {() => boolean} isOvertaken */
  async playFrames({ frames, log }, onMoment, isOvertaken) {
    for (const frame of frames) {
      if (isOvertaken() || this.#hurried || document.hidden || !PAUSE_MS[pace.get()]) return;
      this.#show(frame.panels, log.slice(0, frame.log_length));
      onMoment(log[frame.log_length - 1] ?? "");
      if (!isReading()) this.board.showSubject();
      await this.dwell();
    }
  }

  /** @param {Scene} scene with its whole log */
  show({ panels, log, describe, routine = [] }) {
    for (const line of routine) this.#routine.add(line);
    this.#show(panels, log);
    fill(byId("words"), ...describe.map((line) => h("li", {}, line)));
  }

  /** Leave nothing of a seat's view on the page. */
  clear() {
    this.newsFrom = undefined;
    this.#show([], []);
    for (const id of ["words", "announcer", "extra"]) fill(byId(id));
  }

  /** Say something to a screen reader. @param {string[]} sentences */
  announce(...sentences) {
    const announcer = byId("announcer");
    announcer.append(...sentences.map((sentence) => h("p", {}, sentence)));
    while (announcer.childElementCount > 2 * MOST_ANNOUNCED) announcer.firstElementChild?.remove();
  }

  /** Put the modules and settings in force into "How to play". @param {RuleSet & { wordings?: Wording[] }} rules */
  explain(rules) {
    const { players, modules, settings, wordings = [] } = rules;
    const known = all(byId("help"), "[data-module]").map(({ dataset }) => dataset.module);
    const own = wordings.filter(({ id }) => !known.includes(id));
    /** @param {Wording} rule */
    const worded = ({ title, wording }) => [h("h3", {}, title), ...wording.map((sentence) => h("p", {}, sentence))];
    fill(byId("help-rules"), own.flatMap(worded));
    byId("help-rules").hidden = !own.length;
    for (const steps of all(byId("help"), `[data-players="${players}"]`)) {
      steps.hidden = false;
      byId("usual-steps").hidden = true;
    }
    byId("full-rules", HTMLAnchorElement).href = addressOf(installedPart(rules), "games");
    for (const part of all(byId("help"), "[data-module]")) part.hidden = !modules.includes(part.dataset.module ?? "");
    for (const part of all(byId("help"), "[data-setting]")) {
      const value = String(settings[part.dataset.setting ?? ""] ?? part.dataset.default);
      part.hidden = value === part.dataset.default;
      const labels = JSON.parse(part.dataset.labels ?? "{}");
      const words = value.split(",").map((word) => labels[word] ?? word);
      fill(all(part, "span")[0], words.join(", "));
    }
  }

  /** When the drawing's CSS animations end, the endless ones aside. */
  #animationTime() {
    const animations = this.board.root.getAnimations({ subtree: true });
    const ends = animations.map(({ effect }) => Number(effect?.getComputedTiming().endTime));
    return Math.max(0, ...ends.filter(Number.isFinite));
  }

  /** @param {Panel[]} panels @param {string[]} lines */
  #show(panels, lines) {
    this.board.show(panels);
    if (this.#lines.length) this.#shownAt = performance.now();
    let kept = 0;
    while (kept < lines.length && lines[kept] === this.#lines[kept]) kept++;
    if (kept === lines.length && kept === this.#lines.length) return this.#showNews();
    if (this.#lines.length) this.announce(...lines.slice(kept).slice(-MOST_ANNOUNCED));
    this.#news = this.newsFrom ?? (kept ? Math.min(kept, lines.length - 1) : Math.max(lines.length - 2, 0));
    this.#showLog(lines, kept, this.#news);
    this.#lines = lines;
    this.#showNews();
  }

  /** If only routine has happened since, what came before it is still the news. */
  #showNews() {
    /** @param {string} line */
    const tells = (line) => !this.#routine.has(line);
    const news = this.#lines.slice(this.#news).filter(tells);
    showNews(news.length || this.#news >= this.#lines.length ? news : this.#lines.filter(tells).slice(-1));
  }

  /** @param {string[]} lines @param {number} kept @param {number} news */
  #showLog(lines, kept, news) {
    const list = byId("log");
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    for (const line of lines.slice(kept)) list.append(h("li", {}, line));
    // Routine is of interest only until something else happens.
    const latest = lines.findLastIndex((line) => !this.#routine.has(line));
    all(list, "li").forEach((item, at) => {
      item.hidden = at < latest && this.#routine.has(lines[at]);
    });
    for (const item of all(list, ".fresh")) item.classList.remove("fresh");
    for (const item of [...list.children].slice(news)) item.classList.add("fresh");
  }
}

/** Whether a phone's reader has gone down to the log or the chat, and must not be carried off. */
function isReading() {
  const { top } = byId("feed").getBoundingClientRect();
  return scrollY > 0 && top < innerHeight / 2;
}

function watchTabs() {
  const tabs = all(byId("feed"), "[role=tab]");
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      for (const other of tabs) {
        other.setAttribute("aria-selected", String(other === tab));
        byId(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
      }
    });
    tab.addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const neighbour = tabs.at((index + (key === "ArrowLeft" ? -1 : 1)) % tabs.length);
      neighbour?.focus();
      neighbour?.click();
    });
  });
}
