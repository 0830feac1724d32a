// The game: a string, and what has been played on it. No function changes the game that it is given.

import { EMPTY_BOARD, fit, withLetters } from "./board.js";
import { attempt, IllegalMove } from "./errors.js";
import { scoreOf } from "./scoring.js";
import { RACK_SIZE, without } from "./tiles.js";
import { tilesUsed } from "./turn.js";

/**
 * @import { Move, Player, Turn } from "./turn.js"
 *
 * @typedef {object} Stop An end that does not come from the board.
 * @property {"resigned" | "ruled"} ending
 * @property {Player | null} winner
 * @property {Record<Player, number>} [scores] Taken from a sheet, without the adjustments.
 *
 * @typedef {object} Game
 * @property {string} string
 * @property {string} board
 * @property {Record<Player, string>} racks Each in the string's order.
 * @property {string} remaining The tiles that nobody has taken yet.
 * @property {Turn[]} turns
 * @property {Record<Player, number>} adjustments Points that the arbiter gave or took.
 * @property {Stop | null} stop
 */

export const PASSES_TO_END = 6;

/** @type {(string: string) => Game} */
export const start = (string) => ({
  string,
  board: EMPTY_BOARD,
  racks: { A: string.slice(0, RACK_SIZE), B: string.slice(RACK_SIZE, 2 * RACK_SIZE) },
  remaining: string.slice(2 * RACK_SIZE),
  turns: [],
  adjustments: { A: 0, B: 0 },
  stop: null,
});

/** @type {(game: Game) => Turn | undefined} */
export const lastTurn = ({ turns }) => turns[turns.length - 1];

/** @param {Game} game */
export const passesInARow = ({ turns }) => {
  let count = 0;
  while (count < turns.length && !turns[turns.length - 1 - count].placement) count++;
  return count;
};

/**
 * Nobody, once the game is over.
 * @type {(game: Game) => Player | null}
 */
export const onTurn = (game) => {
  const { A, B } = game.racks;
  if (game.stop || !A || !B || passesInARow(game) >= PASSES_TO_END) return null;
  return game.turns.length % 2 ? "B" : "A";
};

/**
 * The turn that a move would be for this player, on turn or not.
 * @type {(game: Game, player: Player, move: Move) => Turn}
 */
export const turnOf = (game, player, { position, word, drawn: taken }) => {
  const rack = game.racks[player];
  const placement = position && fit(game.board, position, word);
  const used = tilesUsed(placement);
  const missing = without(used, rack);
  if (missing) throw new IllegalMove("MissingTiles", { missing, rack });
  const kept = without(rack, used);
  const due = game.remaining.slice(0, used.length);
  const drawn = taken ?? due;
  if (without(drawn, game.remaining) || (kept + drawn).length > RACK_SIZE) {
    throw new IllegalMove("NotInString", { drawn });
  }
  const own = game.turns.filter((turn) => turn.player === player);
  const score = scoreOf(placement);
  const total = (own[own.length - 1]?.total ?? 0) + score.points;
  const move = {
    position,
    word: placement?.words[0].word ?? "",
    drawn: drawn === due ? null : drawn,
  };
  return { number: own.length + 1, player, move, placement, score, total, kept, drawn };
};

/** @type {(game: Game, move: Move) => Game} */
export const play = (game, move) => {
  const player = onTurn(game);
  if (!player) throw new IllegalMove("GameOver");
  const turn = turnOf(game, player, move);
  return {
    ...game,
    board: turn.placement ? withLetters(game.board, turn.placement.placed) : game.board,
    racks: { ...game.racks, [player]: turn.kept + turn.drawn },
    remaining: without(game.remaining, turn.drawn),
    turns: [...game.turns, turn],
  };
};

/**
 * The game after its first `count` turns. The arbiter's adjustments stay.
 * @type {(game: Game, count: number) => Game}
 */
export const rewound = ({ string, adjustments, turns }, count) =>
  turns
    .slice(0, count)
    .reduce((game, turn) => play(game, turn.move), { ...start(string), adjustments });

/**
 * Change a turn, or take it back (null), which takes back the rest too. Later moves are replayed
 * with their draws and scores worked out anew, up to the first that no longer fits.
 * @type {(game: Game, index: number, move: Move | null) => Game}
 */
export const corrected = (game, index, move) => {
  if (!move) return rewound(game, index);
  let after = play(rewound(game, index), move);
  for (const turn of game.turns.slice(index + 1)) {
    const later = attempt(() => play(after, turn.move));
    if (later instanceof IllegalMove) break;
    after = later;
  }
  return after;
};
