// Taking a link into the phone's copy.

import { today } from "../../days.js";
import { _ } from "../../language.js";
import { messageOf, partnerOf } from "../../rules/turn.js";
import { hasNoHistory, isFirstVersion, restamped, withLink, withNews, withSaying } from "./copy.js";
import { hasSameResult, hasSameTurns, isSamePlay } from "./play.js";
import { withPlay } from "./requests.js";
import { withSeatsOf } from "./seats.js";
import { isSuperseded, needsConsent, recalls, verdictOn } from "./verdict.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @import { Verdict } from "./verdict.js"
 */

/** @type {(own: Link, link: Link) => Partial<Link>} */
const factsOf = (own, link) => ({
  reference: own.reference || link.reference,
  guest: Math.max(own.guest, link.guest),
  contest: hasNoHistory(link) ? (link.contest ?? own.contest) : (own.contest ?? link.contest),
  wordList: own.wordList || link.wordList,
  asPlayed: own.asPlayed || link.asPlayed,
  firstDay: Math.min(own.firstDay ?? today(), link.firstDay ?? Infinity),
  lastDay: Math.max(own.lastDay ?? 0, link.lastDay ?? 0) || null,
});

/** @type {(copy: Copy, link: Link, verdict: Verdict) => Copy} */
const withGameOf = (copy, link, { kind, play }) => {
  const own = copy.link;
  if (kind === "behind") return copy;
  const isUndated = link.movedOn === null && !hasSameTurns(own.game, play.game);
  return withLink(copy, {
    ...withPlay(own, play),
    revision: Math.max(own.revision, link.revision),
    floor: Math.max(
      own.floor,
      kind === "granted" && isFirstVersion(link) ? link.revision : link.floor,
    ),
    movedOn: isUndated ? today() : Math.max(own.movedOn ?? 0, link.movedOn ?? 0),
  });
};

/**
 * What the link has done to the requests, for the holder to read.
 * @type {(before: Copy, after: Copy, verdict: Verdict) => Copy}
 */
const withOutcomes = (before, after, { kind }) => {
  const { me } = before;
  const partner = partnerOf(me);
  /** @param {Player} player */
  const closed = (player) => {
    const { request } = before.link.seats[player];
    return after.link.seats[player].request?.askedAt === request?.askedAt ? null : request;
  };
  const mine = closed(me);
  const isAgreed =
    mine?.kind === "admission"
      ? mine.words.every((word) => after.link.admitted.includes(word))
      : kind === "granted";
  if (mine) after = withNews(after, { kind: isAgreed ? "agreed" : "refused", by: partner });
  return closed(partner) && !isAgreed ? withNews(after, { kind: "withdrawn", by: partner }) : after;
};

/**
 * The copy with the game that the verdict gives, and with all else that the link tells.
 * @type {(copy: Copy, link: Link, verdict: Verdict) => Copy}
 */
export const absorbed = (copy, link, verdict) => {
  const played = withGameOf(copy, link, verdict);
  const seated = withSeatsOf(played, link, recalls(copy, link));
  return withOutcomes(copy, withLink(seated, factsOf(seated.link, link)), verdict);
};

/**
 * The partner's own link shows what they have heard, by whatever way it reached them.
 * @type {(copy: Copy, link: Link) => Copy}
 */
const withoutWhatWasHeard = (copy, link) => {
  const partner = partnerOf(copy.me);
  if (link.sender !== partner || hasNoHistory(link)) return copy;
  const heardUpTo = link.seats[copy.me].stamp;
  const moves = link.game.turns.map(messageOf);
  const untold = copy.untold.filter(
    ({ text, stamp }) => stamp > heardUpTo && !moves.includes(text),
  );
  const isNews = link.seats[partner].stamp > copy.link.seats[partner].stamp;
  return { ...copy, untold, heardOn: isNews ? today() : copy.heardOn };
};

/** @type {(copy: Copy, link: Link) => boolean} A link that this very copy has written. */
const isEcho = ({ me, link: own }, link) =>
  link.sender === me &&
  link.floor > 0 &&
  link.seats.A.stamp <= own.seats.A.stamp &&
  link.seats.B.stamp <= own.seats.B.stamp;

/**
 * Whether the copy will hold something that no link on its way can bring the partner: a word or a
 * ruling that crossed a correction, or a move of theirs that went with their phone's storage.
 * @type {(copy: Copy, link: Link, verdict: Verdict) => boolean}
 */
const leavesPartnerBehind = (copy, link, { kind, play }) => {
  if (kind === "granted") return !isSamePlay(play, link);
  const isPartners = link.sender === partnerOf(copy.me) && link.floor > 0;
  return isPartners && isSuperseded(copy, link) && !isSamePlay(play, copy.link);
};

/** @type {(copy: Copy, link: Link) => Copy} */
const taken = (held, link) => {
  if (isEcho(held, link)) return held;
  const copy = withoutWhatWasHeard(held, link);
  const verdict = verdictOn(copy, link);
  // Nothing of an offer is taken yet, or the holder's next link would pass for an answer to it.
  if (needsConsent(verdict)) return isSuperseded(copy, link) ? copy : { ...copy, offer: link };
  const merged = absorbed({ ...copy, offer: null }, link, verdict);
  const after = leavesPartnerBehind(copy, link, verdict)
    ? withSaying(restamped(merged), _("Here is our game."))
    : merged;
  return copy.offer ? taken(after, copy.offer) : after;
};

/** @param {Copy} copy All but the game and the offer. */
const trimmings = (copy) => JSON.stringify({ ...copy, link: { ...copy.link, game: 0 }, offer: 0 });

/** @type {(copy: Copy, link: Link) => Copy} The very same copy, if the link has nothing new. */
export const received = (copy, link) => {
  const after = taken(copy, link);
  const isSame =
    after.offer === copy.offer &&
    hasSameResult(after.link, copy.link) &&
    trimmings(after) === trimmings(copy);
  return isSame ? copy : after;
};
