// The placements that the generator has found, each known by its number.

import { letterAt, spell } from "../../rules/board.js";
import { step } from "../../rules/position.js";
import { FIRST_COLUMN_SPOT, SQUARE_AT } from "./lines.js";

/**
 * @import { Letters } from "../../rules/board.js"
 * @import { Move } from "../../rules/turn.js"
 */

// A placement is four numbers, of which the last two are its tiles, a byte each.
const [SCORE, SPOT_AND_COUNT, TILES, FIELDS] = [0, 1, 2, 4];
// With the official list, two jokers on an open board have a tenth of this.
const MOST_PLACEMENTS = 1 << 21;
const numbers = new Int32Array(MOST_PLACEMENTS * FIELDS);
const bytes = new Uint8Array(numbers.buffer);

/** The character codes of the tiles that are being laid, in their order. */
export const laid = new Uint8Array(8);
const laidAsNumbers = new Int32Array(laid.buffer);

export const found = { count: 0 };

/**
 * The first `count` tiles of `laid`, of which the first stands on `spot`.
 * @type {(score: number, spot: number, count: number) => void}
 */
export const record = (score, spot, count) => {
  if (found.count === MOST_PLACEMENTS) throw new RangeError("Too many placements");
  const at = FIELDS * found.count++;
  numbers[at + SCORE] = score;
  numbers[at + SPOT_AND_COUNT] = 8 * spot + count;
  numbers[at + TILES] = laidAsNumbers[0];
  numbers[at + TILES + 1] = laidAsNumbers[1];
};

/** @param {number} placement */
export const scoreOf = (placement) => numbers[FIELDS * placement + SCORE];

/** @param {number} placement */
export const tileCountOf = (placement) => numbers[FIELDS * placement + SPOT_AND_COUNT] % 8;

/** @param {number} placement */
const codesOf = (placement) => {
  const start = (FIELDS * placement + TILES) * numbers.BYTES_PER_ELEMENT;
  return bytes.subarray(start, start + tileCountOf(placement));
};

/** @param {number} placement */
export const jokerCountOf = (placement) => {
  const start = (FIELDS * placement + TILES) * numbers.BYTES_PER_ELEMENT;
  let jokers = 0;
  for (let at = 0; at < tileCountOf(placement); at++) if (bytes[start + at] > 90) jokers++;
  return jokers;
};

/** @type {(board: string, placement: number) => Letters} */
export const lettersOf = (board, placement) => {
  const spot = numbers[FIELDS * placement + SPOT_AND_COUNT] >> 3;
  const across = spot < FIRST_COLUMN_SPOT;
  const letters = new Map();
  let square = SQUARE_AT[spot];
  for (const code of codesOf(placement)) {
    while (letterAt(board, square)) square = step(square, across);
    letters.set(square, String.fromCharCode(code));
    square = step(square, across);
  }
  return letters;
};

/** @type {(board: string, placement: number) => Move} */
export const moveOf = (board, placement) => spell(board, lettersOf(board, placement));

/**
 * The placements, from the highest merit down. Of equal ones, the first found comes first.
 * @param {(placement: number) => number} meritOf It gives a whole number.
 */
export function* ranked(meritOf = scoreOf) {
  // The merit and the placement share a number, because typed arrays sort numbers quickly.
  const keys = new Float64Array(found.count);
  for (let placement = 0; placement < keys.length; placement++) {
    keys[placement] = placement - meritOf(placement) * MOST_PLACEMENTS;
  }
  for (const key of keys.sort()) yield key - Math.floor(key / MOST_PLACEMENTS) * MOST_PLACEMENTS;
}

/**
 * The one of highest merit, or null if there are none.
 * @param {(placement: number) => number} meritOf
 */
export const bestBy = (meritOf = scoreOf) => {
  let best = null;
  let highest = -Infinity;
  for (let placement = 0; placement < found.count; placement++) {
    const merit = meritOf(placement);
    if (merit <= highest) continue;
    best = placement;
    highest = merit;
  }
  return best;
};
