// What the holder's yes or no does to the copy.

import { today } from "../../days.js";
import { fingerprint, hasNoHistory, withLink, withSeat } from "./copy.js";
import { isSamePlay, united } from "./play.js";
import { absorbed } from "./receipt.js";
import { granted, stillHolds, withPlay } from "./requests.js";
import { verdictOn } from "./verdict.js";

/**
 * @import { Link, Request } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Copy } from "./copy.js"
 */

/** A change leaves one revision free, for B to break a tie with. */
const STEP = 2;

/** @type {(copy: Copy, from?: number) => Copy} No link from before this moment counts any more. */
const withNewFloor = (copy, from = copy.link.revision) =>
  withLink(copy, { revision: from + STEP, floor: from + STEP });

/** @type {(copy: Copy, asker: Player, request: Request, agrees: boolean) => Copy} */
export const requestAnswered = (copy, asker, request, agrees) => {
  const closed = withLink(withSeat(copy, asker, { request: null }), { movedOn: today() });
  if (!agrees) return closed;
  const after = withLink(closed, withPlay(closed.link, granted(closed.link, request)));
  return request.kind === "correction" ? withNewFloor(after) : after;
};

/**
 * The floor stays, because the partner may play on before the answer reaches them.
 * @type {(copy: Copy, offer: Link) => Copy}
 */
const offerAgreed = (copy, offer) => {
  const verdict = verdictOn(copy, offer);
  const after = absorbed(copy, offer, verdict);
  const replaces = verdict.kind === "replaces";
  if (hasNoHistory(offer)) {
    const spent = [...copy.spent, fingerprint(offer)];
    return { ...(replaces ? withNewFloor(after) : after), spent };
  }
  // Each may be agreeing to the other's game just now. With no winner they would swap for ever.
  const breaksTie = replaces && copy.me === "B" && offer.revision === copy.link.revision;
  return breaksTie ? withLink(after, { revision: offer.revision + 1 }) : after;
};

/**
 * The offer's sender drops a request that has no place in their own game, so it is made anew.
 * @type {(copy: Copy, offer: Link) => Copy}
 */
const askedAgain = (copy, offer) => {
  const { me, link } = copy;
  const { request, stamp } = link.seats[me];
  if (!request || stillHolds(request, me, link.game, offer.game)) return copy;
  return withSeat(copy, me, { request: { ...request, askedAt: stamp } });
};

/**
 * The higher revision has the sender asked in turn.
 * @type {(copy: Copy, offer: Link) => Copy}
 */
const offerRefused = (copy, offer) => {
  if (hasNoHistory(offer)) return copy;
  const own = copy.link;
  const after = askedAgain(absorbed(copy, offer, { kind: "behind", play: own }), offer);
  const highest = Math.max(own.revision, offer.revision);
  // What the link adds must not come in again as if it were news.
  const both = united(own, offer);
  if (both && !isSamePlay(both, own)) return withNewFloor(after, highest);
  return withLink(after, { revision: highest + STEP });
};

/** @type {(copy: Copy, offer: Link, agrees: boolean) => Copy} */
export const offerAnswered = (copy, offer, agrees) => {
  const after = agrees ? offerAgreed(copy, offer) : offerRefused(copy, offer);
  return { ...withLink(after, { movedOn: today() }), offer: null, news: copy.news };
};
