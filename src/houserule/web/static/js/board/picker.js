// Turns clicks on pieces and buttons into a move. docs/drawing.md has the contract with the drawings.
// Whatever leads on carries `data-next`, the words chosen after it, and `data-sends` if it plays the move.

import { all, button, byId, fill, h } from "../dom.js";
import { capitalised, say } from "../say.js";
import { Aim, howToAim } from "./aim.js";
import { ARROWS, neighbour } from "./arrows.js";
import { Buttons, phrase, row } from "./buttons.js";
import { Choice, tokensOf } from "./choice.js";
import { hideTip, showTip } from "./tips.js";

// So few moves get buttons even where pieces offer them. Pieces on a map are small, so there it is more.
const FEW = 3;
const FEW_ON_A_MAP = 6;
const CANCEL = "cancel";
const LIT_ATTRIBUTES = ["role", "aria-label", "data-next", "data-sends", "data-hint"];

export class Picker {
  #board;
  #handlers;
  #box = byId("choices");
  #start = Choice.among([]);
  /** @type {{ choice: Choice, pick?: string }[]} */
  #trail = [];
  /** @type {string | null} */
  #decline = null;
  /** @type {Child} */
  #shortcut = null;
  /** @type {Aim | undefined} */
  #aim;
  #hint = "";
  /** Whether words that are on the board get buttons too. */
  allButtons = false;

  /**
   * @param {import("./board.js").Board} board
   * @param {{ send(move: string): void, whyNot(move: string): Promise<string> }} handlers
   */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
    board.root.addEventListener("click", (event) => this.#click(event));
    board.root.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (!(target instanceof SVGElement && target.matches(".lit"))) return;
      if (key === "Enter" || key === " ") this.#pick(target);
      else if (key in ARROWS && !event.altKey) neighbour(target, all(board.root, ".lit"), key)?.focus();
      else return;
      event.preventDefault();
    });
    document.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      // A move that is half made on the server is taken back in the same way.
      const isHalfMade = !this.#trail.length && this.#start.options.some(({ move }) => move === CANCEL);
      if (isHalfMade && this.#decline === CANCEL && !document.activeElement?.matches("input")) handlers.send(CANCEL);
      else this.#backTo(0);
    });
  }

  /** Offer these moves. If they are the same as before, the words chosen so far stand.
   * @param {Option[]} options @param {string | null} decline @param {Child} [shortcut] a button to stand below them */
  offer(options, decline = null, shortcut = null) {
    /** @param {Option[]} some */
    const movesOf = (some) => some.map(({ move }) => move).join();
    const same = movesOf(options) === movesOf(this.#start.options);
    if (!same) {
      this.#start = Choice.among(options);
      this.#trail = [];
      this.#hint = "";
    }
    this.#decline = decline;
    this.#shortcut = shortcut;
    this.#show();
    if (same || !options.length || document.activeElement?.closest("#feed, dialog")) return;
    if (this.#isAnyLit) this.#board.reveal(all(this.#board.root, ".lit"), true);
    else this.#board.showSubject();
  }

  /** Point out the way to a move. @param {string} move */
  hint(move) {
    this.#hint = move;
    this.#backTo(0);
    const [verb] = tokensOf(move);
    if (this.#aimArea(verb)) this.#go(this.#start.after(verb, false));
    else this.#board.reveal(all(this.#board.root, ".hinted"));
  }

  /** A move as a phrase. A free point is marked on the board, and has no words. @param {string} move */
  phraseOf(move) {
    const [verb, x, y] = tokensOf(move);
    const aimed = this.#aimArea(verb) && this.#start.after(verb, false).aimedAt(Number(x), Number(y));
    const labels = (aimed || this.#start).options.find((option) => option.move === move)?.labels;
    return labels && phrase(aimed ? labels.toSpliced(1, 2) : labels);
  }

  /** The moves that neither decline nor are minor. @param {Option[]} options */
  weighty(options, decline = this.#decline) {
    const minor = this.#verbs("minor");
    return options.filter(({ move, words }) => move !== decline && !minor.includes(words[0]));
  }

  get #choice() {
    return this.#trail.at(-1)?.choice ?? this.#start;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!(event.target instanceof SVGElement) || event.target.matches(".aiming, .editing *")) return;
    // A token that only has a tip must not shield the region under it.
    const stack = [event.target, ...document.elementsFromPoint(event.clientX, event.clientY)];
    const [lit, piece] = [".lit", "[data-pick]"].map((kind) => stack.map((each) => each.closest(kind)).find(Boolean));
    if (lit) this.#pick(lit);
    else if (piece && this.#start.options.length) this.#pickBlocked(piece, event);
  }

  /** @param {Element} piece */
  #pick(piece) {
    const pick = pickOf(piece);
    this.#go(this.#choice.after(pick), pick);
  }

  /** A second click takes a choice back, another first piece starts anew, and anything else is explained.
   * @param {Element} piece @param {MouseEvent} event */
  async #pickBlocked(piece, event) {
    const pick = pickOf(piece);
    const earlier = this.#trail.findIndex((step) => step.pick === pick);
    if (earlier >= 0) return this.#backTo(earlier);
    const anew = this.#start.after(pick, this.#start.steps().length === 1 && this.#trail.length === 1);
    if (anew.options.length && !anew.decided) {
      this.#trail = [];
      return this.#go(anew, pick);
    }
    const reason = await this.#handlers.whyNot(this.#choice.attempt(pick));
    showTip(piece, reason || say("Not now. Choose something that is outlined, or a button."), event);
  }

  /** @param {Choice} choice @param {string} [pick] */
  #go(choice, pick) {
    hideTip();
    if (choice.decided && this.#sends(choice)) return this.#handlers.send(choice.decided.move);
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    this.#trail.push({ choice, pick });
    this.#show();
    const targets = all(this.#board.root, ".lit, [data-aim].aiming");
    this.#board.reveal(targets);
    if (byKeyboard) ((choice.prefixes[0] && targets[0]) || all(this.#box, "[data-next]")[0])?.focus();
  }

  /** Whether going on to a choice plays its move. A grave move must first have been shown. @param {Choice} choice */
  #sends({ decided }) {
    if (!decided) return false;
    return !this.#verbs("confirm").includes(decided.words[0]) || this.#choice.decided?.move === decided.move;
  }

  /** The verbs that the drawing lists in `data-minor` or `data-confirm`. @param {"minor" | "confirm"} kind */
  #verbs(kind) {
    return all(this.#board.root, `[data-${kind}]`).flatMap((element) => tokensOf(element.dataset[kind] ?? ""));
  }

  /** @param {Set<Option>} covered */
  #buttons(covered, decline = this.#decline) {
    return new Buttons(
      (next) => this.#go(next),
      covered,
      decline,
      (next) => this.#sends(next),
    );
  }

  /** @param {number} length */
  #backTo(length) {
    const byKeyboard = document.activeElement?.matches("#choices :focus-visible, .lit:focus-visible");
    this.#trail.length = length;
    this.#show();
    if (byKeyboard) byId("headline").focus();
  }

  #show() {
    this.#aim?.stop();
    const choice = this.#choice;
    const [only, ...others] = this.#trail.length ? [choice] : choice.steps();
    const area = only && !others.length && only.prefixes.length === 1 && this.#aimArea(only.prefixes[0]);
    const covered = this.#light(area || choice.prefixes.length > 1 ? Choice.among([]) : choice);
    this.#showPreviews(this.#trail.length && choice.prefixes.length === 1 ? choice.prefixes[0] : "");
    const buttons = this.#buttons(this.#isFew(choice) ? new Set() : covered);
    const [verb, ...point] = tokensOf(this.#hint);
    const start = area && area.dataset.aim === verb ? point.map(Number) : [];
    this.#aim = area ? new Aim(area, (x, y) => this.#showRest(only.aimedAt(x, y), buttons, only), start) : undefined;
    if (area) return;
    if (this.#trail.length) this.#showRest(choice, buttons);
    else this.#showStart(buttons);
  }

  /** @param {Buttons} buttons */
  #showStart(buttons) {
    // The offer dialog makes the buttons for some verbs itself.
    const taken = all(document, "#dock [data-verbs]").flatMap((dialog) => dialog.dataset.verbs?.split(" ") ?? []);
    const rest = this.#start.only(({ words }) => !taken.includes(words[0]));
    const folded = this.#verbs("minor");
    const [minor, major] = [true, false].map((is) => rest.only(({ words }) => folded.includes(words[0]) === is));
    fill(this.#box, ...buttons.atStart(major, (verb) => Boolean(this.#aimArea(verb))));
    if (all(this.#box, "button").length === 1 && this.#box.querySelector(".declines") && this.#isAnyLit) {
      this.#box.prepend(h("small", {}, say("Choose something that is outlined, or:")));
    }
    const verbs = minor.steps().flatMap((verb) => verb.prefixes);
    const opens = { type: "button", class: "plain", "data-next": verbs.join("|"), onclick: () => this.#go(minor) };
    const others = verbs.length > 0 && h("button", opens, `${say("Other actions")}…`);
    if (others || this.#shortcut) this.#box.append(h("div", { class: "lesser" }, others, this.#shortcut));
    this.#markHint();
  }

  get #isAnyLit() {
    return Boolean(this.#board.root.querySelector(".lit"));
  }

  /** @param {Choice} choice */
  #isFew({ options }) {
    const real = this.#trail.length ? options : this.weighty(options);
    return real.length <= (this.#board.root.querySelector(".zoomable .lit") ? FEW_ON_A_MAP : FEW);
  }

  /** @param {Choice} choice @param {Buttons} buttons @param {Choice} [aimed] the verb, while its point is chosen */
  #showRest(choice, buttons, aimed) {
    const unclear = choice.prefixes.length > 1;
    const unfolded = choice.prefixes[0] === "";
    const next = unclear ? buttons.readings(choice) : (unfolded ? this.#buttons(new Set()) : buttons).following(choice);
    const cancel = this.#trail.length > 0 && button(say("Cancel"), () => this.#backTo(0), "plain");
    const soFar = unclear || unfolded ? say("What do you want to do?") : phrase((aimed ?? choice).labels);
    const onBoard = !next.length && this.#isAnyLit && say("Now choose something that is outlined.");
    const grave = choice.decided && say("Are you sure?");
    const advice = aimed ? howToAim() : grave || onBoard;
    fill(
      this.#box,
      h("div", { class: "so-far inline" }, h("p", {}, soFar, advice && h("small", {}, advice)), cancel),
      row([...(choice.complete ? [buttons.confirm(choice, choice.complete)] : []), ...next]),
    );
    this.#markHint();
  }

  /** Light the pieces that lead on, and say which moves they offer. @param {Choice} choice */
  #light(choice) {
    /** @type {Set<Option>} */
    const covered = new Set();
    const severalVerbs = !this.#trail.length && new Set(choice.options.map(({ words }) => words[0])).size > 1;
    for (const piece of all(this.#board.root, "[data-pick]")) {
      const pick = pickOf(piece);
      const next = choice.after(pick);
      const chosen = this.#trail.some((step) => step.pick === pick);
      piece.classList.toggle("chosen", chosen);
      setLit(piece, next, severalVerbs, this.#sends(next));
      if (!this.allButtons) for (const option of next.options) covered.add(option);
    }
    return covered;
  }

  /** @param {string} words those chosen so far */
  #showPreviews(words) {
    for (const preview of all(this.#board.root, "[data-when]")) {
      preview.classList.toggle("due", Boolean(preview.dataset.when?.split("|").includes(words)));
    }
  }

  #markHint() {
    for (const element of all(document, ".hinted, [data-next]")) {
      const leads = element.dataset.next?.split("|").some((words) => `${this.#hint} `.startsWith(`${words} `));
      const strays = element.hasAttribute("data-sends") && element.dataset.next !== this.#hint;
      element.classList.toggle("hinted", Boolean(leads) && !strays);
    }
  }

  /** @param {string} verb @returns {SVGGraphicsElement | null} */
  #aimArea(verb) {
    return this.#board.root.querySelector(`[data-aim="${CSS.escape(verb)}"]`);
  }
}

/** @param {Element} piece */
function pickOf(piece) {
  return piece.getAttribute("data-pick") ?? "";
}

/** @param {Element} piece @param {Choice} next
 * @param {boolean} spellOut whether the tooltip names the move too @param {boolean} sends */
function setLit(piece, next, spellOut, sends) {
  if (piece.matches(".lit")) for (const name of LIT_ATTRIBUTES) piece.removeAttribute(name);
  if (!piece.classList.toggle("lit", next.options.length > 0)) return piece.removeAttribute("tabindex");
  const hint = next.decided?.hint;
  const name = next.prefixes.length === 1 ? phrase(next.labels) : "";
  const tip = capitalised(piece.getAttribute("data-tip") ?? "");
  // Voice control finds a piece by the words on it.
  const printed = piece.textContent?.trim() ?? "";
  const label = new Set([tip, name, hint, printed].filter(Boolean));
  piece.setAttribute("tabindex", "0");
  piece.setAttribute("role", "button");
  piece.setAttribute("aria-label", [...label].join(". "));
  piece.setAttribute("data-next", next.prefixes.join("|"));
  piece.toggleAttribute("data-sends", sends);
  piece.setAttribute("data-hint", [spellOut && next.decided && name, hint].filter(Boolean).join(". "));
}
