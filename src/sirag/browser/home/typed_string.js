// A string of tiles, as a child types or pastes it.

import { _ } from "../language.js";
import { plain, sameTiles, TILES, without } from "../rules/tiles.js";

const MOST_NAMED = 30;

/** @param {string} typed It may begin with a label, as in „Șirul: …”. */
export const tilesIn = (typed) =>
  plain(typed)
    .toUpperCase()
    .replace(/^\s*SIR\w*[^:\n]*:/, "")
    .replace(/[*☺]/gu, "?")
    .replace(/[^A-Z?]/g, "");

/** @param {string} tiles */
const listed = (tiles) => ({ tiles: [...tiles].slice(0, MOST_NAMED).join(", ") });

/** @param {string} string Gives nothing for a right one. */
export const problemWithString = (string) => {
  if (sameTiles(string, TILES)) return "";
  const missing = without(TILES, string);
  const extra = without(string, TILES);
  const faults = [
    missing && _("missing: %(tiles)s", listed(missing)),
    extra && _("extra: %(tiles)s", listed(extra)),
  ];
  return _(
    "The string must be exactly the game's 100 tiles, with ? for a joker; this one has %(count)d (%(faults)s).",
    { count: string.length, faults: faults.filter(Boolean).join("; ") },
  );
};
