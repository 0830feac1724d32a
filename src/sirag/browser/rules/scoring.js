// Premium squares, and the scorer.

import { columnOf, rowOf, SIZE, step } from "./position.js";
import { RACK_SIZE, sum, valueOf } from "./tiles.js";

/**
 * @import { Placement } from "./board.js"
 * @typedef {{words: {word: string, points: number}[], bonus: number, points: number}} Score
 */

export const SEVEN_TILE_BONUS = 50;
// The top left quarter, which the others mirror. A capital multiplies the word.
const QUARTER = [
  "T..d...T",
  ".D...t..",
  "..D...d.",
  "d..D...d",
  "....D...",
  ".t...t..",
  "..d...d.",
  "T..d...D",
];

/** @param {number} square */
export const premiumAt = (square) => {
  const [row, column] = [rowOf(square), columnOf(square)].map((at) => Math.min(at, SIZE - 1 - at));
  const mark = QUARTER[row][column];
  return { letter: "dt".indexOf(mark) + 2, word: "DT".indexOf(mark) + 2 };
};

/** @type {(placement: Placement | null) => Score} */
export const scoreOf = (placement) => {
  const words = (placement?.words ?? []).map(({ position, word }) => {
    let [values, multiplier] = [0, 1];
    [...word].forEach((letter, at) => {
      const square = step(position.square, position.across, at);
      const premium = placement?.placed.has(square) ? premiumAt(square) : { letter: 1, word: 1 };
      values += valueOf(letter) * premium.letter;
      multiplier *= premium.word;
    });
    return { word, points: values * multiplier };
  });
  const bonus = placement?.placed.size === RACK_SIZE ? SEVEN_TILE_BONUS : 0;
  return { words, bonus, points: sum(words.map((word) => word.points)) + bonus };
};
