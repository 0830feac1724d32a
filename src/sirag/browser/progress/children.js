// Whose games the phone holds, and which of them are finished.

import { hasOtherSeat, isSameChild, lastHolder, ownerOf, playerOf } from "../app/holder.js";
import { onTurn } from "../rules/game.js";
import { isLive } from "../words/live_games.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Player } from "../rules/turn.js"
 * @typedef {Snapshot & {me: Player}} Own A game in which the phone has a seat.
 * @typedef {{name: string, finished: Own[]}} Child Her name is empty if she never gave one.
 */

/**
 * One that has moved counts where it went, and one in which she laid no word says nothing of her.
 * @param {Own} snapshot
 */
const counts = (snapshot) =>
  !onTurn(snapshot.game) &&
  !isLive(snapshot) &&
  snapshot.phase !== "moved" &&
  snapshot.game.turns.some(({ player, placement }) => player === snapshot.me && placement);

/** @type {(one: string, other: string, games: Snapshot[]) => boolean} */
const areOneChild = (one, other, games) =>
  isSameChild(one, other) &&
  !games.some((game) => ownerOf(game) === one && hasOtherSeat(other, game, games));

/**
 * The last holder comes first. Games with no name are those of the only child, if there is one.
 * @type {(games: Snapshot[]) => Child[]}
 */
export const childrenWithGames = (games) => {
  // A practice game is with two carriers while the phone takes it over from a server.
  const own = /** @type {Own[]} */ (
    games.filter(({ id, me }, at) => me && games.findIndex((one) => one.id === id) === at)
  );
  const given = own.map(playerOf).filter(Boolean).sort();
  /** @type {string[]} */
  const names = [];
  for (const name of [...given.filter((one) => one === lastHolder()), ...given]) {
    if (!names.some((known) => known === name || areOneChild(known, name, games))) names.push(name);
  }

  /** @param {Own} snapshot */
  const childOf = (snapshot) => {
    const name = playerOf(snapshot);
    if (!name) return names.length === 1 ? names[0] : "";
    return names.includes(name) ? name : names.find((known) => areOneChild(known, name, games));
  };
  const finished = own.filter(counts);
  return [...names, ""]
    .map((name) => ({ name, finished: finished.filter((one) => childOf(one) === name) }))
    .filter((child) => child.name || child.finished.length);
};
