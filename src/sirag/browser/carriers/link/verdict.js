// How a link's game stands to the phone's. docs/links.md has the table.

import { resignerOf } from "../../rules/ending.js";
import { PLAYERS } from "../../rules/turn.js";
import { fingerprint, hasNoHistory, isFirstVersion } from "./copy.js";
import { hasSameTurns, isSamePlay, united } from "./play.js";
import { granted } from "./requests.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Copy } from "./copy.js"
 * @import { Play } from "./play.js"
 *
 * - `behind`: the phone's game stays.
 * - `fits`: `play` is taken at once.
 * - `granted`: the same, and it holds the correction that the holder asked for.
 * - `adds`: `play` is the phone's game with more, which needs the holder's consent.
 * - `replaces`: `play` lacks something of the phone's game, which needs consent too.
 *
 * @typedef {{kind: "behind" | "fits" | "granted" | "adds" | "replaces", play: Play}} Verdict
 */

/** The desk doesn't see the moves, so its link with one of these takes none back. */
const RULINGS_BESIDE_THE_BOARD = ["extend", "admit", "adjust", "keep"];

/** @param {Verdict} verdict */
export const needsConsent = ({ kind }) => kind === "adds" || kind === "replaces";

/**
 * Whether the link shows what the holder did before this phone took their seat, as after its
 * storage was cleared. They have done nothing here since, so it is as if it had no copy.
 * @type {(copy: Copy, link: Link) => boolean}
 */
export const recalls = ({ link: own, me, takenAt }, link) =>
  link.floor > 0 && own.seats[me].stamp < link.seats[me].stamp && link.seats[me].stamp <= takenAt;

/**
 * Whether the phone has had a newer link from the same sender.
 * @type {(copy: Copy, link: Link) => boolean}
 */
export const isSuperseded = ({ link: own, offer }, link) => {
  if (!link.sender && hasNoHistory(link)) return false;
  return (link.sender ? [link.sender] : PLAYERS).some((player) => {
    const heard = Math.max(own.seats[player].stamp, offer?.seats[player].stamp ?? 0);
    return link.seats[player].stamp < heard;
  });
};

/**
 * Whether `play` adds to `base` only what the partner may do alone, or what the holder asked for.
 * @type {(copy: Copy, base: Play, play: Play) => boolean}
 */
const addsOnlyPartners = ({ me, link, wordsAsked }, base, play) => {
  const { request } = link.seats[me];
  const known = [...base.admitted, ...wordsAsked];
  if (request?.kind === "admission") known.push(...request.words);
  const newTurns = play.game.turns.slice(base.game.turns.length);
  return (
    newTurns.every(({ player, move }) => player !== me && typeof move.drawn !== "string") &&
    (resignerOf(play.game) !== me || resignerOf(base.game) === me) &&
    play.rulings.length === base.rulings.length &&
    play.admitted.every((word) => known.includes(word))
  );
};

/** @type {(copy: Copy, link: Link) => Verdict | null} */
const asGranted = (copy, link) => {
  const { request } = copy.link.seats[copy.me];
  if (request?.kind !== "correction") return null;
  const asked = granted(copy.link, request);
  const play = united(asked, link);
  if (!play || !hasSameTurns(play.game, link.game)) return null;
  return addsOnlyPartners(copy, asked, play) ? { kind: "granted", play } : null;
};

/** @type {(copy: Copy, link: Link) => Verdict} The link's game is to be taken just as it is. */
const asItIs = (copy, link) => {
  const play = united(copy.link, link);
  if (!play || !isSamePlay(play, link)) return { kind: "replaces", play: link };
  return { kind: addsOnlyPartners(copy, copy.link, play) ? "fits" : "adds", play };
};

/** @type {(copy: Copy, link: Link) => Verdict} Neither has changed what the other had. */
const sideBySide = (copy, link) => {
  const own = copy.link;
  const play = united(own, link);
  if (play) return { kind: addsOnlyPartners(copy, own, play) ? "fits" : "adds", play };
  // The lower revision gives way, so its holder is the one to be asked.
  const isLower = link.revision < own.revision && !hasNoHistory(link);
  return isLower ? { kind: "behind", play: own } : { kind: "replaces", play: link };
};

/** @type {(copy: Copy, link: Link) => Verdict} It is judged by its game alone. */
const withoutHistory = (copy, link) => {
  const own = copy.link;
  if (link.rulings.length < own.rulings.length || copy.spent.includes(fingerprint(link))) {
    return { kind: "behind", play: own };
  }
  const newRulings = link.rulings.slice(own.rulings.length);
  if (newRulings.some(({ kind }) => !RULINGS_BESIDE_THE_BOARD.includes(kind))) {
    return asItIs(copy, link);
  }
  const verdict = sideBySide(copy, link);
  // After a correction, such a link can't tell a new move from one that was taken back.
  const mayUndo = verdict.kind === "fits" && own.floor > 1 && !isSamePlay(own, verdict.play);
  return mayUndo ? { ...verdict, kind: "adds" } : verdict;
};

/** @type {(copy: Copy, link: Link) => Verdict} Its revision rose with a refusal too. */
const inFirstVersion = (copy, link) => {
  const isAnswer = link.revision > copy.link.revision && asItIs(copy, link).kind !== "fits";
  return (isAnswer && asGranted(copy, link)) || sideBySide(copy, link);
};

/** @type {(copy: Copy, link: Link) => Verdict} */
export const verdictOn = (copy, link) => {
  const own = copy.link;
  if (hasNoHistory(link)) return withoutHistory(copy, link);
  if (link.revision < own.floor) return { kind: "behind", play: own };
  if (isFirstVersion(link)) return inFirstVersion(copy, link);
  const isAfterAChange = link.floor > own.revision;
  const verdict = isAfterAChange
    ? (asGranted(copy, link) ?? asItIs(copy, link))
    : sideBySide(copy, link);
  return needsConsent(verdict) && recalls(copy, link) ? { ...verdict, kind: "fits" } : verdict;
};
