// Names as children write them: the twin of `_is_spelt_alike` in `notation/links/contents.py`.

import { plain } from "../rules/tiles.js";

/** @param {string} name */
const wordsOf = (name) =>
  plain(name)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [name];

/** @type {(word: string, other: string) => boolean} One may be the other's initial. */
const isSameWord = (word, other) => word === other || word === other[0] || other === word[0];

/** @type {(name: string, fuller: string) => boolean} */
const isPartOf = (name, fuller) =>
  wordsOf(name).every((word) => wordsOf(fuller).some((other) => isSameWord(word, other)));

/**
 * Ștefan, stefan, Ștefan P. and Pop Ștefan are one child. Daniel and Daniela are two.
 * @type {(one: string, other: string) => boolean}
 */
export const isSpeltAlike = (one, other) =>
  wordsOf(one).join("") === wordsOf(other).join("") || isPartOf(one, other) || isPartOf(other, one);
