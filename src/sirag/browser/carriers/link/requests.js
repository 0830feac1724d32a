// Requests: which is to be answered, what it would do, and what a change of the game does to it.

import { attempt, IllegalMove } from "../../rules/errors.js";
import { corrected } from "../../rules/game.js";
import { scoredBy } from "../../rules/rulings.js";
import { byPlayer, moveName, PLAYERS } from "../../rules/turn.js";
import { hasSameResult, hasSameTurns, withWords } from "./play.js";

/**
 * @import { Link, Request } from "../../notation/link_fields.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Play } from "./play.js"
 */

/**
 * Of two requests that have crossed, A's is answered first. Were both agreed to at once, each
 * phone would have a different game.
 * @type {(link: Link) => {asker: Player, request: Request} | null}
 */
export const openRequest = ({ seats }) => {
  for (const asker of PLAYERS) {
    const { request } = seats[asker];
    if (request) return { asker, request };
  }
  return null;
};

/** @type {(play: Play, request: Request) => Play} It throws if the new move can't be played. */
export const granted = ({ game, rulings, admitted }, request) => {
  if (request.kind === "admission") {
    return { game, rulings, admitted: withWords(admitted, request.words) };
  }
  const after = scoredBy(rulings, corrected(game, request.index, request.move));
  return { game: after, rulings, admitted };
};

/**
 * Whether a request that was made in one game still means the same in another. A correction
 * must be of the same move, and cost its asker no move that it didn't cost when they asked.
 * @type {(request: Request, asker: Player, then: Game, now: Game) => boolean}
 */
export const stillHolds = (request, asker, then, now) => {
  if (request.kind === "admission" || hasSameTurns(then, now)) return true;
  const { index, move } = request;
  const turn = now.turns[index];
  if (!turn || moveName(turn.move) !== moveName(then.turns[index].move)) return false;
  const after = attempt(() => corrected(now, index, move));
  if (after instanceof IllegalMove) return false;
  const keptThen = corrected(then, index, move).turns.length;
  const lostNow = now.turns.slice(after.turns.length);
  return lostNow.every(({ player, move: lost }, offset) => {
    const at = after.turns.length + offset;
    const wasLost =
      at >= keptThen && then.turns[at] && moveName(then.turns[at].move) === moveName(lost);
    return player !== asker || wasLost;
  });
};

/**
 * A changed result clears both confirmations, and any request that it has overtaken.
 * @type {(link: Link, play: Play) => Link}
 */
export const withPlay = (link, { game, rulings, admitted }) => {
  const isSame = hasSameResult(link, { game, rulings, admitted });
  const seats = byPlayer((player) => {
    const seat = link.seats[player];
    if (isSame) return seat;
    const holds = seat.request && stillHolds(seat.request, player, link.game, game);
    return {
      ...seat,
      confirmation: /** @type {const} */ ("no"),
      request: holds ? seat.request : null,
    };
  });
  const asPlayed = link.asPlayed || game.turns.some(({ move }) => typeof move.drawn === "string");
  return { ...link, game, rulings, admitted, seats, asPlayed };
};
