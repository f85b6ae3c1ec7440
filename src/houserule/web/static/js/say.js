// The client's sentences in the page's language. A catalogue's keys are the English texts.

export const lang = document.documentElement.lang;

/** @type {Record<string, string>} */
const catalogue = lang === "en" ? {} : await (await fetch(`/texts/${lang}.json`)).json();
const plurals = new Intl.PluralRules(lang);
const lists = new Intl.ListFormat(lang === "en" ? "en-GB" : lang);

/** @param {string} text @param {Record<string, string | number>} values */
export function say(text, values = {}) {
  const sentence = lang === "fr" ? elided(catalogue[text] ?? text, values) : (catalogue[text] ?? text);
  return sentence.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/** “de Marc”, but “d’Anna”. @param {string} french @param {Record<string, string | number>} values */
function elided(french, values) {
  return french.replace(/\b(d|qu)e (?=\{(\w+)\})/gi, (whole, stem, name) =>
    /^[aeiouàâéèêîôû]/i.test(String(values[name] ?? "")) ? `${stem}’` : whole,
  );
}

/** @param {string} one @param {string} many @param {number} number @param {Record<string, string | number>} values */
export function count(one, many, number, values = {}) {
  const form = plurals.select(number) === "one" ? one : many;
  return say(form, { count: number, ...values });
}

/** A list as a sentence has it: a, b and c. @param {string[]} items */
export function join(items) {
  return lists.format(items);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toLocaleUpperCase(lang) + text.slice(1);
}
