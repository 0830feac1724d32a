// Anagrams, hooks and the two-letter words of one list in a graph's file.

import { ALPHABET, JOKER } from "../rules/tiles.js";
import { ENDS_WORD, holds, IS_LAST, LETTER, NODE_SHIFT } from "./graph.js";

/**
 * The longest words that the tiles make, in the alphabet's order. A joker's letter is in lower case.
 * @type {(edges: Uint32Array, list: number, tiles: string) => string[]}
 */
export const longestWords = (edges, list, tiles) => {
  /** @type {string[]} */
  let longest = [];
  /** @type {(edge: number, word: string, left: string) => void} */
  const grow = (edge, word, left) => {
    if (edge & ENDS_WORD) {
      if (word.length > (longest[0]?.length ?? 0)) longest = [word];
      else if (word.length === longest[0].length) longest.push(word);
    }
    for (let at = edge >>> NODE_SHIFT; at; at = edges[at] & IS_LAST ? 0 : at + 1) {
      const letter = ALPHABET[edges[at] & LETTER];
      if (left.includes(letter)) grow(edges[at], word + letter, left.replace(letter, ""));
      else if (left.includes(JOKER))
        grow(edges[at], word + letter.toLowerCase(), left.replace(JOKER, ""));
    }
  };
  grow(edges[list], "", tiles);
  return longest;
};

/**
 * The words that one more letter makes, in front or at the end.
 * @type {(edges: Uint32Array, list: number, word: string) => {front: string[], back: string[]}}
 */
export const hooksOf = (edges, list, word) => {
  /** @param {(letter: string) => string} hooked */
  const wordsBy = (hooked) => [...ALPHABET].map(hooked).filter((one) => holds(edges, one, list));
  return { front: wordsBy((letter) => letter + word), back: wordsBy((letter) => word + letter) };
};

/**
 * A row for each first letter that has any.
 * @type {(edges: Uint32Array, list: number) => string[][]}
 */
export const twoLetterWords = (edges, list) =>
  [...ALPHABET].map((letter) => hooksOf(edges, list, letter).back).filter((row) => row.length);
