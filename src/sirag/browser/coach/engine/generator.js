// Every placement of a rack on a board, by the method of Appel and Jacobson (1988).
//
// A word is found from the first anchor that it covers. What stands left of the anchor is either
// tiles of the board or a left part from the rack. From there the word grows to the right, a letter
// at a time, for as long as the lexicon, the rack and the words across allow.
//
// For speed nothing is allocated: the board, the rack and the placements are kept in their modules.

import { listLeftParts, LONGEST, parts } from "./left_parts.js";
import { capitalOf, longer, WORD_END } from "./lexicon.js";
import { allowedAt, crossPointsAt, FIRST_COLUMN_SPOT, isAnchor, isWall } from "./lines.js";
import { NO_CROSS_WORD, readBoard, SPOTS, startOfTilesBefore } from "./lines.js";
import { throughTiles, tileAt, VALUES } from "./lines.js";
import { found, laid } from "./placements.js";
import { handWithout, lettersIn, readRack } from "./rack.js";
import { laidSpots, recordWord } from "./scorer.js";

/** @import { Lexicon } from "./lexicon.js" */

let fullHand = 0;

/**
 * One tile that makes a word both ways is counted with its row.
 * @param {number} spot
 */
const isCountedInItsRow = (spot) =>
  spot > FIRST_COLUMN_SPOT && crossPointsAt[spot] !== NO_CROSS_WORD;

/**
 * Tries each letter on an empty spot, and goes on from those that fit.
 * @param {Int32Array} links
 * @param {number} spot
 * @param {number} prefix The word up to this spot.
 * @param {number} hand
 * @param {number} count How many tiles it has taken from the rack.
 * @param {number} boardPoints What those that it has taken from the board are worth.
 */
const extend = (links, spot, prefix, hand, count, boardPoints) => {
  laidSpots[count] = spot;
  for (let left = links[prefix] & allowedAt[spot] & lettersIn[hand]; left; left &= left - 1) {
    const bit = left & -left;
    let word = longer(links, prefix, bit);
    let end = spot + 1;
    let points = boardPoints;
    for (; tileAt[end] && links[word] & allowedAt[end]; end++) {
      word = longer(links, word, allowedAt[end]);
      points += VALUES[tileAt[end]];
    }
    const followers = links[word] & allowedAt[end];
    if (!followers) continue;
    laid[count] = capitalOf(bit);
    if (followers & WORD_END && (count > 0 || !isCountedInItsRow(spot))) {
      recordWord(count + 1, points, fullHand);
    }
    const rest = handWithout(hand, capitalOf(bit));
    if (followers & lettersIn[rest]) extend(links, end, word, rest, count + 1, points);
  }
};

/** @type {(lexicon: Lexicon, anchor: number) => void} */
const extendTilesBefore = ({ links, root }, anchor) => {
  const start = startOfTilesBefore(anchor);
  let points = 0;
  for (let spot = start; spot < anchor; spot++) points += VALUES[tileAt[spot]];
  extend(links, anchor, throughTiles(links, root, start), fullHand, 0, points);
};

/** @type {(lexicon: Lexicon, anchor: number) => void} */
const extendLeftParts = ({ links }, anchor) => {
  const here = allowedAt[anchor];
  const after = allowedAt[anchor + 1];
  let part = 0;
  for (let length = 0; length <= LONGEST; length++) {
    const start = anchor - length;
    if (length > 0 && (isWall(start) || isAnchor[start])) return;
    for (let at = 0; at < length; at++) laidSpots[at] = start + at;
    for (const end = parts.upTo[length]; part < end; part++) {
      if (!(parts.next[part] & here && parts.afterNext[part] & after)) continue;
      for (let at = length - 1, shorter = part; at >= 0; at--, shorter = parts.shorter[shorter]) {
        laid[at] = parts.lastLetter[shorter];
      }
      extend(links, anchor, parts.prefix[part], parts.hand[part], length, 0);
    }
  }
};

/**
 * Gives the number of placements. `placements.js` tells of each, until this is called again.
 * @type {(lexicon: Lexicon, board: string, rack: string) => number}
 */
export const generate = (lexicon, board, rack) => {
  found.count = 0;
  fullHand = readRack(rack);
  readBoard(lexicon, board, lettersIn[fullHand]);
  listLeftParts(lexicon, fullHand);
  for (let spot = 0; spot < SPOTS; spot++) {
    if (!isAnchor[spot] || allowedAt[spot] === WORD_END) continue;
    if (tileAt[spot - 1]) extendTilesBefore(lexicon, spot);
    else extendLeftParts(lexicon, spot);
  }
  return found.count;
};
