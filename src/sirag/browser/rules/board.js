// Where a word may stand. A board is a string, row by row, with a joker in lower case.

import { IllegalMove } from "./errors.js";
import { CENTRE, columnOf, OFF_BOARD, positionName, rowOf, SIZE } from "./position.js";
import { squareName, step } from "./position.js";

/**
 * @import { Position } from "./position.js"
 * @typedef {Map<number, string>} Letters By square.
 * @typedef {{position: Position, word: string}} Word
 * @typedef {{words: Word[], placed: Letters}} Placement The word named, then those across it.
 */

const EMPTY = ".";
export const EMPTY_BOARD = EMPTY.repeat(SIZE * SIZE);

/**
 * Nothing for an empty square, and for one off the board.
 * @type {(board: string, square: number) => string}
 */
export const letterAt = (board, square) => board.charAt(square).replace(EMPTY, "");

/** @type {(board: string, letters: Letters) => string} */
export const withLetters = (board, letters) =>
  [...letters].reduce((all, [at, letter]) => all.slice(0, at) + letter + all.slice(at + 1), board);

/** @type {(board: string, square: number, across: boolean) => Word} */
const wordThrough = (board, square, across) => {
  while (letterAt(board, step(square, across, -1))) square = step(square, across, -1);
  let word = "";
  for (let at = square; letterAt(board, at); at = step(at, across)) word += board[at];
  return { position: { square, across }, word };
};

/** @type {(board: string, position: Position, word: string) => Letters} */
const newLetters = (board, position, word) => {
  if (!/^[A-Za-z]+$/.test(word)) throw new IllegalMove("BadWord", { word });
  if (step(position.square, position.across, word.length - 1) === OFF_BOARD) {
    throw new IllegalMove("OffBoard", { position: positionName(position), word });
  }
  const placed = new Map();
  [...word].forEach((letter, at) => {
    const square = step(position.square, position.across, at);
    const holds = letterAt(board, square);
    if (!holds) placed.set(square, letter);
    else if (holds.toUpperCase() !== letter.toUpperCase()) {
      throw new IllegalMove("Clash", { square: squareName(square), letter, holds });
    }
  });
  return placed;
};

/**
 * Check a whole word, letters already on the board included.
 * @type {(board: string, position: Position, word: string) => Placement}
 */
export const fit = (board, position, word) => {
  const placed = newLetters(board, position, word);
  const after = withLetters(board, placed);
  const whole = wordThrough(after, position.square, position.across);
  const facts = { position: positionName(whole.position), word: whole.word };
  if (whole.word.length > word.length) throw new IllegalMove("WordContinues", facts);
  if (word.length < 2) throw new IllegalMove("TooShort", { word });
  if (!placed.size) throw new IllegalMove("NothingPlaced");
  const crossing = [...placed.keys()]
    .map((square) => wordThrough(after, square, !position.across))
    .filter((formed) => formed.word.length > 1);
  if (board === EMPTY_BOARD) {
    if (!placed.has(CENTRE)) throw new IllegalMove("MissesCentre", facts);
  } else if (placed.size === word.length && !crossing.length) {
    throw new IllegalMove("NotConnected", facts);
  }
  return { words: [whole, ...crossing], placed };
};

/**
 * The position and whole word that loose letters make when put on their squares.
 * @type {(board: string, letters: Letters) => Word}
 */
export const spell = (board, letters) => {
  if (!letters.size) throw new IllegalMove("NothingPlaced");
  for (const [square, letter] of letters) {
    const holds = letterAt(board, square);
    if (holds) throw new IllegalMove("Clash", { square: squareName(square), letter, holds });
  }
  const squares = [...letters.keys()];
  const [first, last] = [Math.min(...squares), Math.max(...squares)];
  const [along, down] = [true, false].map((across) =>
    wordThrough(withLetters(board, letters), first, across),
  );
  if (first === last) return down.word.length > along.word.length ? down : along;
  const across = rowOf(first) === rowOf(last);
  if (!across && squares.some((square) => columnOf(square) !== columnOf(first))) {
    throw new IllegalMove("NotInLine");
  }
  const spelt = across ? along : down;
  const end = step(spelt.position.square, across, spelt.word.length);
  if (end !== OFF_BOARD && end <= last) throw new IllegalMove("Gap", { square: squareName(end) });
  return spelt;
};
