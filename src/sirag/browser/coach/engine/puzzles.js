// A position with one fine move to find. The same seed and list always give the same one.

import { onTurn, play, start } from "../../rules/game.js";
import { JOKER } from "../../rules/tiles.js";
import { PASS } from "../../rules/turn.js";
import { mostAppealing } from "./findable.js";
import { generateIn } from "./finder.js";
import { kindString } from "./kind_strings.js";
import { oneOf, seeded } from "./lots.js";
import { moveOf, ranked, tileCountOf } from "./placements.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Turn } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 * @import { Random } from "./lots.js"
 * @typedef {{game: Game, answer: Turn}} Puzzle
 */

const GAMES = 20;
const CHOICES = 12;
const TURNS = { least: 4, most: 8 };

/**
 * Red's, in a game of long words, whose board is easy to read.
 * @type {(everyday: Lexicon, string: string, random: Random) => Game[]}
 */
const positionsOn = (everyday, string, random) => {
  const positions = [];
  let game = start(string);
  while (onTurn(game) && game.turns.length < TURNS.most) {
    const count = generateIn(everyday, game);
    const longest = [...ranked(tileCountOf)].slice(0, CHOICES);
    game = play(game, count ? moveOf(game.board, oneOf(longest, random)) : PASS);
    if (game.turns.length >= TURNS.least && onTurn(game) === "A") positions.push(game);
  }
  return positions;
};

/** @type {(number: number, least: number, most: number) => boolean} */
const isWithin = (number, least, most) => least <= number && number <= most;

/**
 * Each virtue counts for more than all the later ones together.
 * @param {Puzzle} puzzle
 */
const meritOf = ({ game, answer }) =>
  [
    isWithin(answer.drawn.length, 3, 5),
    isWithin(answer.score.points, 20, 60),
    answer.score.words.length === 1,
    isWithin(answer.move.word.length, 4, 6),
    game.turns.every(({ score }) => score.words.every(({ word }) => word.length > 2)),
  ].reduce((merit, hasIt) => 2 * merit + Number(hasIt), 0);

/**
 * All its words are everyday ones. A list that has too few of those gives none.
 * @type {(everyday: Lexicon, seed: number) => Puzzle | null}
 */
export const puzzleOf = (everyday, seed) => {
  const random = seeded(seed);
  // The jokers come last: with one on the rack there are too many words to think of.
  const plainTiles = kindString(everyday, "A", random).split(JOKER).join("");
  const string = plainTiles + JOKER + JOKER;
  let best = null;
  for (let count = 0; count < GAMES; count++) {
    for (const game of positionsOn(everyday, string, random)) {
      const answer = mostAppealing(everyday, game);
      if (answer && (!best || meritOf({ game, answer }) > meritOf(best))) best = { game, answer };
    }
  }
  return best;
};
