// The phone's games that two people are still playing.

import { CARRIERS } from "../app/carriers.js";
import { onTurn } from "../rules/game.js";

/** @import { Phase, Snapshot } from "../carriers/snapshot.js" */

/** @type {Phase[]} A game that has moved is live, or not, where it went. */
const PAST = ["confirmed", "ruled", "accepted", "archived", "moved"];

/**
 * In a contest the last move can be questioned until the result is confirmed or accepted.
 * @param {Snapshot} snapshot
 */
export const isLive = ({ carrier, contest, game, phase }) =>
  carrier !== "practice" && !PAST.includes(phase) && Boolean(onTurn(game) || contest);

export const liveGames = () =>
  Object.values(CARRIERS)
    .flatMap((carrier) => carrier.kept())
    .filter(isLive);
