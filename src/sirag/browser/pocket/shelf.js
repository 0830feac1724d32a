// The copies that this phone keeps.

import { decode, encode } from "../notation/link.js";
import { keysFrom, load, save } from "../storage.js";

/**
 * @import { Copy } from "./copy.js"
 * @typedef {Omit<Copy, "link" | "offer"> & {link: string, offer: string}} Packed
 */

const [GAMES, DRAFTS] = ["sirag:game:", "sirag:draft:"];

/** @type {Map<string, Packed>} Those that storage would not take. */
const unsaved = new Map();

/** @type {(copy: Copy) => Packed} */
export const packed = (copy) => ({
  ...copy,
  link: encode(copy.link),
  offer: copy.offer ? encode(copy.offer) : "",
});

/** @type {(stored: Packed | null) => Copy | null} */
export const unpacked = (stored) => {
  const [link, offer] = [decode(String(stored?.link)), decode(String(stored?.offer))];
  if (!stored || typeof link === "string") return null;
  return { ...stored, link, offer: typeof offer === "string" ? null : offer };
};

/** @type {(id: string) => Packed | null} */
const stored = (id) => {
  const [saved, held] = [load(GAMES + id), unsaved.get(id)];
  return held && !(saved?.edition > held.edition) ? held : saved;
};

/** @param {string} id */
export const editionOf = (id) => stored(id)?.edition ?? 0;

/** @param {string} id */
export const kept = (id) => unpacked(stored(id));

export const allKept = () => {
  const ids = [...keysFrom(GAMES).map((key) => key.slice(GAMES.length)), ...unsaved.keys()];
  return [...new Set(ids)].flatMap((id) => kept(id) ?? []);
};

/** @param {Packed} copy */
export const keep = (copy) => {
  if (save(GAMES + copy.id, copy)) unsaved.delete(copy.id);
  else unsaved.set(copy.id, copy);
};

/** @param {string} id */
export const isUnsaved = (id) => unsaved.has(id);

/** @param {Copy} copy */
export const draftKey = ({ id }) => DRAFTS + id;

/** @param {string} id */
export const forget = (id) => {
  unsaved.delete(id);
  for (const prefix of [GAMES, DRAFTS]) save(prefix + id, null);
};
