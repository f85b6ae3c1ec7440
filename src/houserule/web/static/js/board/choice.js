// A move that is being put together word by word. It knows the legal moves and nothing else.

/**
 * A legal move, of whose tokens the first `at` are chosen. A move's word may be several tokens.
 * @typedef {{ option: Option, tokens: string[], at: number }} Candidate
 */

/** @param {string} text */
export function tokensOf(text) {
  return text.split(/\s+/).filter(Boolean);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
function groups(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const found = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!found.get(key)?.push(item)) found.set(key, [item]);
  }
  return [...found.values()];
}

/** How many of a candidate's words are wholly chosen. @param {Candidate} candidate */
function wordsChosen({ option, at }) {
  let tokens = 0;
  return option.words.filter((word) => {
    tokens += tokensOf(word).length;
    return tokens <= at;
  }).length;
}

/** @param {Candidate} candidate */
function prefixOf({ tokens, at }) {
  return tokens.slice(0, at).join(" ");
}

export class Choice {
  /** @param {Candidate[]} candidates */
  constructor(candidates) {
    this.candidates = candidates;
  }

  /** @param {Option[]} options */
  static among(options) {
    return new Choice(options.map((option) => ({ option, tokens: tokensOf(option.words.join(" ")), at: 0 })));
  }

  get options() {
    return this.candidates.map(({ option }) => option);
  }

  /** The words so far; several spellings if a piece stood for more than one thing. */
  get prefixes() {
    return [...new Set(this.candidates.map(prefixOf))];
  }

  /** The labels of the words so far. */
  get labels() {
    const [first] = this.candidates;
    return first ? first.option.labels.slice(0, wordsChosen(first)) : [];
  }

  /** The move that the words so far spell, though a longer one may be legal too. */
  get complete() {
    if (this.prefixes.length > 1) return undefined;
    return this.candidates.find(({ tokens, at }) => at === tokens.length)?.option;
  }

  /** The move to send: it is complete, and no longer one is legal. */
  get decided() {
    return this.candidates.length === 1 ? this.complete : undefined;
  }

  /** What is left after a click on a piece with this `data-pick`. @param {string} pick */
  after(pick, verbMayBeLeftOut = true) {
    const alternatives = pick.split("|").map(tokensOf);
    /** @type {Candidate[]} */
    const left = [];
    for (const candidate of this.candidates) {
      const { option, tokens, at } = candidate;
      let end = at;
      const afterVerb = at === 0 && verbMayBeLeftOut ? option.words[0].split(" ").length : at;
      for (const start of [0, afterVerb]) {
        for (const words of alternatives) {
          const fits = words.every((word, index) =>
            word === "*" ? start + index < at : tokens[start + index] === word,
          );
          if (fits && words.length) end = Math.max(end, start + words.length);
        }
      }
      if (end > at) left.push({ ...candidate, at: end });
    }
    return new Choice(left);
  }

  /** The move that a blocked piece would spell, to ask the server why not. @param {string} pick */
  attempt(pick) {
    const chosen = tokensOf(this.prefixes[0]);
    const verbs = new Set(this.candidates.map(({ tokens }) => tokens[0]));
    const alternatives = pick.split("|").map(tokensOf);
    const whole = alternatives.findLast((words) => verbs.has(words[0]) && words.length > chosen.length);
    if (whole) return whole.map((word, index) => (word === "*" ? chosen[index] : word)).join(" ");
    return [...(chosen.length || verbs.size > 1 ? chosen : verbs), ...alternatives[0]].join(" ");
  }

  /** One choice for each spelling of the words so far. */
  readings() {
    return groups(this.candidates, prefixOf).map((group) => new Choice(group));
  }

  /** One choice for each word that may come next. */
  steps() {
    const advanced = this.candidates
      .filter(({ tokens, at }) => at < tokens.length)
      .map((each) => ({ ...each, at: tokensOf(each.option.words.slice(0, wordsChosen(each) + 1).join(" ")).length }));
    return new Choice(advanced).readings();
  }

  /** With every remaining word chosen. */
  finished() {
    return new Choice(this.candidates.map((each) => ({ ...each, at: each.tokens.length })));
  }

  /** @param {(option: Option) => boolean} test */
  only(test) {
    return new Choice(this.candidates.filter(({ option }) => test(option)));
  }

  /** This verb's moves with a point in place of their next two words. @param {number} x @param {number} y */
  aimedAt(x, y) {
    const point = [String(x), String(y)];
    const aimed = groups(this.options, ({ words }) => words.slice(3).join(" ")).map((alike) => {
      const [{ words, labels, hint }] = alike;
      const spelt = words.toSpliced(1, 2, ...point);
      const common = alike.every((option) => option.hint === hint) ? hint : "";
      return { move: spelt.join(" "), words: spelt, labels: labels.toSpliced(1, 2, ...point), hint: common };
    });
    return Choice.among(aimed).after(aimed[0].words.slice(0, 3).join(" "));
  }
}
