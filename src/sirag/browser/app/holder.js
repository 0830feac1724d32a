// Who holds the phone, where brothers and sisters share one.

import { _ } from "../language.js";
import { isSpeltAlike } from "../notation/names.js";
import { plain } from "../rules/tiles.js";
import { load, save } from "../storage.js";

/** @import { Snapshot } from "../carriers/snapshot.js" */

const HOLDER = "sirag:holder";
/** Pairs of names that a child has said are both hers, as Alex and Alexandru. */
const NICKNAMES = "sirag:nicknames";

/** @returns {[string, string][]} */
const nicknames = () => load(NICKNAMES) ?? [];

/** @type {(one: string, other: string) => boolean} */
export const isSameChild = (one, other) =>
  isSpeltAlike(one, other) ||
  nicknames().some((pair) =>
    [one, other].every((name) => pair.some((known) => isSpeltAlike(name, known))),
  );

/** @param {string} name */
const beginningOf = (name) => plain(name).toLowerCase().slice(0, 2);

/**
 * Alex may be Alexandru, and Stephan Ștefan. Dan must not be able to say that he is Ana too.
 * @type {(one: string, other: string) => boolean}
 */
export const mayBeOneChild = (one, other) => beginningOf(one) === beginningOf(other);

/** @type {(one: string, other: string) => unknown} */
export const joinNames = (one, other) => save(NICKNAMES, [...nicknames(), [one, other]]);

/**
 * Empty for a game that is watched or only practice, and for a guest with no name.
 * @param {Snapshot} snapshot
 */
export const ownerOf = ({ me, seats, carrier }) =>
  me && carrier !== "practice" ? seats[me].name : "";

/**
 * Whose game it is, in practice too. Empty if she gave no name.
 * @param {Snapshot} snapshot
 */
export const playerOf = ({ me, seats, carrier }) => {
  const name = me ? seats[me].name : "";
  return carrier === "practice" && name === _("Me") ? "" : name;
};

/** @returns {string} */
export const lastHolder = () => load(HOLDER) ?? "";

/** @param {Snapshot} snapshot Its owner now holds the phone. */
export const takeSeat = (snapshot) => {
  if (ownerOf(snapshot)) save(HOLDER, ownerOf(snapshot));
};

/**
 * Whoever has the other seat of this very game is another child, however alike the names are.
 * @type {(name: string, snapshot: Snapshot, games: Snapshot[]) => boolean}
 */
export const hasOtherSeat = (name, { game, me, seats }, games) =>
  games.some(
    (one) =>
      one.game.string === game.string &&
      one.me !== me &&
      ownerOf(one) === name &&
      Boolean(me && one.seats[me].name === seats[me].name),
  );

/**
 * The name of the other child who has a seat on this phone and held it last. Empty if there is none.
 * @type {(snapshot: Snapshot, keptGames: () => Snapshot[]) => string}
 */
export const otherHolder = (snapshot, keptGames) => {
  const owner = ownerOf(snapshot);
  const holder = lastHolder();
  if (!owner || !holder || holder === owner) return "";
  const games = keptGames();
  if (hasOtherSeat(holder, snapshot, games)) return holder;
  const hasSeat = childrenOf(games).some((child) => isSameChild(child, holder));
  return hasSeat && !isSameChild(holder, owner) ? holder : "";
};

/**
 * The children who have seats on this phone, each by one of her names. The last holder comes first.
 * @param {Snapshot[]} games
 */
export const childrenOf = (games) => {
  const owners = games.map(ownerOf).filter(Boolean).sort();
  const names = [...owners.filter((name) => name === lastHolder()), ...owners];
  return names.filter((name, at) => names.findIndex((one) => isSameChild(one, name)) === at);
};
