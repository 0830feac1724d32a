// Hints on the board, a step at each tap.

import { guideOf } from "../board/guide.js";
import { isLaid } from "../board/state.js";
import { button, element, fill, icon } from "../dom.js";
import { _ } from "../language.js";
import { without } from "../rules/tiles.js";
import { hintsTo } from "./hint_steps.js";
import { sentenceOf } from "./parts.js";

/**
 * @import { Parts } from "../board/board.js"
 * @import { Scratch } from "../board/state.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Hint } from "./hint_steps.js"
 */

/** @param {() => Promise<Turn | null>} find It gives the move to hint at, or throws a `Refusal`. */
export const createHints = (find) => {
  const labels = [_("Hint"), _("The letters"), _("The word")];
  /** @type {Parts} */
  let parts;
  /** @type {Hint[]} */
  let hints = [];
  let step = -1;
  let isSearching = false;

  const giveNext = () => {
    step = Math.min(step + 1, hints.length - 1);
    const { line, squares, across = true, letters } = hints[step];
    const guide = guideOf(parts);
    guide.lay(letters);
    // The tiles tapped next then go where the word does.
    if (squares) parts.act((scratch) => (scratch.cursor = { square: squares[0], across }));
    guide.say(element("b", {}, line));
    fill(control, icon("robot"), labels[Math.min(step + 1, hints.length - 1)]);
  };

  const search = async () => {
    isSearching = true;
    guideOf(parts).say(_("Let me look…"));
    try {
      hints = hintsTo(await find());
      giveNext();
    } catch (error) {
      guideOf(parts).say(sentenceOf(error));
    } finally {
      isSearching = false;
    }
  };

  const tap = () => (hints.length ? giveNext() : isSearching || search());
  const control = button([icon("robot"), labels[0]], tap, "hint");

  return {
    control,

    /** @param {Parts} made */
    attach(made) {
      parts = made;
    },

    /** @param {Scratch} scratch */
    follow({ tiles, behind }) {
      const hint = behind ? undefined : hints[step];
      const laid = tiles.filter(isLaid).map(({ face }) => face);
      const wanted = without(hint?.tiles ?? "", laid.join(""));
      guideOf(parts).point(hint?.squares, wanted);
      parts.rack.classList.toggle("pointing", Boolean(wanted));
    },
  };
};
