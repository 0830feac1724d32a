// The generator, for those who think in games and turns.

import { onTurn, turnOf } from "../../rules/game.js";
import { generate } from "./generator.js";
import { moveOf, ranked } from "./placements.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Turn } from "../../rules/turn.js"
 * @import { Lexicon } from "./lexicon.js"
 */

/**
 * The placements of the player on turn.
 * @type {(lexicon: Lexicon, game: Game) => number}
 */
export const generateIn = (lexicon, game) => {
  const player = onTurn(game);
  return generate(lexicon, game.board, player ? game.racks[player] : "");
};

/**
 * The highest score first. Nothing else may be generated until the last that is wanted is read.
 * @param {Lexicon} lexicon
 * @param {Game} game
 * @returns {Generator<Turn>}
 */
export function* turnsByScore(lexicon, game) {
  const player = onTurn(game);
  if (!player) return;
  generateIn(lexicon, game);
  for (const placement of ranked()) yield turnOf(game, player, moveOf(game.board, placement));
}
