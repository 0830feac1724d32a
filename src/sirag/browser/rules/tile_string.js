// Fresh strings: the twin of `TileString.for_friends` in `rules/tile_string.py`.

import { RACK_SIZE, TILES } from "./tiles.js";

const FEWEST_VOWELS = 2;
const MOST_VOWELS = 4;

/** @param {string} string Neither first rack is short of vowels, or of consonants. */
export const isFriendly = (string) =>
  [0, RACK_SIZE].every((at) => {
    const vowels = string.slice(at, at + RACK_SIZE).replace(/[^AEIOU]/g, "").length;
    return FEWEST_VOWELS <= vowels && vowels <= MOST_VOWELS;
  });

/**
 * `draw` says which of the tiles that are left comes next.
 * @type {(draw: (left: number) => number) => string}
 */
export const shuffled = (draw) => {
  const left = [...TILES];
  return Array.from(TILES, () => left.splice(draw(left.length), 1)).join("");
};

/** @returns {string} */
export const freshString = () => {
  const string = shuffled((left) => Math.floor(Math.random() * left));
  return isFriendly(string) ? string : freshString();
};
