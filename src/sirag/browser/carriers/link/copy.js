// A phone's copy of a game. Siblings who play each other on one phone have a copy each.

import { dateOf, today } from "../../days.js";
import { checkCode } from "../../notation/check_code.js";
import { STAMPS } from "../../notation/link_fields.js";
import { start } from "../../rules/game.js";
import { byPlayer } from "../../rules/turn.js";

/**
 * @import { Link, Seat } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { News } from "../snapshot.js"
 *
 * @typedef {object} Copy
 * @property {string} id
 * @property {number} edition It rises with each save, so that the newer of two is known.
 * @property {Player} me
 * @property {Link} link
 * @property {Link | null} offer A link that differs, until the holder agrees to it or refuses.
 * @property {{text: string, stamp: number}[]} untold Each with the stamp of what it tells.
 * @property {News[]} news
 * @property {number} takenAt When this phone took the seat, on the clock that stamps follow.
 * @property {number} heardOn The day on which the partner's last news came.
 * @property {number} withdrawnAt The stamp with which the holder last withdrew a request.
 * @property {string[]} wordsAsked All that the holder has ever asked to admit.
 * @property {string[]} spent The `fingerprint` of each link with no history that it has taken in.
 * @property {string[]} [takenBack] As in a snapshot. The shelf keeps it up to date.
 */

/** Room for stamps to go on rising on a phone whose clock is far ahead. */
const LATEST_CLOCK = STAMPS - 10 ** 6;

/**
 * Seconds since day 0. Stamps follow the clock so that they still rise after a phone has lost its
 * copy and taken an older link, where a plain counter would repeat itself.
 */
export const clock = () => {
  const seconds = Math.floor((Date.now() - dateOf(0).getTime()) / 1000);
  return Math.min(Math.max(seconds, 0), LATEST_CLOCK);
};

/** @param {Link} link From the desk, a server or a file, which know nothing of the phones. */
export const hasNoHistory = (link) => link.revision === 0;

/** @param {Link} link From a phone that wrote version 1, which has no floor and no stamps. */
export const isFirstVersion = (link) => link.revision > 0 && link.floor === 0;

/** @param {Link} link */
export const fingerprint = ({ game, rulings, admitted }) =>
  `${checkCode(game)} ${rulings.length} ${admitted.length}`;

/**
 * Gives stamps to a link that has none. In version 1 the revision rose with each answer, so a
 * request stands between two revisions. All such stamps lie far below the clock's.
 * @type {(link: Link) => Link}
 */
export const withStamps = (link) => {
  if (link.floor) return link;
  const seats = byPlayer((player) => {
    const seat = link.seats[player];
    const stamp = 2 * link.revision + (seat.request ? 1 : 0);
    return { ...seat, stamp, request: seat.request && { ...seat.request, askedAt: stamp } };
  });
  return { ...link, seats };
};

/** @type {(string: string, names: Record<Player, string>) => Link} */
export const newLink = (string, names) => ({
  game: start(string),
  sender: null,
  receiver: null,
  revision: 1,
  floor: 1,
  reference: 0,
  guest: 0,
  contest: null,
  firstDay: null,
  movedOn: null,
  lastDay: null,
  seats: byPlayer((player) => ({
    name: names[player],
    confirmation: "no",
    isOnPaper: false,
    absences: [],
    stamp: 0,
    request: null,
  })),
  wordList: "",
  asPlayed: false,
  admitted: [],
  rulings: [],
});

/** @type {(copy: Copy, change: Partial<Link>) => Copy} */
export const withLink = (copy, change) => ({ ...copy, link: { ...copy.link, ...change } });

/** @type {(copy: Copy, player: Player, change: Partial<Seat>) => Copy} */
export const withSeat = (copy, player, change) => {
  const { seats } = copy.link;
  return withLink(copy, { seats: { ...seats, [player]: { ...seats[player], ...change } } });
};

/** @type {(copy: Copy, news: News) => Copy} */
export const withNews = (copy, news) => ({ ...copy, news: [...copy.news, news] });

/** @param {Copy} copy The holder is doing something. */
export const restamped = (copy) =>
  withSeat(copy, copy.me, { stamp: Math.max(copy.link.seats[copy.me].stamp + 1, clock()) });

/** @type {(copy: Copy, text?: string) => Copy} */
export const withSaying = (copy, text) => {
  if (!text) return copy;
  return { ...copy, untold: [...copy.untold, { text, stamp: copy.link.seats[copy.me].stamp }] };
};

/** @type {(link: Link, me: Player) => Copy} The link as it is. */
export const copyOf = (link, me) => {
  const revision = link.revision || 1;
  return {
    id: Math.random().toString(36).slice(2),
    edition: 0,
    me,
    link: {
      ...link,
      revision,
      floor: link.floor || revision,
      firstDay: link.firstDay ?? link.movedOn ?? today(),
      movedOn: link.movedOn ?? today(),
    },
    offer: null,
    untold: [],
    news: [],
    takenAt: clock(),
    heardOn: 0,
    withdrawnAt: 0,
    wordsAsked: [],
    spent: hasNoHistory(link) ? [fingerprint(link)] : [],
  };
};
