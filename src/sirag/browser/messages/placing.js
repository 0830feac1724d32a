// Where a word was meant to stand: at the position written, or where its score and letters fit.

import { fit, letterAt } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { columnOf, rowOf, SIZE, step } from "../rules/position.js";
import { scoreOf } from "../rules/scoring.js";
import { JOKER, without } from "../rules/tiles.js";
import { best, hasSlip, isBorneOut, readingsAt } from "./readings.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Claim, Reading } from "./readings.js"
 * @typedef {((word: string) => boolean) | null} IsWord Null where the phone has no word list.
 * @typedef {{readings: Reading[], isGuess: boolean}} Placing
 */

const POSITIONS = Array.from({ length: SIZE * SIZE }, (_none, square) => [
  { square, across: true },
  { square, across: false },
]).flat();

/** @type {(reading: Reading, isWord: IsWord) => string[]} */
export const unknownWords = ({ turn }, isWord) =>
  turn.score.words.map(({ word }) => word.toUpperCase()).filter((word) => isWord && !isWord(word));

/** @type {(one: Position, other: Position) => boolean} Turned, or a square away. */
const isNear = (one, other) => {
  const rows = Math.abs(rowOf(one.square) - rowOf(other.square));
  const columns = Math.abs(columnOf(one.square) - columnOf(other.square));
  return one.across === other.across ? rows + columns === 1 : rows + columns === 0;
};

/**
 * A quick test, which spares the rules most of the board's 450 positions.
 * @type {(game: Game, rack: string, word: string, position: Position) => boolean}
 */
const mayFit = ({ board }, rack, word, { square, across }) => {
  let needed = "";
  for (const [at, letter] of [...word].entries()) {
    const holds = letterAt(board, step(square, across, at)).toUpperCase();
    if (holds && holds !== letter) return false;
    if (!holds) needed += letter;
  }
  return without(needed, rack).length < rack.split(JOKER).length;
};

/**
 * Whether the word can stand there, for the points claimed. Only a joker can make them fewer.
 * @type {(game: Game, player: Player, claim: Claim, position: Position) => boolean}
 */
const mayScore = (game, player, { word, score }, position) => {
  const placement = attempt(() => fit(game.board, position, word.letters.toUpperCase()));
  if (placement instanceof IllegalMove) return false;
  const { points } = scoreOf(placement);
  const hasJoker = game.racks[player].includes(JOKER);
  return !score || points === score.points || (hasJoker && points > score.points);
};

/**
 * The other positions that explain all of the claim. With no score, only near ones are tried.
 * @type {(game: Game, player: Player, claim: Claim, isWord: IsWord) => Reading[]}
 */
const elsewhere = (game, player, claim, isWord) => {
  const written = claim.place?.position;
  const word = claim.word.letters.toUpperCase();
  const ranked = POSITIONS.flatMap((position) => {
    const isClose = Boolean(written && isNear(written, position));
    if (!(claim.score || isClose) || !mayFit(game, game.racks[player], word, position)) return [];
    if (!mayScore(game, player, claim, position)) return [];
    return readingsAt(game, player, claim, position)
      .filter((one) => hasSlip(one, "square", "direction") && !hasSlip(one, "score"))
      .filter((one) => isClose || !hasSlip(one, "letters"))
      .map((one) => ({
        item: one,
        rank: [one.proofs, -unknownWords(one, isWord).length, Number(isClose)],
      }));
  });
  return best(ranked);
};

/**
 * It gives the rules' refusal of the written position if no other will do.
 * @type {(game: Game, player: Player, claim: Claim, isWord: IsWord) => Placing | IllegalMove}
 */
export const placed = (game, player, claim, isWord) => {
  const written = claim.place?.position;
  const here = written
    ? attempt(() => readingsAt(game, player, claim, written))
    : new IllegalMove("NothingPlaced");
  const unknown = (/** @type {Reading} */ one) => unknownWords(one, isWord).length;

  if (here instanceof IllegalMove) {
    const others = elsewhere(game, player, claim, isWord);
    if (!others.length) return here;
    const makesStrangeWords = unknownWords(others[0], isWord).some(
      (word) => word !== claim.word.letters.toUpperCase(),
    );
    return { readings: others, isGuess: !written || !isBorneOut(others[0]) || makesStrangeWords };
  }

  const [first] = here;
  const isSuspect = hasSlip(first, "score") || (claim.score && unknown(first));
  if (!isSuspect) return { readings: here, isGuess: false };
  const others = elsewhere(game, player, claim, isWord);
  const better = others.filter((other) => unknown(other) < unknown(first));
  // `G6 TIV 39`: at G6 it makes nonsense and another score, and at G5 real words and 39.
  if (better.length && hasSlip(first, "score")) return { readings: better, isGuess: false };
  const rivals = (hasSlip(first, "score") ? others : better).filter(
    (other) =>
      unknown(other) <= unknown(first) &&
      written &&
      other.turn.move.position &&
      isNear(written, other.turn.move.position),
  );
  return { readings: [...rivals, ...here], isGuess: false };
};
