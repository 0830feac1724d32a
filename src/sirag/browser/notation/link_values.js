// The kinds of value that a link's fields have: the twin of `notation/links/values.py`.
//
// Each function writes the value that it is given, or with a reading coder gives the one it reads.

import { ALPHABET, JOKER } from "../rules/tiles.js";
import { PASS } from "../rules/turn.js";
import { among, codePosition, times } from "./choices.js";

/**
 * @import { Ruling } from "../rules/rulings.js"
 * @import { Move, Player } from "../rules/turn.js"
 * @import { Coder } from "./choices.js"
 * @typedef {{first: number, last: number}} Absence
 */

const ABSENCE_LENGTHS = 366;
const WORD_LENGTH = 15;
const DAYS = 2 ** 16;
const CODE_POINTS = 0x110000;
const LETTERS = ALPHABET.toLowerCase() + ALPHABET;
const CHARACTERS = `${LETTERS} -.ăâîșțȘȚ`;
const KINDS = "keep replay zero adjust admit as_played award extend close from_sheet resume undo";

/** @param {string} text A name on one line, with nothing invisible, and the right ș and ț. */
export const tidy = (text) =>
  text
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(/\p{C}/gu, "")
    .replace(/[şţŞŢ]/g, (letter) => "șțȘȚ"["şţŞŢ".indexOf(letter)])
    .replace(/ +/g, " ")
    .trim();

/** @type {(coder: Coder, value: unknown) => boolean} */
export const flag = (coder, value) => coder.oneOf(2, value ? 1 : 0) === 1;

/** @type {(coder: Coder, player?: Player | null) => Player | null} */
export const someone = (coder, player) =>
  among(coder, /** @type {const} */ ([null, "A", "B"]), player);

/**
 * Three bits at a time, each with whether more follow.
 * @type {(coder: Coder, number?: number) => number}
 */
export const count = (coder, number = 0) => {
  const lowest = coder.oneOf(8, number % 8);
  return flag(coder, number >= 8) ? lowest + 8 * count(coder, Math.floor(number / 8)) : lowest;
};

/** @type {(coder: Coder, number?: number) => number} */
export const signed = (coder, number = 0) =>
  (flag(coder, number < 0) ? -1 : 1) * count(coder, Math.abs(number));

/**
 * A large number that is often 0, which then takes one bit.
 * @type {(coder: Coder, options: number, number?: number) => number}
 */
export const optional = (coder, options, number) =>
  flag(coder, number) ? coder.oneOf(options, number) : 0;

/** @type {(coder: Coder, number?: number | null) => number | null} */
export const day = (coder, number) =>
  flag(coder, typeof number === "number") ? coder.oneOf(DAYS, number ?? 0) : null;

/**
 * @type {<T>(coder: Coder, most: number, items: T[] | undefined,
 *   each: (coder: Coder, item?: T) => T) => T[]}
 */
export const list = (coder, most, items, each) =>
  times(coder.oneOf(most + 1, items?.length), (at) => each(coder, items?.[at]));

/** @type {(coder: Coder, value?: string, letters?: string) => string} */
export const word = (coder, value = "", letters = ALPHABET) =>
  list(coder, WORD_LENGTH, [...value], (_coder, one) => among(coder, [...letters], one)).join("");

/** @type {(coder: Coder, one?: string) => string} */
const character = (coder, one = "") => {
  const place = coder.oneOf(CHARACTERS.length + 1, CHARACTERS.indexOf(one) + 1);
  if (place) return CHARACTERS[place - 1];
  return String.fromCodePoint(coder.oneOf(CODE_POINTS, one.codePointAt(0)));
};

/** @type {(coder: Coder, most: number, value?: string) => string} */
export const text = (coder, most, value = "") =>
  tidy(list(coder, most, [...value].slice(0, most), character).join(""));

/** @type {(coder: Coder, away?: Absence) => Absence} */
export const absence = (coder, away = { first: 0, last: 0 }) => {
  const first = coder.oneOf(DAYS, away.first);
  return { first, last: first + coder.oneOf(ABSENCE_LENGTHS, away.last - away.first) };
};

/** @type {(coder: Coder, one?: Ruling) => Ruling} */
export const ruling = (coder, one) => ({
  kind: among(coder, KINDS.split(" "), one?.kind),
  player: someone(coder, one?.player),
  number: signed(coder, one?.number),
  word: word(coder, one?.word),
  scores: flag(coder, one?.scores) ? times(2, (at) => signed(coder, one?.scores?.[at])) : null,
});

/**
 * A correction's new move. With none, the turn is taken back.
 * @type {(coder: Coder, move?: Move | null) => Move | null}
 */
export const replacement = (coder, move) => {
  if (!flag(coder, move)) return null;
  if (!flag(coder, move?.position)) return PASS;
  return { position: codePosition(coder, move?.position), word: word(coder, move?.word, LETTERS) };
};

/**
 * In a game accepted as played: the tiles that a move took instead of those that were due.
 * @type {(coder: Coder, tiles?: string | null) => string | null}
 */
export const drawnInstead = (coder, tiles) =>
  flag(coder, typeof tiles === "string") ? word(coder, tiles ?? "", JOKER + ALPHABET) : null;
