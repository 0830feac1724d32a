// Which seat a link opens, and when the holder must say who they are.

import { _ } from "../../language.js";
import { codesIn, decode } from "../../notation/link.js";
import { byPlayer, partnerOf } from "../../rules/turn.js";
import { unsavedIn } from "./addresses.js";
import { adopted, joined } from "./beginnings.js";
import { copyOf, withStamps } from "./copy.js";
import { isSameGame, NO_GUEST_YET } from "./identity.js";
import { received } from "./receipt.js";
import { remarkOn } from "./remarks.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Arrival } from "../carrier.js"
 * @import { Snapshot } from "../snapshot.js"
 * @import { Copy } from "./copy.js"
 * @import { Shelf } from "./shelf.js"
 * @typedef {{shelf: Shelf, show: (copy: Copy) => Snapshot}} Phone
 */

/** @type {(shelf: Shelf, link: Link) => Copy[]} */
export const copiesOf = (shelf, link) => shelf.all().filter((one) => isSameGame(one.link, link));

/** @type {(shelf: Shelf, link: Link, me: Player) => Copy | undefined} */
export const seatOf = (shelf, link, me) => copiesOf(shelf, link).find((one) => one.me === me);

/** @type {(phone: Phone, copy: Copy, sentence?: string) => Arrival} */
const game = ({ show }, copy, sentence = "") => ({ kind: "game", snapshot: show(copy), sentence });

/** @type {(phone: Phone, copy: Copy, link: Link) => Arrival} */
const takenInto = (phone, copy, link) => {
  const after = received(copy, link);
  return game(phone, after === copy ? copy : phone.shelf.keep(after), remarkOn(copy, after, link));
};

/** @type {(shelf: Shelf, link: Link) => boolean} */
const isSecondGuests = (shelf, link) =>
  link.guest > NO_GUEST_YET &&
  shelf
    .all()
    .some(
      ({ link: own }) =>
        own.game.string === link.game.string &&
        own.guest > NO_GUEST_YET &&
        own.guest !== link.guest,
    );

/** @type {(phone: Phone, link: Link, me: Player) => Arrival} The holder has said who they are. */
const seated = (phone, link, me) => {
  const held = seatOf(phone.shelf, link, me);
  if (held) return takenInto(phone, held, link);
  const sentence = isSecondGuests(phone.shelf, link)
    ? _("Two friends have taken the same invitation, so this is a second game.")
    : "";
  return game(phone, phone.shelf.keep(adopted(link, me)), sentence);
};

/** @type {(phone: Phone, link: Link, inviter: Player) => Arrival} */
const invitation = (phone, link, inviter) => {
  const { shelf } = phone;
  const guest = partnerOf(inviter);
  const { name } = link.seats[inviter];
  const reclaim = async () => seated(phone, link, inviter);
  const inviters = seatOf(shelf, link, inviter)?.link;
  if (inviters?.seats[guest].name && inviters.guest !== NO_GUEST_YET) {
    return { kind: "taken", inviter: name, guest: inviters.seats[guest].name, reclaim };
  }
  /** @param {string} typed */
  const join = async (typed) =>
    game(phone, seatOf(shelf, link, guest) ?? shelf.keep(joined(link, guest, typed)));
  return { kind: "invitation", inviter: name, join, reclaim };
};

/** @param {Copy} copy The partner can't be a sibling who has yet to take a seat on this phone. */
const playsElsewhere = ({ link, me, takenAt }) => {
  const { isOnPaper, stamp } = link.seats[partnerOf(me)];
  return isOnPaper || stamp > takenAt;
};

/** @type {(copies: Copy[], link: Link) => Copy | undefined} None where only the holder knows. */
const copyMeant = (copies, { sender, receiver }) => {
  const receivers = copies.find(({ me }) => me === receiver);
  if (receivers || copies.length !== 1) return receivers;
  const isForArbiter = sender && !receiver;
  return isForArbiter || playsElsewhere(copies[0]) ? copies[0] : undefined;
};

/** @type {(link: Link) => Player | null} */
const inviterOf = ({ sender, receiver, seats }) =>
  sender && receiver && seats[sender].name && !seats[receiver].name ? sender : null;

/**
 * The copy that this tab had before a reload, if the storage lacks it.
 * @type {(shelf: Shelf, link: Link, hash: string) => Copy | null}
 */
const reloaded = (shelf, link, hash) => {
  const unsaved = unsavedIn(hash);
  if (!unsaved || !link.sender) return null;
  const held = seatOf(shelf, link, link.sender);
  if (held && (held.id !== unsaved.id || held.edition >= unsaved.edition)) return null;
  const copy = { ...(held ?? copyOf(link, link.sender)), ...unsaved, link, offer: null };
  // On a phone whose storage works, the address was copied from someone else's bar.
  return held || (!shelf.get(copy.id) && !shelf.hasRoomFor(copy)) ? shelf.keep(copy) : null;
};

/** @type {(phone: Phone, hash: string) => Arrival} */
export const arrivalAt = (phone, hash) => {
  const read = decode(codesIn(hash)[0] ?? "");
  if (read === "damaged") {
    const sentence = _("This link is cut short or changed; ask for it to be sent again.");
    return { kind: "problem", sentence };
  }
  if (read === "newer") {
    const sentence = _("This link is from a newer Șirag. Open it again when you have a signal.");
    return { kind: "problem", sentence };
  }
  const link = withStamps(read);
  const restored = reloaded(phone.shelf, link, hash);
  if (restored) return game(phone, restored);
  const inviter = inviterOf(link);
  const copy = copyMeant(copiesOf(phone.shelf, link), link);
  if (inviter && copy?.me !== link.receiver) return invitation(phone, link, inviter);
  if (copy) return takenInto(phone, copy, link);
  return {
    kind: "who",
    names: byPlayer((player) => link.seats[player].name),
    sender: link.sender,
    receiver: link.receiver,
    choose: async (me) => seated(phone, link, me),
  };
};
