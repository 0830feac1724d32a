// The hard partner looks ahead with the known draws: iterative deepening and alpha-beta.
//
// A value is what the player on turn gains on the partner from here on. Only the likeliest moves
// are tried, so it is a guess. `sirag solve` has the search that proves its results.

import { spell, withLetters } from "../../rules/board.js";
import { passesInARow, PASSES_TO_END } from "../../rules/game.js";
import { JOKER, tilesOf, without, worth } from "../../rules/tiles.js";
import { PASS, partnerOf } from "../../rules/turn.js";
import { generate } from "./generator.js";
import { bestBy, jokerCountOf, lettersOf, ranked, scoreOf, tileCountOf } from "./placements.js";

/**
 * @import { Letters } from "../../rules/board.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Move } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 *
 * @typedef {object} Position
 * @property {string} board
 * @property {string} rack Of the player on turn.
 * @property {string} partners
 * @property {string} remaining
 * @property {boolean} passEnds After two passes the position is the same again, and so is the best
 *   play. So a pass that answers another is taken to end the game.
 *
 * @typedef {{letters: Letters, tiles: string, score: number}} Candidate A pass has no letters.
 */

const WIDTH = 6;
const WIDTH_AT_THE_ROOT = 24;
const MOST_DEPTH = 12;
const MOST_LOOKED_AT = 200;
/** The choice of tiles decides the next rack, so each choice has a few of its placements tried. */
const PLACEMENTS_OF_A_CHOICE = 2;
const JOKER_IN_HAND = 25;
const TILE_GONE_IN_THE_ENDGAME = 3;
const GOING_OUT = 100;

/** @type {Candidate} */
const PASSING = { letters: new Map(), tiles: "", score: 0 };

/** @param {string} rack */
const jokersOn = (rack) => rack.split(JOKER).length - 1;

/** @type {(position: Position, placement: number) => number} */
const promiseOf = ({ rack, remaining }, placement) => {
  if (remaining) return scoreOf(placement) - JOKER_IN_HAND * jokerCountOf(placement);
  const count = tileCountOf(placement);
  const forGoingOut = count === rack.length ? GOING_OUT : 0;
  return scoreOf(placement) + TILE_GONE_IN_THE_ENDGAME * count + forGoingOut;
};

/**
 * The likeliest first.
 * @type {(lexicon: Lexicon, position: Position, width: number) => Candidate[]}
 */
const candidatesAt = (lexicon, position, width) => {
  generate(lexicon, position.board, position.rack);
  /** @type {Candidate[]} */
  const candidates = [];
  let lookedAt = 0;
  for (const placement of ranked((one) => promiseOf(position, one))) {
    if (candidates.length === width || ++lookedAt > MOST_LOOKED_AT) break;
    const letters = lettersOf(position.board, placement);
    const tiles = tilesOf([...letters.values()].sort().join(""));
    if (candidates.filter((one) => one.tiles === tiles).length < PLACEMENTS_OF_A_CHOICE) {
      candidates.push({ letters, tiles, score: scoreOf(placement) });
    }
  }
  return candidates.length < width ? [...candidates, PASSING] : candidates;
};

class OutOfTime extends Error {}

class Search {
  /**
   * @param {Lexicon} lexicon
   * @param {number} deadline
   */
  constructor(lexicon, deadline) {
    this.lexicon = lexicon;
    this.deadline = deadline;
  }

  /**
   * At the last turn that is looked at, the top score will do.
   * @param {Position} position
   */
  lastTurnsValue({ board, rack, partners }) {
    generate(this.lexicon, board, rack);
    const top = bestBy(scoreOf);
    const spareJokers = jokersOn(rack) - jokersOn(partners);
    if (top === null) return JOKER_IN_HAND * spareJokers;
    return scoreOf(top) + JOKER_IN_HAND * (spareJokers - jokerCountOf(top));
  }

  /** @type {(position: Position, depth: number, alpha: number, beta: number) => number} */
  value(position, depth, alpha, beta) {
    if (performance.now() > this.deadline) throw new OutOfTime();
    const { rack, partners, remaining } = position;
    if (depth === 0) {
      const fewerTiles = partners.length - rack.length;
      return worth(partners) - worth(rack) + TILE_GONE_IN_THE_ENDGAME * fewerTiles;
    }
    if (depth === 1 && remaining) return this.lastTurnsValue(position);
    const candidates = candidatesAt(this.lexicon, position, WIDTH);
    return this.best(position, candidates, depth, alpha, beta).value;
  }

  /**
   * @type {(position: Position, candidates: Candidate[], depth: number, alpha: number,
   *   beta: number) => {candidate: Candidate, value: number}}
   */
  best(position, candidates, depth, alpha, beta) {
    let best = { candidate: PASSING, value: -Infinity };
    for (const candidate of candidates) {
      const value = this.valueAfter(position, candidate, depth, Math.max(alpha, best.value), beta);
      if (value > best.value) best = { candidate, value };
      if (value >= beta) break;
    }
    return best;
  }

  /**
   * @type {(position: Position, candidate: Candidate, depth: number, alpha: number,
   *   beta: number) => number}
   */
  valueAfter(position, { letters, tiles, score }, depth, alpha, beta) {
    const { board, rack, partners, remaining, passEnds } = position;
    if (!tiles && passEnds) return worth(partners) - worth(rack);
    if (tiles.length === rack.length && !remaining) return score + 2 * worth(partners);
    const after = {
      board: withLetters(board, letters),
      rack: partners,
      partners: without(rack, tiles) + remaining.slice(0, tiles.length),
      remaining: remaining.slice(tiles.length),
      passEnds: !tiles,
    };
    return score - this.value(after, depth - 1, score - beta, score - alpha);
  }
}

/** @type {(lexicon: Lexicon, game: Game, milliseconds: number) => Move} */
export const searchedMove = (lexicon, game, milliseconds) => {
  const search = new Search(lexicon, performance.now() + milliseconds);
  const player = game.turns.length % 2 ? "B" : "A";
  const root = {
    board: game.board,
    rack: game.racks[player],
    partners: game.racks[partnerOf(player)],
    remaining: game.remaining,
    passEnds: passesInARow(game) === PASSES_TO_END - 1,
  };
  let candidates = candidatesAt(lexicon, root, WIDTH_AT_THE_ROOT);
  try {
    // In even steps, or whoever moves last would seem a move's points ahead.
    for (let depth = 2; depth <= MOST_DEPTH && candidates.length > 1; depth += 2) {
      const { candidate } = search.best(root, candidates, depth, -Infinity, Infinity);
      candidates = [candidate, ...candidates.filter((other) => other !== candidate)];
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return candidates[0] === PASSING ? PASS : spell(game.board, candidates[0].letters);
};
