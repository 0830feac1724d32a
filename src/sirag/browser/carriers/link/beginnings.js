// The ways in which a phone comes by a new copy.

import { _ } from "../../language.js";
import { sha256 } from "../../notation/sha256.js";
import { freshString, isFriendly, shuffled } from "../../rules/tile_string.js";
import { sameTiles, TILES } from "../../rules/tiles.js";
import { byPlayer, partnerOf } from "../../rules/turn.js";
import { Refusal } from "../commands.js";
import { clock, copyOf, newLink, restamped, withLink, withSeat } from "./copy.js";
import { checkedName, guestNamed, newGuest, NO_GUEST_YET } from "./identity.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { NewGame } from "../carrier.js"
 * @import { Copy } from "./copy.js"
 */

/** @type {(game: NewGame) => Copy} */
export const started = ({
  names,
  me,
  string,
  onPaper = false,
  partnerOnPaper = false,
  lastDay,
}) => {
  const partner = partnerOf(me);
  const mine = checkedName(names[me], names[partner]);
  const theirs = names[partner].trim() && checkedName(names[partner], mine);
  if (string && !sameTiles(string, TILES)) {
    throw new Refusal(_("The string must be exactly the game's 100 tiles, with ? for a joker."));
  }
  // A contest may give its string to many pairs, and only the names tell their games apart.
  if (string && !theirs) throw new Refusal(_("Write both names."));
  const link = {
    ...newLink(
      string || freshString(),
      byPlayer((player) => (player === me ? mine : theirs)),
    ),
    guest: string ? 0 : NO_GUEST_YET,
    lastDay: lastDay ?? null,
  };
  const copy = withSeat(copyOf(link, me), me, { isOnPaper: onPaper });
  return restamped(withSeat(copy, partner, { isOnPaper: partnerOnPaper }));
};

/** @type {(link: Link, me: Player) => Copy} A guest who takes her seat uses the invitation up. */
export const adopted = (link, me) => {
  const isGuest = link.guest === NO_GUEST_YET && link.sender === partnerOf(me);
  return copyOf(isGuest ? { ...link, guest: guestNamed(link.seats[me].name) } : link, me);
};

/** @type {(link: Link, me: Player, typed: string) => Copy} */
export const joined = (link, me, typed) => {
  const name = checkedName(typed, link.seats[partnerOf(me)].name);
  return restamped(withSeat(withLink(copyOf(link, me), { guest: newGuest() }), me, { name }));
};

/**
 * It follows from the old string, so that both phones make the same game.
 * @type {(string: string) => string}
 */
export const rematchString = (string) => {
  const next = shuffled((left) =>
    sha256(`${string} ${TILES.length - left}`).reduce(
      (rest, byte) => (rest * 256 + byte) % left,
      0,
    ),
  );
  return isFriendly(next) ? next : rematchString(next);
};

/** @type {(copy: Copy) => Copy} The players change colours. */
export const rematchOf = ({ link: { game, seats, guest }, me }) => {
  const names = byPlayer((player) => seats[partnerOf(player)].name);
  const copy = copyOf({ ...newLink(rematchString(game.string), names), guest }, partnerOf(me));
  return restamped(withSeat(copy, me, { isOnPaper: seats[partnerOf(me)].isOnPaper }));
};

/** @type {(copy: Copy) => Copy} The holder is the other player after all. */
export const swapped = (copy) => {
  const me = partnerOf(copy.me);
  const seated = withSeat({ ...copy, me, offer: null, news: [], wordsAsked: [] }, me, {
    isOnPaper: copy.link.seats[copy.me].isOnPaper,
  });
  if (!copy.untold.length) return { ...seated, takenAt: clock() };
  const after = restamped(seated);
  const { stamp } = after.link.seats[me];
  return { ...after, untold: copy.untold.map(({ text }) => ({ text, stamp })) };
};
