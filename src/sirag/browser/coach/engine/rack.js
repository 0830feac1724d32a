// The rack that `readRack` was last given. A hand is what is left of it: a bit for each tile.

import { JOKER, RACK_SIZE } from "../../rules/tiles.js";
import { ALL_LETTERS, bitOf } from "./lexicon.js";

/** The letters that each hand can give. */
export const lettersIn = new Int32Array(1 << RACK_SIZE);
/** By character code: the tiles that show this letter. */
const tilesWith = new Uint8Array(128);
const JOKER_CODE = JOKER.charCodeAt(0);

/**
 * @param {string} rack
 * @returns {number} The full hand.
 */
export const readRack = (rack) => {
  tilesWith.fill(0);
  for (let at = 0; at < rack.length; at++) {
    const tile = 1 << at;
    const code = rack.charCodeAt(at);
    const letters = code === JOKER_CODE ? ALL_LETTERS : bitOf(code);
    tilesWith[code] |= tile;
    for (let others = 0; others < tile; others++) {
      lettersIn[tile | others] = letters | lettersIn[others];
    }
  }
  return (1 << rack.length) - 1;
};

/**
 * The hand after it has given a letter. A joker goes only where there is no such tile.
 * @type {(hand: number, code: number) => number}
 */
export const handWithout = (hand, code) => {
  const usable = hand & tilesWith[code] || hand & tilesWith[JOKER_CODE];
  return hand ^ (usable & -usable);
};

/** @type {(hand: number, code: number) => boolean} */
export const hasTile = (hand, code) => (hand & tilesWith[code]) !== 0;

/** @param {number} hand */
export const hasJoker = (hand) => hasTile(hand, JOKER_CODE);

/** @param {number} hand */
export const handWithoutJoker = (hand) => handWithout(hand, JOKER_CODE);
