// Who plays, and which links are of one game: the twin of `Link.is_of_the_game_of`.

import { _ } from "../../language.js";
import { GUESTS, NAME_LENGTH, tidy } from "../../notation/link_fields.js";
import { isSpeltAlike } from "../../notation/names.js";
import { sha256 } from "../../notation/sha256.js";
import { PLAYERS } from "../../rules/turn.js";
import { Refusal } from "../commands.js";

/** @import { Link } from "../../notation/link_fields.js" */

export const NO_GUEST_YET = 1;

/** @param {number} number */
const asGuest = (number) => NO_GUEST_YET + 1 + (number % (GUESTS - NO_GUEST_YET - 1));

/** Two children of one name who both take an invitation get different numbers. */
export const newGuest = () => asGuest(Math.floor(Math.random() * GUESTS));

/** @param {string} name One whom the inviter has named is the same guest on any phone. */
export const guestNamed = (name) => {
  const [high, low] = sha256(name);
  return asGuest(256 * high + low);
};

/**
 * A contest may give one string to many pairs. What a link leaves out can't differ.
 * @type {(one: Link, other: Link) => boolean}
 */
export const isSameGame = (one, other) => {
  if (one.game.string !== other.game.string) return false;
  if (one.reference && other.reference) return one.reference === other.reference;
  if (one.guest && other.guest) {
    return one.guest === other.guest || [one.guest, other.guest].includes(NO_GUEST_YET);
  }
  return PLAYERS.every((player) => {
    const name = one.seats[player].name;
    const otherName = other.seats[player].name;
    return !name || !otherName || isSpeltAlike(name, otherName);
  });
};

/** @type {(typed: string, partners: string) => string} The name as a link will hold it. */
export const checkedName = (typed, partners) => {
  const name = tidy([...tidy(typed)].slice(0, NAME_LENGTH).join(""));
  if (!name) throw new Refusal(_("Write your name."));
  if (name.toLowerCase() === tidy(partners).toLowerCase()) {
    throw new Refusal(_("The two names must differ."));
  }
  return name;
};
