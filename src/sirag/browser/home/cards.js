// The phone's games, as home lists them.

import { childrenOf, isSameChild, playerOf } from "../app/holder.js";
import { today } from "../days.js";
import { element, icon } from "../dom.js";
import { namesOf } from "../game/names.js";
import { awayOf } from "../game/notes.js";
import { statusOf } from "../game/status.js";
import { _ } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { partnerOf } from "../rules/turn.js";
import { door, initialOf } from "./front.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @typedef {(snapshot: Snapshot) => unknown} Open
 */

/** @type {Snapshot["phase"][]} */
const FINISHED_PHASES = ["confirmed", "ruled", "accepted", "archived", "moved"];

/** @param {Snapshot} snapshot One that still needs something of the child is not. */
export const isFinished = (snapshot) =>
  FINISHED_PHASES.includes(snapshot.phase) && !statusOf(snapshot).isMine;

/**
 * One that goes on by link is still the way into the game, until the phone has its copy.
 * @type {(snapshot: Snapshot, games: Snapshot[]) => boolean}
 */
const isPutAway = (snapshot, games) => {
  const { phase, me, game, days } = snapshot;
  if (phase !== "moved" || !me || (days && today() > days.last)) return isFinished(snapshot);
  const hasCopy = games.some(
    (one) => one.carrier === "link" && one.me === me && one.game.string === game.string,
  );
  return hasCopy && isFinished(snapshot);
};

/** @param {Snapshot} snapshot */
const waitingSince = ({ days }) => days?.waitingSince ?? Number.MAX_SAFE_INTEGER;

/** @param {Snapshot} snapshot Someone waits for the child; in practice nobody does. */
const isUrgent = (snapshot) => snapshot.carrier !== "practice" && statusOf(snapshot).isMine;

/** @type {(one: Snapshot, other: Snapshot) => number} */
const mostUrgentFirst = (one, other) =>
  Number(isUrgent(other)) - Number(isUrgent(one)) || waitingSince(one) - waitingSince(other);

/** @param {Snapshot} snapshot */
const faceOf = ({ me, seats, carrier }) => {
  if (!me) return icon("ahead");
  return carrier === "practice" ? icon("robot") : initialOf(seats[partnerOf(me)].name);
};

/** @param {Snapshot} snapshot */
const roundOf = ({ contest }) => {
  const round = contest?.round && _("Round %(number)d", { number: contest.round });
  return [round, contest?.name].filter(Boolean).join(" · ");
};

/**
 * The holder's own name and score come first.
 * @type {(snapshot: Snapshot, open: Open) => HTMLElement}
 */
export const gameCard = (snapshot, open) => {
  const own = snapshot.me ?? "A";
  const partner = partnerOf(own);
  const names = namesOf(snapshot);
  const scores = scoresOf(snapshot.game);
  const { text, since } = statusOf(snapshot);
  const isNameless = snapshot.carrier === "practice" && !playerOf(snapshot);
  return door({
    face: faceOf(snapshot),
    colour: snapshot.me ? partner : "",
    title: isNameless ? names[partner] : `${names[own]} – ${names[partner]}`,
    remarks: [[text, since].filter(Boolean).join(" · "), roundOf(snapshot), awayOf(snapshot)],
    open: () => open(snapshot),
    kind: isUrgent(snapshot) ? "game yours" : "game",
    aside:
      snapshot.game.turns.length > 0 && element("b", {}, `${scores[own]} – ${scores[partner]}`),
  });
};

/** @type {(title: string, cards: HTMLElement[]) => HTMLElement[]} */
const section = (title, cards) =>
  cards.length ? [element("h2", {}, title), element("div", "cards", ...cards)] : [];

/**
 * The games in play. Where children share the phone, each has hers under her name.
 * @type {(games: Snapshot[], open: Open) => HTMLElement[]}
 */
export const gamesInPlay = (games, open) => {
  const children = childrenOf(games);
  const isShared = children.length > 1;
  /** @param {Snapshot} snapshot */
  const titleOver = (snapshot) => {
    if (!snapshot.me) return _("Games I watch");
    if (!isShared) return _("My games");
    const owner = playerOf(snapshot);
    return (owner && children.find((child) => isSameChild(child, owner))) || _("Other games");
  };
  const inPlay = games.filter((one) => !isPutAway(one, games)).sort(mostUrgentFirst);
  const titles = [
    ...(isShared ? children : []),
    _("My games"),
    _("Other games"),
    _("Games I watch"),
  ];
  return titles.flatMap((title) => {
    const under = inPlay.filter((one) => titleOver(one) === title);
    return section(
      title,
      under.map((one) => gameCard(one, open)),
    );
  });
};

/** @type {(games: Snapshot[], open: Open) => HTMLElement[]} */
export const finishedGames = (games, open) => {
  const newestFirst = games
    .filter((one) => isPutAway(one, games))
    .sort(mostUrgentFirst)
    .reverse();
  return section(
    _("Finished games"),
    newestFirst.map((one) => gameCard(one, open)),
  );
};
