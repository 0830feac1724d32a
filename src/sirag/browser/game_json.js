// A game as a server hands it over: see `game_json` in `web/pages/board.py`.

import { play, start } from "./rules/game.js";
import { parsePosition, positionName } from "./rules/position.js";

/**
 * @import { Game, Stop } from "./rules/game.js"
 * @import { Move, Player } from "./rules/turn.js"
 *
 * @typedef {{position: string, word: string, drawn?: string | null}} MoveJson
 *
 * @typedef {object} GameJson
 * @property {string} string
 * @property {MoveJson[]} moves
 * @property {Record<Player, number>} adjustments
 * @property {Stop | null} stop
 */

/** @type {(move: MoveJson) => Move} */
export const moveOf = ({ position, word, drawn }) => ({
  position: parsePosition(position),
  word,
  drawn,
});

/** @type {(move: Move) => MoveJson} */
export const moveJson = ({ position, word, drawn }) => ({
  position: position ? positionName(position) : "",
  word,
  drawn,
});

/** @type {(game: GameJson) => Game} */
export const gameOf = ({ string, moves, adjustments, stop }) => ({
  ...moves.map(moveOf).reduce(play, start(string)),
  adjustments,
  stop,
});

/** @type {(game: Game) => GameJson} */
export const gameJson = ({ string, turns, adjustments, stop }) => ({
  string,
  moves: turns.map(({ move }) => moveJson(move)),
  adjustments,
  stop,
});
