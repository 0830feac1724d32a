// A good move that a child could have found: the answer of hints, puzzles and second tries.

import { JOKER } from "../../rules/tiles.js";
import { tilesUsed } from "../../rules/turn.js";
import { turnsByScore } from "./finder.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Turn } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 * @import { Vocabularies } from "./vocabularies.js"
 */

const MOST_LOOKED_AT = 120;
/** What is left of a move's appeal for each thing that makes it hard to see, or dull. */
const DISCOUNT = { crossWord: 0.65, twoLetters: 0.5, oneTile: 0.7, joker: 0.6 };

/** @param {Turn} turn */
const appealOf = ({ move, placement, score }) => {
  const tiles = [...tilesUsed(placement)];
  return (
    score.points *
    DISCOUNT.crossWord ** (score.words.length - 1) *
    (move.word.length === 2 ? DISCOUNT.twoLetters : 1) *
    (tiles.length === 1 ? DISCOUNT.oneTile : 1) *
    DISCOUNT.joker ** tiles.filter((tile) => tile === JOKER).length
  );
};

/** @type {(lexicon: Lexicon, game: Game) => Turn | null} */
export const mostAppealing = (lexicon, game) => {
  let best = null;
  let lookedAt = 0;
  for (const turn of turnsByScore(lexicon, game)) {
    // No move appeals more than it scores, so none of the later ones can do better.
    if (++lookedAt > MOST_LOOKED_AT || (best && turn.score.points <= appealOf(best))) break;
    if (!best || appealOf(turn) > appealOf(best)) best = turn;
  }
  return best;
};

/**
 * With everyday words; with common ones only where those give nothing.
 * @type {(words: Vocabularies, game: Game) => Turn | null}
 */
export const findable = ({ everyday, common }, game) =>
  mostAppealing(everyday, game) ?? mostAppealing(common, game);
