// Whether help with one game would be of use in another. `web/coach/likeness.py` is its twin.

import { EMPTY_BOARD } from "../rules/board.js";
import { totals } from "../rules/ending.js";
import { play, rewound, start } from "../rules/game.js";
import { sameTiles, without } from "../rules/tiles.js";
import { PLAYERS } from "../rules/turn.js";

/** @import { Game } from "../rules/game.js" */

/** How many of the first so many tiles may differ. Two shuffles pass about once in a million. */
const LIKENESSES = [
  { first: 14, mostDiffering: 0 },
  { first: 21, mostDiffering: 1 },
  { first: 35, mostDiffering: 2 },
  { first: 56, mostDiffering: 2 },
];

/**
 * The order within a draw doesn't matter, so strings are compared by which tiles have come so far.
 * @type {(one: string, other: string) => boolean}
 */
export const areAlike = (one, other) =>
  LIKENESSES.some(
    ({ first, mostDiffering }) =>
      without(one.slice(0, first), other.slice(0, first)).length <= mostDiffering,
  );

/** @param {Game} live */
const unplayedRacks = (live) =>
  PLAYERS.filter((player) => !totals(live)[player]).map((one) => start(live.string).racks[one]);

/** @type {(rack: string, game: Game) => boolean} */
const isHeldIn = (rack, game) => PLAYERS.some((player) => sameTiles(rack, game.racks[player]));

/**
 * Whoever passes first plays the other colour's game, so the scores may be in either order.
 * @param {Game} game
 */
const scoresIn = (game) => Object.values(totals(game)).sort().join();

/**
 * With the same scores, the same tiles laid are the same board or its mirror image.
 * @type {(live: Game, position: Game) => boolean}
 */
const standsAt = (live, position) => {
  if (scoresIn(live) !== scoresIn(position)) return false;
  const [unplayed] = unplayedRacks(live);
  return unplayed ? isHeldIn(unplayed, position) : sameTiles(live.board, position.board);
};

/**
 * Whether a good move in this position would be of use in the live game.
 * @type {(position: Game, live: Game) => boolean}
 */
export const moveHelps = (position, live) => {
  if (areAlike(position.string, live.string) || standsAt(live, position)) return true;
  // The partner would also show what to do with a first rack that a child has yet to play.
  const isOpening = position.board === EMPTY_BOARD || position.turns.length < PLAYERS.length;
  return isOpening && unplayedRacks(live).some((rack) => isHeldIn(rack, start(position.string)));
};

/**
 * One person with both seats can rebuild a live position on quite another string.
 * @type {(game: Game, live: Game) => boolean}
 */
export const reviewHelps = (game, live) => {
  if (areAlike(game.string, live.string)) return true;
  let position = rewound(game, 0);
  for (const { move } of game.turns) {
    if (standsAt(live, position)) return true;
    position = play(position, move);
  }
  return false;
};
