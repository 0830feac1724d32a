// How a game went, in a child's words.

import { _ } from "../language.js";
import { totals } from "../rules/ending.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";

/**
 * @import { Result } from "../rules/ending.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 *
 * @typedef {object} Ending
 * @property {Game} game
 * @property {Result} result
 * @property {Record<Player, string>} names
 * @property {Player | null} me None for one who only watches.
 */

const CLOSE = 25;

/** @param {Result} result Whether the tiles ended it, rather than someone's decision. */
export const isPlayedOut = ({ ending }) => ending === "out" || ending === "passes";

/** @param {Ending} ending */
export const headline = ({ result, names, me, game }) => {
  const { winner, final } = result;
  const hasPlayed = game.turns.some((turn) => turn.player === me && turn.placement);
  if (!winner) return hasPlayed ? _("A draw! You both played well.") : _("It is a draw.");
  if (winner === me) return _("You have won!");
  const facts = { name: names[winner] };
  if (!me) return _("%(name)s has won.", facts);
  if (!hasPlayed) return _("%(name)s has won. Better luck next time!", facts);
  return isPlayedOut(result) && final[winner] - final[me] <= CLOSE
    ? _("So close! %(name)s has won.", facts)
    : _("%(name)s has won. Well played!", facts);
};

/** @param {Ending} ending */
export const reason = ({ result: { ending, winner }, game, names, me }) => {
  if (ending === "ruled") return _("The arbiter ended the game.");
  if (ending === "passes")
    return _("After six passes in a row, you each lose the points of the tiles you still have.");
  if (ending === "resigned" && winner) {
    const resigner = partnerOf(winner);
    return resigner === me
      ? _("You stopped here. There is always another game.")
      : _("%(name)s resigned.", { name: names[resigner] });
  }
  const finisher = game.racks.A ? "B" : "A";
  return finisher === me
    ? _("You finished first, so the points of your partner's tiles go to you.")
    : _("%(name)s finished first, and gets the points of the tiles left over.", {
        name: names[finisher],
      });
};

/** @param {Ending} ending Each player's last sum, if the tiles left over made one. */
export const closingSums = ({ game, result }) =>
  (isPlayedOut(result) ? PLAYERS : []).map((player) => {
    const total = totals(game)[player];
    const final = result.final[player];
    const tiles = game.racks[player];
    const sum = `${total} ${tiles ? "−" : "+"} ${Math.abs(final - total)} = ${final}`;
    return { player, tiles, sum: sum.replace(/-/g, "−") };
  });

/**
 * The earliest of those that scored most.
 * @type {(ending: Ending) => Turn | undefined}
 */
export const bestTurn = ({ game, me }) =>
  game.turns
    .filter((turn) => turn.placement && (!me || turn.player === me))
    .sort((one, other) => other.score.points - one.score.points)[0];
