// A copy as the screens see it.

import { ALERT_AFTER, GAME_DAYS, REMIND_AFTER, today } from "../../days.js";
import { byPlayer, partnerOf } from "../../rules/turn.js";
import { addressesOf } from "./addresses.js";
import { awaitedIn, holderMay, holderMayReport, phaseOf } from "./permissions.js";
import { granted, openRequest } from "./requests.js";
import { verdictOn } from "./verdict.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Contest, Days, Request, Snapshot, WordList } from "../snapshot.js"
 * @import { Copy } from "./copy.js"
 *
 * @typedef {object} Site
 * @property {string} home The address that links begin with.
 * @property {() => WordList} words
 */

/** @type {(copy: Copy) => Request | null} */
export const requestIn = (copy) => {
  const { link, offer, me } = copy;
  if (offer) {
    const { game, rulings, admitted } = verdictOn(copy, offer).play;
    const words = admitted.filter((word) => !link.admitted.includes(word));
    return { kind: "copy", asker: partnerOf(me), after: game, rulings, words };
  }
  const open = openRequest(link);
  if (!open) return null;
  const { asker, request } = open;
  const after = granted(link, request).game;
  return request.kind === "admission"
    ? { kind: "admission", asker, after, words: request.words }
    : { kind: "correction", asker, after, index: request.index, move: request.move };
};

/** @type {(copy: Copy) => Days} */
const daysOf = (copy) => {
  const { firstDay, movedOn, lastDay } = copy.link;
  const first = firstDay ?? today();
  const waitingSince = Math.max(movedOn ?? first, first);
  const awaitsPartner = awaitedIn(copy).includes(partnerOf(copy.me));
  return {
    first,
    last: lastDay ?? first + GAME_DAYS - 1,
    waitingSince,
    silentSince: awaitsPartner ? Math.max(waitingSince, copy.heardOn) : waitingSince,
    mediations: [],
    remindAfter: REMIND_AFTER,
    alertAfter: ALERT_AFTER,
  };
};

/** @type {(link: Link) => Contest | null} In version 1 only the reference tells of a contest. */
const contestOf = ({ contest, reference }) => {
  if (contest) return { name: "", ...contest };
  return reference ? { name: "", round: null, mayLookUp: true, sharesString: false } : null;
};

/** @type {(copy: Copy, site: Site, isUnsaved: boolean) => Snapshot} */
export const snapshotOf = (copy, site, isUnsaved) => {
  const { link } = copy;
  return {
    id: copy.id,
    carrier: "link",
    game: link.game,
    me: copy.me,
    seats: byPlayer((player) => {
      const { name, confirmation, absences, isOnPaper } = link.seats[player];
      return { name, way: isOnPaper ? "paper" : "app", confirmation, absences, phone: "" };
    }),
    phase: phaseOf(copy),
    awaited: awaitedIn(copy),
    request: requestIn(copy),
    rulings: link.rulings,
    admitted: link.admitted,
    takenBack: copy.takenBack,
    days: daysOf(copy),
    contest: contestOf(link),
    arbiter: null,
    words: site.words(),
    news: copy.news,
    untold: copy.untold.map(({ text }) => text),
    may: holderMay(copy),
    mayReport: holderMayReport(copy),
    addresses: addressesOf(copy, site.home, isUnsaved),
    rematchAsker: null,
    troubles: isUnsaved ? [{ kind: "unsaved" }] : [],
  };
};
