// The one line under the board: the score, the mistake, or what to do next.

import { element } from "../dom.js";
import { _, points } from "../language.js";
import { EMPTY_BOARD } from "../rules/board.js";
import { IllegalMove } from "../rules/errors.js";
import { lastTurn, onTurn } from "../rules/game.js";
import { moveName } from "../rules/turn.js";
import { explain } from "../wording.js";
import { sumOf } from "./rack.js";

/**
 * @import { Turn } from "../rules/turn.js"
 * @import { Names } from "./beads.js"
 * @import { Scratch } from "./state.js"
 */

/** @type {(scratch: Scratch, names: Names) => string} */
const hint = ({ game, player, chosen, cursor, behind }, names) => {
  const last = lastTurn(game);
  const isFirst = game.board === EMPTY_BOARD;
  if (cursor)
    return isFirst
      ? _("Now tap your letters, in order.")
      : _("Tap your letters, or turn the arrow.");
  if (behind)
    return _("You are looking ahead. What could %(name)s play now?", { name: names[player] });
  if (isFirst && onTurn(game) !== player) return _("While you wait, you can try words here.");
  if (isFirst && last)
    return _("%(name)s passed. Tap the star in the middle.", { name: names[last.player] });
  if (isFirst) return _("Tap the star in the middle of the board.");
  if (chosen || !last) return _("Now tap a square.");
  return `${names[last.player]}: ${moveName(last.move)}, ${points(last.score.points)}`;
};

/** @type {(scratch: Scratch, trial: Turn | IllegalMove | null, names: Names) => HTMLElement} */
export const remarkOn = (scratch, trial, names) => {
  if (!trial) return element("span", {}, hint(scratch, names));
  if (!(trial instanceof IllegalMove)) return element("b", {}, sumOf(trial.score));
  // One tile is a word begun, not a mistake.
  if (trial.kind === "TooShort") return element("span", {}, _("Good. Now the next letter."));
  return element("span", "mistake", explain(trial));
};

/** @param {string[]} words */
export const doubtAbout = (words) =>
  _("Not in the word list: %(words)s", { words: words.join(", ") });

/** @param {Turn} turn */
export const wordsOf = (turn) => [
  ...new Set(turn.score.words.map(({ word }) => word.toUpperCase())),
];
