// What an arbiter's rulings do to the scores. A phone only carries them.

import { onTurn } from "./game.js";

/**
 * @import { Game } from "./game.js"
 * @import { Player } from "./turn.js"
 * @typedef {{kind: string, player: Player | null, number: number, word: string,
 *   scores: number[] | null}} Ruling
 */

/** @param {Ruling[]} rulings Undoing names a ruling by its place, from 1. */
export const inForce = (rulings) => {
  const undone = new Set();
  for (let at = rulings.length - 1; at >= 0; at--) {
    const { kind, number } = rulings[at];
    if (!undone.has(at) && kind === "undo" && number <= at) undone.add(number - 1);
  }
  return rulings.filter((_ruling, at) => !undone.has(at));
};

/** @type {(game: Game, ruling: Ruling) => Game} */
const applied = (game, { kind, player, number, scores }) => {
  const { adjustments } = game;
  if (kind === "adjust" && player) {
    return { ...game, adjustments: { ...adjustments, [player]: adjustments[player] + number } };
  }
  if (kind === "from_sheet" && scores) {
    const own = { A: scores[0] - adjustments.A, B: scores[1] - adjustments.B };
    return { ...game, stop: { ending: "ruled", winner: null, scores: own } };
  }
  if (kind === "award") return { ...game, stop: { ending: "ruled", winner: player } };
  if (kind === "close" && onTurn(game)) return { ...game, stop: { ending: "ruled", winner: null } };
  return game;
};

/**
 * The game with just the adjustments and the ending that these rulings give.
 * @type {(rulings: Ruling[], game: Game) => Game}
 */
export const scoredBy = (rulings, game) => {
  const stop = game.stop?.ending === "ruled" ? null : game.stop;
  return inForce(rulings).reduce(applied, { ...game, adjustments: { A: 0, B: 0 }, stop });
};
