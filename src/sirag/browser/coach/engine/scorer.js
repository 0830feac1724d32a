// Scores a word that the generator has found, once for each way to lay it with and without jokers.

import { SEVEN_TILE_BONUS } from "../../rules/scoring.js";
import { RACK_SIZE } from "../../rules/tiles.js";
import { crossPointsAt, LETTER_PREMIUM, NO_CROSS_WORD } from "./lines.js";
import { VALUES, WORD_PREMIUM } from "./lines.js";
import { laid, record } from "./placements.js";
import { handWithout, handWithoutJoker, hasJoker, hasTile } from "./rack.js";

const LOWER_CASE = 32;

/** The spot of each tile in `laid`. */
export const laidSpots = new Uint16Array(RACK_SIZE);

/**
 * Chooses between a tile and a joker for each letter from `at` on.
 * @param {number} at
 * @param {number} count
 * @param {number} hand What the earlier letters have left.
 * @param {number} score As if the later letters were all real tiles.
 * @param {number} premium Of the whole word.
 */
const recordWithJokers = (at, count, hand, score, premium) => {
  for (; at < count; at++) {
    const code = laid[at];
    if (hasJoker(hand)) {
      const spot = laidSpots[at];
      const crossPremium = crossPointsAt[spot] === NO_CROSS_WORD ? 0 : WORD_PREMIUM[spot];
      const loss = VALUES[code] * LETTER_PREMIUM[spot] * (premium + crossPremium);
      laid[at] = code + LOWER_CASE;
      recordWithJokers(at + 1, count, handWithoutJoker(hand), score - loss, premium);
      laid[at] = code;
    }
    if (!hasTile(hand, code)) return;
    hand = handWithout(hand, code);
  }
  record(score, laidSpots[0], count);
};

/**
 * @param {number} count How many tiles of `laid` the word takes.
 * @param {number} boardPoints What its tiles that were already on the board are worth.
 * @param {number} fullHand
 */
export const recordWord = (count, boardPoints, fullHand) => {
  let points = boardPoints;
  let premium = 1;
  let extra = count === RACK_SIZE ? SEVEN_TILE_BONUS : 0;
  for (let at = 0; at < count; at++) {
    const spot = laidSpots[at];
    const value = VALUES[laid[at]] * LETTER_PREMIUM[spot];
    points += value;
    premium *= WORD_PREMIUM[spot];
    if (crossPointsAt[spot] !== NO_CROSS_WORD) {
      extra += (crossPointsAt[spot] + value) * WORD_PREMIUM[spot];
    }
  }
  const score = points * premium + extra;
  if (hasJoker(fullHand)) recordWithJokers(0, count, fullHand, score, premium);
  else record(score, laidSpots[0], count);
};
