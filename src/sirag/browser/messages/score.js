// The score that a message claims for its move.

import { sum } from "../rules/tiles.js";
import { CROSSED, spanOf } from "./clues.js";
import { isEveryday } from "./talk.js";

/**
 * @import { Span } from "./clues.js"
 * @typedef {Span & {points: number, terms: number[]}} Score `25+14=39` has three terms.
 */

const MOST_NUMBERS = 4;
const NUMBER =
  /(\d{1,4}(?: ?[+x*=] ?\d{1,4}){0,16})( ?(?:de )?(?:puncte?|pcte?|pts?|points?|p)\b(?! ?\+|[?*]\w| [a-z]\b ?[+a-z]\b))?/gi;

/** @type {(match: RegExpMatchArray) => Score} */
const scoreOf = (match) => {
  const terms = match[1].split(/\D+/).map(Number);
  const points = match[1].includes("=") ? terms[terms.length - 1] : sum(terms);
  return { ...spanOf(match), points, terms: match[1].includes("=") ? terms : [] };
};

/** @param {string} between A number and the move. In `vin la 5` the 5 is no score. */
const joins = (between) =>
  !/\b(?:la|pe|in|at) $/i.test(between) && (between.match(/[a-z]+/gi) ?? []).every(isEveryday);

/**
 * The nearest number that only everyday words part from the move, or else one with its unit.
 * @param {string} text With the move's position and word crossed out.
 * @param {Span} word
 * @returns {Score | null}
 */
export const scoreIn = (text, word) => {
  const matches = [...text.matchAll(NUMBER)];
  const after = matches.filter((match) => spanOf(match).start >= word.end);
  const before = matches.slice(0, matches.length - after.length).reverse();
  /** @param {RegExpMatchArray} match */
  const isJoined = (match) => {
    const { start, end } = spanOf(match);
    return start >= word.end
      ? joins(text.slice(text.lastIndexOf(CROSSED, start), start))
      : joins(`${text.slice(end, text.indexOf(CROSSED, end))}.`);
  };
  const hasUnit = (/** @type {RegExpMatchArray} */ match) => Boolean(match[2]);
  const nearest = [...after.slice(0, MOST_NUMBERS), ...before.slice(0, MOST_NUMBERS)];
  const found = nearest.find(isJoined) ?? nearest.find(hasUnit);
  return found ? scoreOf(found) : null;
};
