// Strings for a beginner: a word waits in the first rack, and no stretch is hard to play.

import { JOKER, RACK_SIZE, TILES, valueOf, without } from "../../rules/tiles.js";
import { ALL_LETTERS, capitalOf, longer, WORD_END } from "./lexicon.js";
import { between, oneOf, someOf } from "./lots.js";

/**
 * @import { Player } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 * @import { Random } from "./lots.js"
 * @typedef {{tile: string, at: number}} Place From 0 at the string's start to 1 at its end.
 */

const AWKWARD = /[HJXZ]/;
const VOWEL = /[AEIOU]/;
const OPENING_LENGTH = 5;
const VOWELS_IN_A_RACK = 3;

/** @param {string} tiles */
const vowelsIn = (tiles) => [...tiles].filter((tile) => VOWEL.test(tile)).length;

/** @type {(links: Int32Array, prefix: number, length: number) => string[]} */
const endingsOf = (links, prefix, length) => {
  if (!length) return links[prefix] & WORD_END ? [""] : [];
  const endings = [];
  for (let left = links[prefix] & ALL_LETTERS; left; left &= left - 1) {
    const bit = left & -left;
    const letter = String.fromCharCode(capitalOf(bit));
    for (const rest of endingsOf(links, longer(links, prefix, bit), length - 1)) {
      endings.push(letter + rest);
    }
  }
  return endings;
};

/** @param {string} word */
const opensWell = (word) =>
  new Set(word).size === word.length &&
  [VOWELS_IN_A_RACK - 1, VOWELS_IN_A_RACK].includes(vowelsIn(word)) &&
  !AWKWARD.test(word) &&
  !without(word, TILES);

/** @type {(everyday: Lexicon, random: Random) => string} */
const firstRack = ({ links, root }, random) => {
  // An arbiter's own list may have no such word.
  const word = oneOf(endingsOf(links, root, OPENING_LENGTH).filter(opensWell), random) ?? "";
  const plain = [...without(TILES, word)].filter((tile) => valueOf(tile) === 1);
  const vowels = plain.filter((tile) => VOWEL.test(tile));
  const consonants = plain.filter((tile) => !VOWEL.test(tile));
  const rack = [...word, ...someOf(VOWELS_IN_A_RACK - vowelsIn(word), vowels, random)];
  rack.push(...someOf(RACK_SIZE - rack.length, consonants, random));
  return someOf(RACK_SIZE, rack, random).join("");
};

/** @param {string} tile */
const kindOf = (tile) => {
  if (AWKWARD.test(tile)) return "awkward";
  if (tile === JOKER) return "joker";
  if (VOWEL.test(tile)) return "vowel";
  return valueOf(tile) > 2 ? "dear" : "plain";
};

/**
 * The tiles of each group keep their order, and come at even steps.
 * @type {(tiles: string[], groupOf: (tile: string) => string, random: Random) => Place[]}
 */
const atEvenSteps = (tiles, groupOf, random) =>
  [...new Set(tiles.map(groupOf))].flatMap((group) => {
    const members = tiles.filter((tile) => groupOf(tile) === group);
    const stepOf = (/** @type {number} */ at) => (at + between(0.2, 0.8, random)) / members.length;
    return members.map((tile, at) => ({ tile, at: stepOf(at) }));
  });

/** @param {Place[]} places */
const inOrder = (places) => places.sort((one, other) => one.at - other.at).map(({ tile }) => tile);

/**
 * Awkward tiles wait until the board offers places for them, and come before it is full.
 * @param {Place} place
 */
const delayed = ({ tile, at }) => ({ tile, at: AWKWARD.test(tile) ? 0.3 + at / 2 : at });

/** @type {(everyday: Lexicon, beginner: Player, random?: Random) => string} */
export const kindString = (everyday, beginner, random = Math.random) => {
  const rack = firstRack(everyday, random);
  // Each letter is spread out, and then each kind of tile.
  const letters = inOrder(atEvenSteps([...without(TILES, rack)], (tile) => tile, random));
  const rest = inOrder(atEvenSteps(letters, kindOf, random).map(delayed)).join("");
  const at = beginner === "A" ? 0 : RACK_SIZE;
  return rest.slice(0, at) + rack + rest.slice(at);
};
