// What a link tells of the two players: their names, absences, confirmations and requests.

import { MOST_ABSENCES } from "../../notation/link_fields.js";
import { partnerOf } from "../../rules/turn.js";
import { hasNoHistory, withSeat } from "./copy.js";
import { hasSameResult } from "./play.js";
import { stillHolds } from "./requests.js";

/**
 * @import { Link, Request, Seat } from "../../notation/link_fields.js"
 * @import { Absence } from "../../notation/link_values.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Copy } from "./copy.js"
 */

/** @type {(absences: Absence[], more: Absence[]) => Absence[]} */
export const withAbsences = (absences, more) => {
  const byDays = new Map([...absences, ...more].map((one) => [`${one.first} ${one.last}`, one]));
  const all = [...byDays.values()].sort((a, b) => a.first - b.first || a.last - b.last);
  return all.slice(-MOST_ABSENCES);
};

/**
 * A seat's request, unless the other side has heard of it and no longer has it: then it has been
 * answered or withdrawn.
 * @type {(seat: Seat, other: Seat) => Request | null}
 */
const stillOpen = ({ request }, other) =>
  request && (other.stamp < request.askedAt || other.request?.askedAt === request.askedAt)
    ? request
    : null;

/**
 * A confirmation is of one result. One that was only reported stays until the player's own comes.
 * @type {(own: Link, link: Link, player: Player) => Seat["confirmation"]}
 */
const confirmationOf = (own, link, player) => {
  const held = own.seats[player];
  const sent = link.seats[player];
  const isBeforeAChange = link.revision < own.floor && !hasNoHistory(link);
  const isOfThisResult = hasSameResult(own, link) && !isBeforeAChange;
  if (sent.stamp < held.stamp) return held.confirmation;
  if (isOfThisResult && sent.confirmation !== "no") return sent.confirmation;
  const isUndone = held.confirmation === "yes" && sent.stamp > held.stamp;
  return isUndone ? "no" : held.confirmation;
};

/**
 * A seat for which the link may speak: the partner's, or the holder's own as it was recalled.
 * @type {(own: Link, link: Link, player: Player) => Seat}
 */
const seatAsTold = (own, link, player) => {
  const held = own.seats[player];
  const sent = link.seats[player];
  const newer = sent.stamp > held.stamp ? sent : held;
  const asked = stillOpen(sent, held);
  const holds = asked && stillHolds(asked, player, link.game, own.game);
  // With no stamps of its own, a link can't show that an absence is news.
  const mayAddAbsences = link.floor === 0 && sent.stamp === held.stamp;
  return {
    ...newer,
    name: newer.name || held.name || sent.name,
    absences: mayAddAbsences ? withAbsences(held.absences, sent.absences) : newer.absences,
    request: stillOpen(held, sent) ?? (holds ? asked : null),
    confirmation: confirmationOf(own, link, player),
  };
};

/**
 * Nobody asks or confirms for the holder. A higher stamp is from another phone of theirs.
 * @type {(held: Seat, sent: Seat) => Seat}
 */
const holdersSeat = (held, sent) => ({
  ...held,
  name: held.name || sent.name,
  stamp: Math.max(held.stamp, sent.stamp),
  absences: sent.stamp > held.stamp ? sent.absences : held.absences,
  request: stillOpen(held, sent),
});

/** @type {(copy: Copy, link: Link, isRecalled: boolean) => Copy} */
export const withSeatsOf = (copy, link, isRecalled) => {
  const { me, link: own } = copy;
  const partner = partnerOf(me);
  const mine = isRecalled ? seatAsTold(own, link, me) : holdersSeat(own.seats[me], link.seats[me]);
  return withSeat(withSeat(copy, me, mine), partner, seatAsTold(own, link, partner));
};
