// What the holder has yet to tell a partner who doesn't see this game on the server.

import { partnerOf } from "../../rules/turn.js";
import { read, UNTOLD, write } from "./shelf.js";

/** @import { Sent } from "./snapshots.js" */

/** @param {Sent} game */
const isPartnerElsewhere = ({ me, seats, phase, addresses }) =>
  me !== null &&
  (seats[partnerOf(me)].way !== "app" || phase === "moved" || addresses.invitation !== "");

/** @type {(game: Sent, sentence: string) => void} */
export const addUntold = (game, sentence) => {
  if (!sentence || !isPartnerElsewhere(game)) return;
  const earlier = read(UNTOLD, game.id) ?? [];
  write(UNTOLD, game.id, [...earlier, sentence]);
};

/**
 * A guest who has joined, or a partner who is back from paper, sees it all.
 * @param {Sent} game
 */
export const dropNeedlessUntold = (game) => {
  if (!isPartnerElsewhere(game)) write(UNTOLD, game.id, null);
};
