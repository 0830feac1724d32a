// What is left to do once a game is over.

import { _ } from "../language.js";
import { namesOf, partnerIn } from "../game/names.js";
import { owesMessage } from "../game/stage.js";
import { PLAYERS } from "../rules/turn.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 *
 * - `confirm`: the holder says that the scores are right.
 * - `message`: the partner has yet to hear of the last move, or of the confirmation.
 * - `paste`: the partner's confirmation is awaited in a message.
 * - `report`: the partner has confirmed in words, and the holder enters that.
 * - `arbiter`: the result goes to the arbiter, who has no other way to learn it.
 * - `rematch`, `review`, `picture`: for pleasure.
 * @typedef {"confirm" | "message" | "paste" | "report" | "arbiter" | "rematch" | "review" | "picture"} Step
 */

/**
 * The most pressing first: that one is the main button.
 * @type {(snapshot: Snapshot) => Step[]}
 */
export const stepsOf = (snapshot) => {
  const { me, game, may, mayReport, seats, phase, contest, addresses } = snapshot;
  const partner = partnerIn(snapshot);
  const mustConfirm = me && seats[me].confirmation === "no" && may.includes("confirm");
  const hasSaidAll = !mustConfirm && !owesMessage(snapshot);
  const mayReportIt = hasSaidAll && partner.confirmation === "no" && mayReport.includes("confirm");
  const isSettled = phase === "confirmed" || phase === "ruled";
  const goesToArbiter = me && isSettled && !snapshot.isShared && addresses.arbiter;
  const hasMoves = game.turns.length > 0;
  /** @type {(Step | false | "" | null)[]} */
  const steps = [
    mustConfirm && "confirm",
    owesMessage(snapshot) && "message",
    mayReportIt && (partner.way === "paper" ? "report" : "paste"),
    goesToArbiter && contest && "arbiter",
    may.includes("rematch") && "rematch",
    mayReportIt && partner.way !== "paper" && "report",
    goesToArbiter && !contest && "arbiter",
    hasMoves && (me || !contest?.sharesString) && "review",
    hasMoves && !contest?.sharesString && "picture",
  ];
  return /** @type {Step[]} */ (steps.filter(Boolean));
};

/**
 * Where the result stands: with the arbiter, or waiting for a confirmation.
 * @type {(snapshot: Snapshot) => string}
 */
export const standingOf = (snapshot) => {
  const { me, phase, seats, contest, awaited } = snapshot;
  if (phase === "accepted") return _("The arbiter has accepted the result.");
  if (phase === "archived") return _("This contest is over.");
  if (phase === "confirmed" && contest && snapshot.isShared) {
    return _("The sheet has reached the arbiter.");
  }
  if (PLAYERS.every((player) => seats[player].confirmation !== "no")) {
    return me ? _("You have both confirmed the scores.") : _("Both have confirmed the scores.");
  }
  if (phase !== "confirming" || (me && awaited.includes(me))) return "";
  const names = namesOf(snapshot);
  return awaited.map((one) => _("%(name)s has yet to confirm.", { name: names[one] })).join(" ");
};
