// The buttons for whatever words of a move no piece on the board offers.

import { h } from "../dom.js";
import { capitalised } from "../say.js";

/** @typedef {import("./choice.js").Choice} Choice */

// Beyond this many buttons or verbs, a verb gets one button that opens its list.
const MOST_AT_ONCE = 14;
const MOST_VERBS_LISTED = 4;

/** A move's labels as a phrase, such as "Take: display 1, blue". @param {string[]} labels @param {number} from */
export function phrase(labels, from = 0) {
  const words = labels.slice(from || 1).join(", ");
  return capitalised(from || !words ? words || labels[0] : `${labels[0]}: ${words}`);
}

/** With the words that all its moves share, since those need no click. @param {Choice} choice @returns {Choice} */
function stemOf(choice) {
  const [step] = choice.steps();
  const isShared = step?.options.length === choice.options.length && !step.complete;
  return isShared && step.steps().length <= MOST_AT_ONCE ? stemOf(step) : choice;
}

export class Buttons {
  #go;
  #covered;
  #decline;
  #sends;

  /**
   * @param {(choice: Choice) => void} go
   * @param {Set<Option>} covered the moves to which a lit piece leads on
   * @param {string | null} decline
   * @param {(choice: Choice) => boolean} sends whether going there plays a move
   */
  constructor(go, covered, decline, sends) {
    this.#sends = sends;
    this.#go = go;
    this.#covered = covered;
    this.#decline = decline;
  }

  /** The first buttons, grouped by verb, with the one that declines last.
   * @param {Choice} choice @param {(verb: string) => boolean} isAimed @returns {Child[]} */
  atStart(choice, isAimed) {
    const verbs = choice.steps().toSorted((a, b) => Number(this.#declines(a)) - Number(this.#declines(b)));
    const alone = verbs.filter((verb) => !this.#declines(verb)).length === 1;
    // Where there are several things to do, the buttons name them all, even those that pieces offer.
    const open = verbs.filter((verb) => !alone || this.#declines(verb) || this.#isMissing(verb));
    const listable = open.filter(
      (verb) =>
        !isAimed(verb.prefixes[0]) &&
        !verb.complete &&
        (alone || !verb.options.some((option) => this.#covered.has(option))) &&
        verb.options.length > 1,
    );
    let room = alone ? Infinity : MOST_AT_ONCE - open.length;
    if (open.length > MOST_VERBS_LISTED) room = -1;
    const listed = listable
      .toSorted((a, b) => a.steps().length - b.steps().length)
      .filter((verb) => {
        room -= verb.steps().length - 1;
        return room >= 0;
      });
    const lists = open
      .filter((verb) => listed.includes(verb))
      .map(stemOf)
      .map((stem) => {
        const title = phrase(stem.labels);
        return h("div", { role: "group", "aria-label": title }, h("h3", {}, title), row(this.following(stem)));
      });
    const rest = open.filter((verb) => !listed.includes(verb));
    return [lists, row(rest.map((verb) => this.#button(verb, 0, isAimed(verb.prefixes[0]))))];
  }

  /** A button for each word that may come next. @param {Choice} choice */
  following(choice) {
    const missing = stemOf(choice)
      .steps()
      .filter((step) => this.#isMissing(step));
    return missing.map((step) => this.#button(step, choice.labels.length));
  }

  /** A button for each thing that the last piece could mean. @param {Choice} choice */
  readings(choice) {
    return choice.readings().map((reading) => this.#button(reading, 0, !reading.decided));
  }

  /** The button that sends a move which could also go on. @param {Choice} choice @param {Option} option */
  confirm(choice, option) {
    const element = this.#button(
      choice.only((each) => each === option),
      0,
    );
    element.classList.add("primary");
    return element;
  }

  /** @param {Choice} step */
  #isMissing(step) {
    return step.options.some((option) => !this.#covered.has(option));
  }

  /** @param {Choice} step */
  #declines(step) {
    return step.options.every(({ move }) => move === this.#decline);
  }

  /** Where only one move is left, the button spells it out and plays it. @param {Choice} step @param {number} from */
  #button(step, from, goesOn = false) {
    const target = step.options.length === 1 && !goesOn ? step.finished() : step;
    const move = goesOn ? undefined : target.decided;
    return h(
      "button",
      {
        type: "button",
        class: this.#declines(step) && "declines",
        "data-next": target.prefixes[0],
        "data-sends": Boolean(move) && this.#sends(target),
        onclick: () => this.#go(target),
      },
      phrase(target.labels, from) + (move ? "" : "…"),
      move?.hint && h("small", {}, move.hint),
    );
  }
}

/** @param {HTMLElement[]} buttons */
export function row(buttons) {
  return buttons.length > 0 && h("div", { class: "row" }, buttons);
}
