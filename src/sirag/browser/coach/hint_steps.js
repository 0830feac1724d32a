// A hint in three steps: where, which letters, the word.

import { _, ngettext, points } from "../language.js";
import { squareName } from "../rules/position.js";
import { JOKER } from "../rules/tiles.js";
import { tilesUsed } from "../rules/turn.js";

/**
 * @import { Word } from "../rules/board.js"
 * @import { Turn } from "../rules/turn.js"
 *
 * @typedef {object} Hint
 * @property {string} line
 * @property {number[]} [squares] To point at.
 * @property {boolean} [across]
 * @property {string} [tiles] Those of the rack to point at.
 * @property {[number, string][]} [letters] To lay on the board.
 */

/** @param {Word} word */
const whereItFits = ({ position, word }) => {
  const facts = { length: word.length, square: squareName(position.square) };
  return position.across
    ? _("A word of %(length)d letters fits across, from %(square)s.", facts)
    : _("A word of %(length)d letters fits down, from %(square)s.", facts);
};

/**
 * In the alphabet's order, or this step would give the word away.
 * @param {string} tiles
 */
const whichTiles = (tiles) => {
  const letters = [...tiles].filter((tile) => tile !== JOKER).sort();
  const jokers = [...tiles].filter((tile) => tile === JOKER).map(() => _("the joker"));
  return ngettext("Use this tile: %(tiles)s.", "Use these tiles: %(tiles)s.", tiles.length, {
    tiles: [...letters, ...jokers].join(", "),
  });
};

/** @type {(answer: Turn | null) => Hint[]} */
export const hintsTo = (answer) => {
  if (!answer?.placement) return [{ line: _("I see no easy word here either. You can pass.") }];
  const { placed, words } = answer.placement;
  const place = { squares: [...placed.keys()], across: words[0].position.across };
  const tiles = tilesUsed(answer.placement);
  const facts = { word: answer.move.word.toUpperCase(), points: points(answer.score.points) };
  return [
    { line: whereItFits(words[0]), ...place },
    { line: whichTiles(tiles), ...place, tiles },
    { line: _("The word is %(word)s: %(points)s.", facts), letters: [...placed] },
  ];
};
