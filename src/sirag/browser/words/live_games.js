// The phone's games that two people are still playing.

import { CARRIERS } from "../app/carriers.js";
import { today } from "../days.js";
import { onTurn } from "../rules/game.js";

/** @import { Phase, Snapshot } from "../carriers/snapshot.js" */

/** @type {Phase[]} A game that has moved is live, or not, where it went. */
const PAST = ["confirmed", "ruled", "accepted", "archived", "moved"];

/** @param {Snapshot} snapshot */
export const isInItsDays = ({ days }) => !days || today() <= days.last;

/**
 * In a contest the last move can be questioned until the result is confirmed or accepted. By link
 * that may never be heard of, so the last day ends it too.
 * @param {Snapshot} snapshot
 */
export const isLive = (snapshot) => {
  const { carrier, contest, game, phase } = snapshot;
  if (carrier === "practice" || PAST.includes(phase)) return false;
  return Boolean(onTurn(game) || (contest && isInItsDays(snapshot)));
};

export const liveGames = () =>
  Object.values(CARRIERS)
    .flatMap((carrier) => carrier.kept())
    .filter(isLive);
