// The one line under the board: the score, the mistake, or what to do next.

import { element } from "../dom.js";
import { _, points } from "../language.js";
import { EMPTY_BOARD } from "../rules/board.js";
import { IllegalMove } from "../rules/errors.js";
import { lastTurn } from "../rules/game.js";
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
  if (cursor) return _("The tiles that you tap go to the arrow. Tap it to turn it.");
  if (behind)
    return _("You are looking ahead. What could %(name)s play now?", { name: names[player] });
  if (game.board === EMPTY_BOARD)
    return _("Tap a tile, then a square. The first word covers the star.");
  if (chosen || !last) return _("Now tap a square.");
  return `${names[last.player]}: ${moveName(last.move)}, ${points(last.score.points)}`;
};

/** @type {(scratch: Scratch, trial: Turn | IllegalMove | null, names: Names) => HTMLElement} */
export const remarkOn = (scratch, trial, names) => {
  if (!trial) return element("span", {}, hint(scratch, names));
  return trial instanceof IllegalMove
    ? element("span", {}, explain(trial))
    : element("b", {}, sumOf(trial.score));
};

/** @param {string[]} words */
export const doubtAbout = (words) =>
  _("Not in the word list: %(words)s", { words: words.join(", ") });

/** @param {Turn} turn */
export const wordsOf = (turn) => [
  ...new Set(turn.score.words.map(({ word }) => word.toUpperCase())),
];
