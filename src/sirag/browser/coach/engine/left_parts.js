// The left parts of a rack: every way to begin a word with its tiles alone.
//
// Left of an anchor they touch nothing, so they are the same at every anchor and are listed once.

import { RACK_SIZE } from "../../rules/tiles.js";
import { capitalOf, longer } from "./lexicon.js";
import { handWithout, lettersIn } from "./rack.js";

/** One tile must be left for the anchor. */
export const LONGEST = RACK_SIZE - 1;
// Two jokers and five different tiles begin fewer words than this, even if everything is a word.
const MOST_PARTS = 1 << 21;

/** The shortest come first, and part 0 is the empty one. */
export const parts = {
  prefix: new Int32Array(MOST_PARTS),
  hand: new Uint8Array(MOST_PARTS),
  /** The part that it is made from, and the letter that it adds. */
  shorter: new Int32Array(MOST_PARTS),
  lastLetter: new Uint8Array(MOST_PARTS),
  /** The letters that its hand can put next, and those that could come after any of them. */
  next: new Int32Array(MOST_PARTS),
  afterNext: new Int32Array(MOST_PARTS),
  /** How many parts are no longer than each length. */
  upTo: new Int32Array(LONGEST + 1),
};

/** @type {(lexicon: import("./lexicon.js").Lexicon, fullHand: number) => void} */
export const listLeftParts = ({ links, root }, fullHand) => {
  parts.prefix[0] = root;
  parts.hand[0] = fullHand;
  parts.next[0] = links[root] & lettersIn[fullHand];
  let count = 1;
  let part = 0;
  for (let length = 0; length <= LONGEST; length++) {
    parts.upTo[length] = count;
    for (; part < parts.upTo[length]; part++) {
      let afterNext = 0;
      for (let left = parts.next[part]; left; left &= left - 1) {
        const bit = left & -left;
        const prefix = longer(links, parts.prefix[part], bit);
        const hand = handWithout(parts.hand[part], capitalOf(bit));
        const next = links[prefix] & lettersIn[hand];
        afterNext |= links[prefix];
        if (!next) continue;
        parts.prefix[count] = prefix;
        parts.hand[count] = hand;
        parts.shorter[count] = part;
        parts.lastLetter[count] = capitalOf(bit);
        parts.next[count++] = next;
      }
      parts.afterNext[part] = afterNext;
    }
  }
};
