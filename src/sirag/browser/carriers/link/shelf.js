// The copies that this phone keeps. Those that its storage won't take stay in memory.

import { _ } from "../../language.js";
import { decode, encode, MOST_CHARACTERS } from "../../notation/link.js";
import { messageOf } from "../../rules/turn.js";
import { Refusal } from "../commands.js";
import { withStamps } from "./copy.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Player } from "../../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @typedef {typeof import("../../storage.js")} Storage
 * @typedef {Omit<Copy, "link" | "offer"> & {link: string, offer: string}} Packed
 * @typedef {ReturnType<typeof createShelf>} Shelf
 *
 * @typedef {object} FirstPacked As it was stored with links of version 1.
 * @property {string} id
 * @property {number} edition
 * @property {Player} me
 * @property {string} link
 * @property {string} offer
 * @property {number} floor
 * @property {string} message
 * @property {boolean} isSent
 */

const GAMES = "sirag:game:";
const DRAFTS = "sirag:draft:";
const TRIAL = "sirag:trial";
/** Above every stamp that `withStamps` gives, and below the clock's. */
const FIRST_UNHEARD_STAMP = 10 ** 5;

/** @param {unknown} code */
const linkIn = (code) => {
  const link = decode(String(code));
  return typeof link === "string" ? null : withStamps(link);
};

/** @type {(copy: Copy) => Packed} Its link is the one for the holder's own seat. */
const packed = (copy) => ({
  ...copy,
  link: encode({ ...copy.link, sender: copy.me, receiver: copy.me }),
  offer: copy.offer ? encode(copy.offer) : "",
});

/** @type {(stored: FirstPacked, link: Link) => Copy} */
const upgraded = ({ id, edition, me, offer, floor, message, isSent }, link) => {
  const stamp = isSent ? link.seats[me].stamp : FIRST_UNHEARD_STAMP;
  const seats = { ...link.seats, [me]: { ...link.seats[me], stamp } };
  return {
    id,
    edition,
    me,
    link: { ...link, seats, floor: Math.max(floor, 1) },
    offer: linkIn(offer),
    untold: isSent ? [] : [{ text: message || _("Here is our game."), stamp }],
    news: [],
    takenAt: 0,
    heardOn: 0,
    withdrawnAt: 0,
    wordsAsked: [],
    spent: [],
  };
};

/** @type {(stored: Packed | FirstPacked) => Copy | null} */
const unpacked = (stored) => {
  const link = linkIn(stored.link);
  if (!link) return null;
  return "isSent" in stored
    ? upgraded(stored, link)
    : { ...stored, link, offer: linkIn(stored.offer) };
};

/** @type {(before: Copy | null, after: Copy) => string[]} */
const takenBackBetween = (before, after) => {
  if (!before) return [];
  const standing = new Set(after.link.game.turns.map(messageOf));
  const played = [...(before.takenBack ?? []), ...before.link.game.turns.map(messageOf)];
  return played.filter((message) => !standing.has(message));
};

/** @param {Storage} storage */
export const createShelf = (storage) => {
  /** @type {Map<string, Packed>} */
  const unsaved = new Map();
  /** @type {Map<string, {stored: Packed, copy: Copy | null}>} Reading a link replays its game. */
  const lastRead = new Map();

  /** @type {(id: string) => Packed | null} */
  const newest = (id) => {
    const saved = storage.load(GAMES + id);
    const held = unsaved.get(id);
    return held && !(saved?.edition >= held.edition) ? held : saved;
  };

  /** @type {(id: string, stored: Packed | null) => boolean} */
  const isAsLastRead = (id, stored) => {
    const last = lastRead.get(id)?.stored;
    return last?.edition === stored?.edition && last?.link === stored?.link;
  };

  /** @type {(id: string) => Copy | null} */
  const get = (id) => {
    const stored = newest(id);
    if (!stored) lastRead.delete(id);
    else if (!isAsLastRead(id, stored)) lastRead.set(id, { stored, copy: unpacked(stored) });
    return lastRead.get(id)?.copy ?? null;
  };

  const ids = () => {
    const saved = storage.keysFrom(GAMES).map((key) => key.slice(GAMES.length));
    return [...new Set([...saved, ...unsaved.keys(), ...lastRead.keys()])];
  };

  return {
    get,

    all: () => ids().flatMap((id) => get(id) ?? []),

    /** Those that another tab has changed or removed since this one last looked. */
    changedElsewhere: () => ids().filter((id) => !isAsLastRead(id, newest(id))),

    /** @type {(changed: Copy) => Copy} */
    keep(changed) {
      const takenBack = takenBackBetween(get(changed.id), changed);
      const copy = { ...changed, takenBack, edition: changed.edition + 1 };
      const stored = packed(copy);
      if (stored.link.length >= MOST_CHARACTERS) {
        throw new Refusal(_("This game has grown too long for a link."));
      }
      if (storage.save(GAMES + copy.id, stored)) unsaved.delete(copy.id);
      else unsaved.set(copy.id, stored);
      lastRead.set(copy.id, { stored, copy });
      return copy;
    },

    /** @param {Copy} copy */
    hasRoomFor: (copy) => storage.save(TRIAL, packed(copy)) && storage.save(TRIAL, null),

    /** @param {string} id */
    isUnsaved: (id) => unsaved.has(id) && newest(id) === unsaved.get(id),

    /** @param {string} id */
    forget(id) {
      unsaved.delete(id);
      lastRead.delete(id);
      storage.save(GAMES + id, null);
      storage.save(DRAFTS + id, null);
    },
  };
};
