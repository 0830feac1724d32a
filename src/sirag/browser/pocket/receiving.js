// What a link does to the phone's copy. docs/links.md has the table.

import { resignerOf } from "../rules/ending.js";
import { byPlayer, moveName, partnerOf } from "../rules/turn.js";
import { fits } from "./consent.js";
import { changed, gameAfter, withGame } from "./copy.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @typedef {"taken" | "same" | "older" | "agreed" | "refused" | "withdrawn" | "differs"} Outcome
 */

/**
 * What each player has done, in order. Tiles taken out of turn need consent, so they have no author.
 * @param {Game} game
 */
const steps = (game) => [
  ...game.turns.map(
    ({ player, move }) =>
      `${typeof move.drawn === "string" ? `+${move.drawn}` : player} ${moveName(move)}`,
  ),
  ...(resignerOf(game) ? [`${resignerOf(game)} resigns`] : []),
];

/** @param {Link} link All that only consent or an arbiter brings. */
const terms = ({ rulings, admitted }) => [
  ...rulings.map((one) => JSON.stringify(one)),
  ...admitted,
];

/** @type {(whole: string[], part: string[]) => boolean} */
const startsWith = (whole, part) => part.every((one, at) => one === whole[at]);

/** @type {(link: Link, own: Link, partner: Player) => boolean} */
const continues = (link, own, partner) => {
  const [theirs, ours] = [steps(link.game), steps(own.game)];
  const isPartners = theirs.slice(ours.length).every((step) => step[0] === partner);
  return startsWith(theirs, ours) && isPartners && String(terms(link)) === String(terms(own));
};

/** @type {(link: Link, own: Link) => boolean} */
const precedes = (link, own) =>
  link.revision <= own.revision &&
  startsWith(steps(own.game), steps(link.game)) &&
  terms(link).every((term) => terms(own).includes(term));

/**
 * The partner's request, unless it has been answered or the game has no room for it.
 * @type {(copy: Copy, link: Link) => Copy}
 */
const withRequest = (copy, { request, revision }) => {
  if (!request || request.asker === copy.me || revision < copy.link.revision) return copy;
  return fits(copy.link, request) ? changed(copy, { request }) : copy;
};

/** @type {(copy: Copy, link: Link, today: number) => Copy} */
const taken = (copy, link, today) => {
  const isChanged = String(steps(link.game)) !== String(steps(copy.link.game));
  if (isChanged) copy = withGame(copy, link.game, link.movedOn ?? today);
  const own = copy.link;
  const seats = byPlayer((player) => {
    const [held, sent] = [own.seats[player], link.seats[player]];
    const name = held.name || sent.name;
    if (player === copy.me) return { ...held, name };
    const isNewAbsence = sent.absence && sent.absence.first >= (held.absence?.first ?? 0);
    const absence = isNewAbsence ? sent.absence : held.absence;
    return { name, hasConfirmed: held.hasConfirmed || sent.hasConfirmed, absence };
  });
  const after = changed(copy, {
    seats,
    revision: Math.max(own.revision, link.revision),
    request: link.revision > own.revision ? null : own.request,
    reference: own.reference || link.reference,
    firstDay: Math.min(own.firstDay ?? today, link.firstDay ?? Infinity),
    lastDay: Math.max(own.lastDay ?? 0, link.lastDay ?? 0) || null,
    wordList: own.wordList || link.wordList,
  });
  const isSettled = isChanged || link.revision > own.revision;
  // The partner's own link shows that they have heard all, by whatever way it was sent.
  const isSent =
    copy.isSent || (link.sender === partnerOf(copy.me) && news(link) === news(after.link));
  return withRequest({ ...after, isSent, offer: isSettled ? null : after.offer }, link);
};

/**
 * The desk doesn't see the moves, so its link with more time or an admitted word takes none back.
 * @type {(link: Link, own: Link) => Link}
 */
const offerIn = (link, own) => {
  const isFromDesk = !link.sender && !link.revision;
  const leavesScores = [...link.rulings, ...own.rulings].every(({ kind }) =>
    ["extend", "admit"].includes(kind),
  );
  const isBehind = startsWith(steps(own.game), steps(link.game));
  return isFromDesk && leavesScores && isBehind
    ? { ...link, game: own.game, asPlayed: own.asPlayed }
    : link;
};

/** @param {Link} link */
const news = ({ game, seats, request, revision }) =>
  JSON.stringify([steps(game), seats, request, revision]);

/** @type {(copy: Copy, link: Link, today: number) => {copy: Copy, outcome: Outcome}} */
export const receive = (copy, link, today) => {
  const [own, partner] = [copy.link, partnerOf(copy.me)];
  const floor = link.sender === copy.me ? own.revision : copy.floor;
  if (link.revision && link.revision < floor) return { copy, outcome: "older" };
  // A link with no history can't tell a new move from one that was taken back.
  const mayUndo =
    !link.revision && own.revision > 1 && steps(link.game).length > steps(own.game).length;
  const closed = link.revision > own.revision ? own.request : null;
  if (!mayUndo && continues(link, own, partner)) {
    const after = taken(copy, link, today);
    if (closed) return { copy: after, outcome: closed.asker === partner ? "withdrawn" : "refused" };
    return { copy: after, outcome: news(after.link) === news(own) ? "same" : "taken" };
  }
  if (
    closed?.asker === copy.me &&
    continues(link, { ...own, game: gameAfter(own, closed) }, partner)
  ) {
    return { copy: { ...taken(copy, link, today), floor: link.revision }, outcome: "agreed" };
  }
  if (!precedes(link, own))
    return { copy: { ...copy, offer: offerIn(link, own) }, outcome: "differs" };
  // A request that crossed the holder's move on its way is still to be answered.
  const after = withRequest(copy, link);
  return { copy: after, outcome: news(after.link) === news(own) ? "older" : "taken" };
};
