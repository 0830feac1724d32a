// Hints on the board, a step at each tap: where, which letters, the word.

import { guideOf } from "../board/guide.js";
import { isLaid } from "../board/state.js";
import { element, fill, icon } from "../dom.js";
import { _ } from "../language.js";
import { without } from "../rules/tiles.js";

/**
 * @import { Parts } from "../board/board.js"
 * @import { Scratch } from "../board/state.js"
 *
 * @typedef {object} Hint See `web/coach/hints.py`.
 * @property {string} line
 * @property {number[]} squares
 * @property {boolean} across
 * @property {string} tiles
 * @property {[number, string][]} letters
 */

/**
 * @param {HTMLElement} control The button or link that gives the next step.
 * @param {() => Promise<Hint[] | string>} find It gives the hints, or why there are none.
 */
export const createHints = (control, find) => {
  const labels = [_("Hint"), _("The letters"), _("The word")];
  /** @type {Parts} */
  let parts;
  /** @type {Hint[]} */
  let hints = [];
  let [step, isSearching] = [-1, false];

  const giveNext = () => {
    step = Math.min(step + 1, hints.length - 1);
    const [{ line, squares, across, letters }, guide] = [hints[step], guideOf(parts)];
    guide.lay(letters);
    // The tiles tapped next then go where the word does.
    if (squares.length) parts.act((scratch) => (scratch.cursor = { square: squares[0], across }));
    guide.say(element("b", {}, line));
    fill(control, icon("robot"), labels[Math.min(step + 1, hints.length - 1)]);
  };

  fill(control, icon("robot"), labels[0]);
  control.onclick = async (event) => {
    event.preventDefault();
    if (hints.length) return giveNext();
    if (isSearching) return;
    isSearching = true;
    guideOf(parts).say(_("Let me look…"));
    const found = await find();
    isSearching = false;
    if (typeof found === "string") return guideOf(parts).say(found);
    hints = found;
    giveNext();
  };

  return {
    /** @param {Parts} made */
    attach(made) {
      parts = made;
    },

    /** @param {Scratch} scratch */
    follow({ tiles, behind }) {
      const hint = behind ? undefined : hints[step];
      const laid = tiles.filter(isLaid).map(({ face }) => face);
      guideOf(parts).point(hint?.squares, without(hint?.tiles ?? "", laid.join("")));
    },
  };
};
