// The source speaks English. `assets.py` puts each sentence's translation in its place.

/** @typedef {Record<string, string | number>} Facts */

export const LANGUAGE = "en";

const PLURALS = new Intl.PluralRules(LANGUAGE);

/** @type {(sentence: string, facts?: Facts) => string} */
export const _ = (sentence, facts = {}) =>
  sentence.replace(/%\((\w+)\)[sd]/g, (_field, name) => String(facts[name]));

/**
 * Romanian has two plurals, which come with a bar between them.
 * @type {(one: string, many: string, num: number, facts?: Facts) => string}
 */
export const ngettext = (one, many, num, facts = {}) => {
  const [few, other = few] = many.split("|");
  const form = PLURALS.select(num);
  const sentence = form === "one" ? one : form === "few" ? few : other;
  return _(sentence, { num, ...facts });
};

/** @param {number} num */
export const points = (num) => ngettext("%(num)d point", "%(num)d points", num);
