// What the two players are called on the screen.

import { _ } from "../language.js";
import { byPlayer, partnerOf } from "../rules/turn.js";

/** @import { Snapshot } from "../carriers/snapshot.js" */

/** @param {Snapshot} snapshot */
export const namesOf = ({ seats }) => {
  const colours = { A: _("Red"), B: _("Blue") };
  return byPlayer((player) => {
    const isInvited = Boolean(seats[partnerOf(player)].name);
    return seats[player].name || (isInvited ? _("Guest") : colours[player]);
  });
};

/** @param {Snapshot} snapshot The holder keeps a printed sheet, and the phone only helps. */
export const playsOnPaper = ({ me, seats }) => me !== null && seats[me].way === "paper";

/** @param {Snapshot} snapshot */
export const hasPaperSeat = ({ me, seats }) =>
  me !== null && [seats.A.way, seats.B.way].includes("paper");

/**
 * The holder's partner. A watcher has none, and gets blue.
 * @param {Snapshot} snapshot
 */
export const partnerIn = (snapshot) => {
  const player = partnerOf(snapshot.me ?? "A");
  return { ...snapshot.seats[player], player, name: namesOf(snapshot)[player] };
};
