// The practice partner's move.

import { totals } from "../../rules/ending.js";
import { PASS, partnerOf } from "../../rules/turn.js";
import { EASY, HARD, MEDIUM } from "../levels.js";
import { generateIn } from "./finder.js";
import { between } from "./lots.js";
import { bestBy, jokerCountOf, moveOf, scoreOf, tileCountOf } from "./placements.js";
import { searchedMove } from "./search.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Move } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 * @import { Random } from "./lots.js"
 * @import { Vocabularies } from "./vocabularies.js"
 * @typedef {{move: Move, score: number}} Choice
 */

const BEGINNERS_SCORE = { least: 6, most: 16 };
const MILLISECONDS_TO_SEARCH = 700;
const RECENT_TURNS = 5;
const TURNS_TO_CLOSE_A_GAP = 3;
/** From which aim on the partner may use the words of a wider vocabulary. */
const LEAST_AIM = { common: 22, all: 40 };
/** Long words keep the board open for the child. */
const WORTH_OF_A_TILE = 1.5;

/** @param {number[]} numbers */
const medianOf = (numbers) => {
  const sorted = [...numbers].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
};

/**
 * The child's usual score; down to half when the partner leads, up to double when it is behind.
 * It is the median, so that one fine move doesn't raise the level.
 * @param {Game} game
 */
export const followingAim = (game) => {
  const child = game.turns.length % 2 ? "A" : "B";
  const scores = game.turns
    .filter(({ player, placement }) => player === child && placement)
    .map(({ score }) => score.points);
  const usual = medianOf([BEGINNERS_SCORE.most, ...scores].slice(-RECENT_TURNS));
  // Red has had one turn more by now, so in an even game it is one move ahead.
  const lead = totals(game)[child] - totals(game)[partnerOf(child)] - (child === "A" ? usual : 0);
  return usual + Math.max(-usual / 2, Math.min(lead / TURNS_TO_CLOSE_A_GAP, usual));
};

/** @type {(lexicon: Lexicon, game: Game, meritOf: (placement: number) => number) => Choice} */
const choose = (lexicon, game, meritOf) => {
  generateIn(lexicon, game);
  const best = bestBy(meritOf);
  if (best === null) return { move: PASS, score: 0 };
  return { move: moveOf(game.board, best), score: scoreOf(best) };
};

/**
 * With the plainest words that come near enough.
 * @type {(aim: number, words: Vocabularies, game: Game) => Move}
 */
const moveNear = (aim, words, game) => {
  /** @param {number} placement */
  const nearness = (placement) => {
    const plainTiles = tileCountOf(placement) - 2 * jokerCountOf(placement);
    return WORTH_OF_A_TILE * plainTiles - Math.abs(scoreOf(placement) - aim);
  };
  let choice = choose(words.everyday, game, nearness);
  const fallsShort = () => choice.score <= 0.75 * aim;
  if (choice.move === PASS || (aim >= LEAST_AIM.common && fallsShort())) {
    choice = choose(words.common, game, nearness);
  }
  if (aim >= LEAST_AIM.all && fallsShort()) choice = choose(words.all, game, nearness);
  return choice.move;
};

/** @type {(words: Vocabularies, game: Game, level: number, random?: Random) => Move} */
export const partnersMove = (words, game, level, random = Math.random) => {
  if (level === HARD) return searchedMove(words.all, game, MILLISECONDS_TO_SEARCH);
  if (level === MEDIUM) return choose(words.common, game, scoreOf).move;
  const aim =
    level === EASY
      ? between(BEGINNERS_SCORE.least, BEGINNERS_SCORE.most, random)
      : followingAim(game) * between(0.75, 1.25, random);
  return moveNear(aim, words, game);
};
