// A game as the server hands it to a page: see `web/pages/board.py`.

import { play, start } from "../rules/game.js";
import { parsePosition } from "../rules/position.js";

/** @typedef {{string: string, moves: [position: string, word: string, drawn: string | null][]}} Snapshot */

/** @param {Snapshot} snapshot */
export const gameOf = ({ string, moves }) =>
  moves.reduce(
    (game, [position, word, drawn]) =>
      play(game, { position: parsePosition(position), word, drawn }),
    start(string),
  );
