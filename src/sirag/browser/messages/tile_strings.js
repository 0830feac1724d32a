// The tile string in a message: in groups, on several lines, or between other words.

import { JOKER, sameTiles, TILES } from "../rules/tiles.js";

/**
 * The string, and what the message says after it.
 * @type {(text: string) => {string: string, rest: string} | null}
 */
export const stringIn = (text) => {
  if (text.length < TILES.length) return null;
  const groups = [...text.replace(/\*/g, JOKER).matchAll(/[a-z?]+/gi)];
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
