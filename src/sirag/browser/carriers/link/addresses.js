// A copy's addresses, and what the address bar keeps where the storage won't.

import { encode } from "../../notation/link.js";
import { partnerOf } from "../../rules/turn.js";

/**
 * @import { Player } from "../../rules/turn.js"
 * @import { Addresses } from "../snapshot.js"
 * @import { Copy } from "./copy.js"
 * @typedef {Pick<Copy, "id" | "edition" | "untold" | "takenAt">} Unsaved
 */

const UNSAVED = "&unsaved=";

/** @type {(copy: Copy, receiver: Player | null) => string} */
const hashFor = ({ link, me }, receiver) => `#${encode({ ...link, sender: me, receiver })}`;

/** @param {Copy} copy What no link holds, so that a reload doesn't lose it. */
const unsavedPart = ({ id, edition, untold, takenAt }) =>
  UNSAVED + encodeURIComponent(JSON.stringify({ id, edition, untold, takenAt }));

/** @type {(hash: string) => Unsaved | null} */
export const unsavedIn = (hash) => {
  const [, part] = hash.split(UNSAVED);
  if (!part) return null;
  try {
    const { id, edition, untold, takenAt } = JSON.parse(decodeURIComponent(part));
    /** @type {Copy["untold"]} */
    const lines = [...untold].map(({ text, stamp }) => ({ text: String(text), stamp: +stamp }));
    return { id: String(id), edition: +edition, untold: lines, takenAt: +takenAt };
  } catch {
    return null;
  }
};

/**
 * Each is written when it is asked for: a list of games needs few of them.
 * @type {(copy: Copy, home: string, isUnsaved: boolean) => Addresses}
 */
export const addressesOf = (copy, home, isUnsaved) => {
  const partner = partnerOf(copy.me);
  return {
    get here() {
      return hashFor(copy, copy.me) + (isUnsaved ? unsavedPart(copy) : "");
    },
    get partner() {
      return home + hashFor(copy, partner);
    },
    get own() {
      return home + hashFor(copy, copy.me);
    },
    get invitation() {
      return copy.link.seats[partner].name ? "" : home + hashFor(copy, partner);
    },
    get arbiter() {
      return home + hashFor(copy, null);
    },
    viewer: "",
    movedTo: "",
    files: "",
  };
};
