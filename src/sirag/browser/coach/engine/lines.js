// The board as 30 lines, its rows and then its columns, so that every word runs the same way.
//
// A spot is a square of one line. A wall, on which no tile can stand, comes before and after each
// line. The arrays here describe the board that `readBoard` was last given.

import { CENTRE, SIZE } from "../../rules/position.js";
import { premiumAt } from "../../rules/scoring.js";
import { ALPHABET, valueOf } from "../../rules/tiles.js";
import { ALL_LETTERS, bitOf, DEAD_END, longer, WORD_END } from "./lexicon.js";

/** @import { Lexicon } from "./lexicon.js" */

const LINE = SIZE + 1;
export const FIRST_COLUMN_SPOT = SIZE * LINE;
export const SPOTS = 2 * FIRST_COLUMN_SPOT + 1;
export const NO_CROSS_WORD = -1;
const EMPTY = ".".charCodeAt(0);

/** By character code. A joker is in lower case, and worth nothing. */
export const VALUES = new Uint8Array(128);
for (const letter of ALPHABET) VALUES[letter.charCodeAt(0)] = valueOf(letter);

export const SQUARE_AT = new Uint8Array(SPOTS);
export const LETTER_PREMIUM = new Uint8Array(SPOTS);
export const WORD_PREMIUM = new Uint8Array(SPOTS);
const ROW_SPOT = new Uint16Array(SIZE * SIZE);
const COLUMN_SPOT = new Uint16Array(SIZE * SIZE);
for (let square = 0; square < SIZE * SIZE; square++) {
  const row = Math.floor(square / SIZE);
  const column = square % SIZE;
  ROW_SPOT[square] = row * LINE + column + 1;
  COLUMN_SPOT[square] = FIRST_COLUMN_SPOT + column * LINE + row + 1;
  for (const spot of [ROW_SPOT[square], COLUMN_SPOT[square]]) {
    SQUARE_AT[spot] = square;
    LETTER_PREMIUM[spot] = premiumAt(square).letter;
    WORD_PREMIUM[spot] = premiumAt(square).word;
  }
}

/** The character code of the tile on each spot, or 0. */
export const tileAt = new Uint8Array(SPOTS);
/** The letters that may stand on each spot, and `WORD_END` if a word may stop before it. */
export const allowedAt = new Int32Array(SPOTS).fill(WORD_END);
/** What the tiles of the word across each empty spot are worth. */
export const crossPointsAt = new Int16Array(SPOTS);
/** An anchor is an empty spot that touches a tile. Every placement covers one. */
export const isAnchor = new Uint8Array(SPOTS);

/** @param {number} spot */
export const isWall = (spot) => spot % LINE === 0;

/**
 * The first of the tiles that stand just before a spot, or with none the spot itself.
 * @param {number} spot
 */
export const startOfTilesBefore = (spot) => {
  while (tileAt[spot - 1]) spot--;
  return spot;
};

/**
 * A prefix, made longer by the tiles that stand from this spot on.
 * @type {(links: Int32Array, prefix: number, spot: number) => number}
 */
export const throughTiles = (links, prefix, spot) => {
  for (; tileAt[spot]; spot++) {
    const bit = bitOf(tileAt[spot]);
    if (!(links[prefix] & bit)) return DEAD_END;
    prefix = longer(links, prefix, bit);
  }
  return prefix;
};

/** @type {(lexicon: Lexicon, spot: number, candidates: number) => number} */
const lettersThatMakeAWord = ({ links, root }, spot, candidates) => {
  const before = throughTiles(links, root, startOfTilesBefore(spot));
  let fitting = 0;
  for (let left = links[before] & candidates; left; left &= left - 1) {
    const bit = left & -left;
    const whole = throughTiles(links, longer(links, before, bit), spot + 1);
    if (links[whole] & WORD_END) fitting |= bit;
  }
  return fitting;
};

/** @param {number} spot */
const pointsAround = (spot) => {
  let points = 0;
  for (let at = spot - 1; tileAt[at]; at--) points += VALUES[tileAt[at]];
  for (let at = spot + 1; tileAt[at]; at++) points += VALUES[tileAt[at]];
  return points;
};

/** @param {number} spot */
const touchesATile = (spot) => (tileAt[spot - 1] | tileAt[spot + 1]) !== 0;

/**
 * @param {Lexicon} lexicon
 * @param {number} spot
 * @param {number} crossing The same square, in the line that runs the other way.
 * @param {number} candidates
 */
const readSpot = (lexicon, spot, crossing, candidates) => {
  if (tileAt[spot]) {
    allowedAt[spot] = bitOf(tileAt[spot]);
    isAnchor[spot] = 0;
  } else if (touchesATile(crossing)) {
    allowedAt[spot] = lettersThatMakeAWord(lexicon, crossing, candidates) | WORD_END;
    crossPointsAt[spot] = pointsAround(crossing);
    isAnchor[spot] = 1;
  } else {
    allowedAt[spot] = ALL_LETTERS | WORD_END;
    crossPointsAt[spot] = NO_CROSS_WORD;
    isAnchor[spot] = touchesATile(spot) ? 1 : 0;
  }
};

/**
 * @param {Lexicon} lexicon
 * @param {string} board
 * @param {number} candidates The letters that the rack can give. No others are checked.
 */
export const readBoard = (lexicon, board, candidates) => {
  for (let square = 0; square < SIZE * SIZE; square++) {
    const code = board.charCodeAt(square);
    tileAt[ROW_SPOT[square]] = tileAt[COLUMN_SPOT[square]] = code === EMPTY ? 0 : code;
  }
  for (let square = 0; square < SIZE * SIZE; square++) {
    readSpot(lexicon, ROW_SPOT[square], COLUMN_SPOT[square], candidates);
    readSpot(lexicon, COLUMN_SPOT[square], ROW_SPOT[square], candidates);
  }
  // A first word that runs down is only the mirror image of one that runs across.
  if (!tileAt[ROW_SPOT[CENTRE]]) isAnchor[ROW_SPOT[CENTRE]] = 1;
};
