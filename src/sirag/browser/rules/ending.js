// How a game ends, and who has won it.

import { IllegalMove } from "./errors.js";
import { onTurn } from "./game.js";
import { sum, worth } from "./tiles.js";
import { byPlayer, partnerOf } from "./turn.js";

/**
 * @import { Game } from "./game.js"
 * @import { Player } from "./turn.js"
 *
 * @typedef {object} Result
 * @property {"out" | "passes" | "resigned" | "ruled"} ending
 * @property {Record<Player, number>} final
 * @property {Player | null} winner None is a draw.
 */

/**
 * With what the arbiter adjusted, and without the closing adjustment.
 * @type {(game: Game, count?: number) => Record<Player, number>}
 */
export const totals = ({ turns, adjustments }, count = turns.length) =>
  byPlayer((player) => {
    const own = turns.slice(0, count).filter((turn) => turn.player === player);
    return sum(own.map((turn) => turn.score.points)) + adjustments[player];
  });

/** @param {Game} game */
const finalScores = (game) => {
  const { stop, racks, turns } = game;
  const scores = stop?.scores;
  if (scores) return byPlayer((player) => scores[player] + game.adjustments[player]);
  // Closed unfinished, with no winner named: only whole rounds count.
  if (stop) return totals(game, turns.length - (stop.winner ? 0 : turns.length % 2));
  return byPlayer((player) => {
    const closing = racks[player] ? -worth(racks[player]) : worth(racks[partnerOf(player)]);
    return totals(game)[player] + closing;
  });
};

/** @type {(game: Game) => Result | null} */
export const resultOf = (game) => {
  if (onTurn(game)) return null;
  const final = finalScores(game);
  const ending = game.stop?.ending ?? (game.racks.A && game.racks.B ? "passes" : "out");
  const leader = final.A === final.B ? null : final.A > final.B ? "A" : "B";
  return { ending, final, winner: game.stop?.winner ?? leader };
};

/** @param {Game} game The final scores once it is over, else the totals. */
export const scoresOf = (game) => resultOf(game)?.final ?? totals(game);

/** @type {(game: Game, player: Player) => Game} */
export const resign = (game, player) => {
  if (!onTurn(game)) throw new IllegalMove("GameOver");
  return { ...game, stop: { ending: "resigned", winner: partnerOf(player) } };
};

/** @param {Game} game */
export const resignerOf = ({ stop }) =>
  stop?.ending === "resigned" && stop.winner ? partnerOf(stop.winner) : null;
