// The rules' errors, in the same words as `referee/wording.py`.

import { _, ngettext } from "./language.js";
import { JOKER } from "./rules/tiles.js";

/** @param {Record<string, string>} facts */
const missingTiles = ({ missing, rack }) => {
  if (missing.includes(JOKER)) return _("You don't have a joker for that.");
  if ([...missing].every((tile) => rack.includes(tile))) {
    return _("You need more %(tiles)s than you have.", { tiles: [...new Set(missing)].join(", ") });
  }
  return ngettext(
    "You don't have the letter %(tiles)s.",
    "You don't have the letters %(tiles)s.",
    missing.length,
    { tiles: [...missing].join(", ") },
  );
};

/** @param {import("./rules/errors.js").IllegalMove} error */
export const explain = ({ kind, facts: given }) => {
  const facts = Object.fromEntries(
    Object.entries(given).map(([name, is]) => [name, is.toUpperCase()]),
  );
  if (kind === "MissingTiles")
    return `${missingTiles(facts)} ${_("Your letters are %(rack)s.", facts)}`;
  return {
    GameOver: _("The game is over."),
    NothingPlaced: _("Put down at least one new tile."),
    NotInLine: _("Put all your tiles in one row or in one column."),
    BadWord: _("Write %(word)s with letters only, and a joker as a small letter: VArEZ.", facts),
    TooShort: _("A word needs at least two letters."),
    OffBoard: _("%(word)s doesn't fit at %(position)s: it runs off the board.", facts),
    Clash: _(
      "Square %(square)s already has %(holds)s, and your word needs %(letter)s there.",
      facts,
    ),
    WordContinues: _(
      "Write the whole word, with the tiles that touch it: %(position)s %(word)s.",
      facts,
    ),
    Gap: _("Square %(square)s is still empty. A word has no gaps.", facts),
    MissesCentre: _("The first word must cover the star in the middle, H8."),
    NotConnected: _(
      "At %(position)s, %(word)s touches no other tile. Join it to a word on the board.",
      facts,
    ),
    NotInString: _("The letters %(drawn)s can't be taken from the string.", facts),
  }[kind];
};
