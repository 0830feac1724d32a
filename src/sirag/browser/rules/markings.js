// The string as the sheet marks it: who took each tile, and whether it has been placed.

import { start } from "./game.js";
import { PLAYERS, tilesUsed } from "./turn.js";

/**
 * @import { Game } from "./game.js"
 * @import { Player } from "./turn.js"
 * @typedef {{tile: string, takenBy: Player | null, placed: boolean}} Marking
 */

/** @param {Game} game */
export const markings = ({ string, turns }) => {
  /** @type {Marking[]} */
  const marks = [...string].map((tile) => ({ tile, takenBy: null, placed: false }));
  /** @type {(tiles: string, holder: Player | null, change: Partial<Marking>) => void} */
  const mark = (tiles, holder, change) => {
    for (const tile of tiles) {
      const first = marks.find((one) => one.tile === tile && one.takenBy === holder && !one.placed);
      if (first) Object.assign(first, change);
    }
  };
  for (const player of PLAYERS) mark(start(string).racks[player], null, { takenBy: player });
  for (const { player, placement, drawn } of turns) {
    mark(tilesUsed(placement), player, { placed: true });
    mark(drawn, null, { takenBy: player });
  }
  return marks;
};
