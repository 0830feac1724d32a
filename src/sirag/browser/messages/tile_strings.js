// The tile string in a message: in groups, on several lines, or between other words.

import { JOKER, sameTiles, TILES } from "../rules/tiles.js";

const MOST_AT_ONCE = 20;

/** @typedef {{string: string, rest: string}} Found The string, and what the message says after it. */

/** @type {(text: string, star: string) => Found | null} */
const firstIn = (text, star) => {
  const groups = [...text.replace(/\*/g, star).matchAll(/[a-z?]+/gi)];
  for (const first of groups.keys()) {
    let tiles = "";
    let next = first;
    while (next < groups.length && tiles.length < TILES.length) tiles += groups[next++][0];
    const string = tiles.toUpperCase();
    if (sameTiles(string, TILES)) {
      const last = groups[next - 1];
      return { string, rest: text.slice(last.index + last[0].length) };
    }
  }
  return null;
};

/** @type {(text: string) => Found | null} A star is a joker, or WhatsApp's mark for bold. */
export const stringIn = (text) => {
  if (text.length < TILES.length) return null;
  const asJoker = firstIn(text, JOKER);
  const asBold = text.includes("*") ? firstIn(text, " ") : null;
  return asBold && (!asJoker || asBold.rest.length > asJoker.rest.length) ? asBold : asJoker;
};

/**
 * All of them, in order, and what the message says after the last.
 * @type {(text: string) => {strings: string[], rest: string}}
 */
export const stringsIn = (text) => {
  const strings = [];
  for (let found = stringIn(text); found && strings.length < MOST_AT_ONCE; found = stringIn(text)) {
    strings.push(found.string);
    text = found.rest;
  }
  return { strings, rest: text };
};
