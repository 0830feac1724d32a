// Which of a chat's links to open. Where links have crossed, the last is not the one with news.

import { isSameGame } from "../carriers/link/identity.js";
import { codesIn, decode } from "../notation/link.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Link } from "../notation/link_fields.js"
 * @typedef {{code: string, link: Link}} Found
 */

const MOST_DECODED = 20;

/** @type {(link: Link, games: Snapshot[]) => boolean} */
const isForThisPhone = ({ game, receiver }, games) =>
  games.some(
    (one) => one.carrier === "link" && one.me === receiver && one.game.string === game.string,
  );

/** @type {(link: Link, other: Link) => boolean} */
const knowsMoreOfItsSender = ({ sender, seats }, other) =>
  sender !== null && seats[sender].stamp > other.seats[sender].stamp;

/** @type {(ofOneGame: Found[], games: Snapshot[]) => Found} The last in the chat comes first. */
const withNews = (ofOneGame, games) =>
  ofOneGame.reduce((best, one) => {
    const isSiblings = best.link.receiver !== one.link.receiver && isForThisPhone(best.link, games);
    const isNewer = isForThisPhone(one.link, games) && knowsMoreOfItsSender(one.link, best.link);
    return isNewer && !isSiblings ? one : best;
  });

/**
 * One for each game, the last game first. There is none if the last link can't be read.
 * @type {(text: string, games: Snapshot[]) => Found[]}
 */
export const newestLinksIn = (text, games) => {
  const codes = codesIn(text).slice(-MOST_DECODED).reverse();
  const all = codes.flatMap((code) => {
    const link = decode(code);
    return typeof link === "string" ? [] : [{ code, link }];
  });
  if (all[0]?.code !== codes[0]) return [];
  return all
    .map(({ link }) => all.filter((one) => isSameGame(one.link, link)))
    .filter(([last], at) => last === all[at])
    .map((ofOneGame) => withNews(ofOneGame, games));
};
