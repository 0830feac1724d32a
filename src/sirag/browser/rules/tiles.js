// Tiles: their letters, values and counts.

export const JOKER = "?";
export const RACK_SIZE = 7;
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const BY_VALUE = Object.entries({
  1: "AAAAAAAAAAAIIIIIIIIIIEEEEEEEEERRRRRRRTTTTTTTNNNNNNUUUUUUCCCCCOOOOOSSSSSLLLL",
  2: "DDDDPPPP",
  4: "MMM",
  8: "FFVV",
  9: "BBGG",
  10: "HJXZ",
  0: "??",
});

/** Every tile of the federation's set. */
export const TILES = BY_VALUE.map(([, tiles]) => tiles).join("");

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {string} letter A joker is worth nothing, on a rack (`?`) or on the board (lower case). */
export const valueOf = (letter) => Number(BY_VALUE.find(([, of]) => of.includes(letter))?.[0] ?? 0);

/** @param {string} tiles */
export const worth = (tiles) => sum([...tiles].map(valueOf));

/** @param {string} letters On the board. */
export const tilesOf = (letters) => letters.replace(/[a-z]/g, JOKER);

/**
 * What is left of `tiles`, in order. Of equal tiles the earliest is used up first.
 * @type {(tiles: string, used: string) => string}
 */
export const without = (tiles, used) =>
  [...used].reduce((left, one) => left.replace(one, ""), tiles);

/** @type {(these: string, those: string) => boolean} */
export const sameTiles = (these, those) => these.length === those.length && !without(these, those);

/** @param {string} text It loses diacritics and invisible characters, and keeps its letter case. */
export const plain = (text) => text.normalize("NFKD").replace(/[\p{Mn}\p{Cf}]/gu, "");
