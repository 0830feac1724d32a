// The phone's copy of a game, and what its holder can do to it. Each action gives a new copy.

import { corrected, start } from "../rules/game.js";
import { scoredBy } from "../rules/rulings.js";
import { byPlayer, PLAYERS } from "../rules/turn.js";

/**
 * @import { Correction, Link, Seat } from "../notation/link_fields.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 *
 * @typedef {object} Copy
 * @property {string} id
 * @property {number} edition It rises with each save, so that a tab can tell that it is stale.
 * @property {Player} me
 * @property {Link} link
 * @property {number} floor Links of a lower revision are from before a correction.
 * @property {Link | null} offer A link that differs, until the holder agrees to it or refuses.
 * @property {string} message What the holder last had to tell the partner.
 * @property {boolean} isSent
 */

/** @type {(string: string, names: Record<Player, string>) => Link} */
export const newLink = (string, names) => ({
  game: start(string),
  sender: null,
  receiver: null,
  revision: 1,
  reference: 0,
  firstDay: null,
  movedOn: null,
  lastDay: null,
  seats: byPlayer((player) => ({ name: names[player], hasConfirmed: false, absence: null })),
  wordList: "",
  asPlayed: false,
  admitted: [],
  rulings: [],
  request: null,
});

/**
 * A contest may give one string to many pairs. What a link leaves out can't differ.
 * @type {(one: Link, other: Link) => boolean}
 */
export const isSameGame = (one, other) => {
  if (one.game.string !== other.game.string) return false;
  if (one.reference && other.reference) return one.reference === other.reference;
  return PLAYERS.every((player) => {
    // An older phone drops an emoji that it doesn't know.
    const [name, otherName] = [one, other].map(({ seats }) =>
      seats[player].name.replace(/[^\p{L}\p{N}]/gu, ""),
    );
    return !name || !otherName || name === otherName;
  });
};

/** @type {(link: Link, me: Player, today: number) => Copy} */
export const copyOf = (link, me, today) => ({
  id: Math.random().toString(36).slice(2),
  edition: 0,
  me,
  link: {
    ...link,
    revision: link.revision || 1,
    firstDay: link.firstDay ?? link.movedOn ?? today,
    movedOn: link.movedOn ?? today,
  },
  floor: link.revision,
  offer: null,
  message: "",
  isSent: true,
});

/** @type {(copy: Copy, change: Partial<Link>) => Copy} */
export const changed = (copy, change) => ({ ...copy, link: { ...copy.link, ...change } });

/** @type {(copy: Copy, player: Player, change: Partial<Seat>) => Copy} */
export const withSeat = (copy, player, change) => {
  const { seats } = copy.link;
  return changed(copy, { seats: { ...seats, [player]: { ...seats[player], ...change } } });
};

/** @type {(copy: Copy, message: string) => Copy} */
export const telling = (copy, message) => ({ ...copy, message, isSent: false });

/**
 * Any change of the game clears both confirmations, and what was left to tell of the old one.
 * @type {(copy: Copy, game: Game, today: number) => Copy}
 */
export const withGame = (copy, game, today) => {
  const seats = byPlayer((player) => ({ ...copy.link.seats[player], hasConfirmed: false }));
  const asPlayed =
    copy.link.asPlayed || game.turns.some(({ move }) => typeof move.drawn === "string");
  return { ...changed(copy, { game, seats, asPlayed, movedOn: today }), message: "", isSent: true };
};

/** @type {(link: Link, request: Correction) => Game} */
export const gameAfter = ({ game, rulings }, { index, move }) =>
  scoredBy(rulings, corrected(game, index, move));

/**
 * The game that the holder is asked to agree to, or has asked for.
 * @type {(copy: Copy) => Game | null}
 */
export const proposal = ({ link, offer }) =>
  offer?.game ?? (link.request && gameAfter(link, link.request));
