// What each move of a game could have been.

import { play, rewound } from "../../rules/game.js";
import { findable } from "./findable.js";
import { turnsByScore } from "./finder.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Turn } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 * @import { Vocabularies } from "./vocabularies.js"
 *
 * @typedef {object} Step
 * @property {Game} before
 * @property {Turn} played
 * @property {Turn[]} best The top scores, each with another word.
 * @property {Turn | null} common The top score with only common words.
 * @property {Turn | null} findable
 */

const SHOWN = 3;
const MOST_LOOKED_AT = 300;

/** @type {(lexicon: Lexicon, game: Game, count: number) => Turn[]} */
const bestWords = (lexicon, game, count) => {
  /** @type {Map<string, Turn>} */
  const byWord = new Map();
  let lookedAt = 0;
  for (const turn of turnsByScore(lexicon, game)) {
    const word = turn.move.word.toUpperCase();
    if (!byWord.has(word)) byWord.set(word, turn);
    if (byWord.size === count || ++lookedAt === MOST_LOOKED_AT) break;
  }
  return [...byWord.values()];
};

/** @type {(words: Vocabularies, game: Game) => Step[]} */
export const reviewOf = (words, game) => {
  let after = rewound(game, 0);
  return game.turns.map((played) => {
    const before = after;
    after = play(before, played.move);
    return {
      before,
      played,
      best: bestWords(words.all, before, SHOWN),
      common: bestWords(words.common, before, 1)[0] ?? null,
      findable: findable(words, before),
    };
  });
};
