// Moves that the player has put aside to compare. They are scored anew for each position.

import { button, element, iconButton, paragraph } from "../dom.js";
import { _, points } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { IllegalMove } from "../rules/errors.js";
import { moveName } from "../rules/turn.js";
import { lay, laidLetters, scratchOf, trialOf } from "./state.js";

/**
 * @import { Scratch } from "./state.js"
 * @typedef {[square: number, letter: string][]} Idea
 */

const MOST_IDEAS = 12;

/** @type {(scratch: Scratch, ideas: Idea[]) => {idea: Idea, turn: import("../rules/turn.js").Turn}[]} */
const playable = ({ game, player }, ideas) => {
  const byMove = new Map();
  for (const idea of ideas) {
    const trying = scratchOf(game, player);
    lay(trying, idea);
    const turn = laidLetters(trying).size === idea.length && trialOf(trying);
    if (turn && !(turn instanceof IllegalMove)) byMove.set(moveName(turn.move), { idea, turn });
  }
  return [...byMove.values()].slice(0, MOST_IDEAS);
};

/**
 * Keeps the move on the board, and lists all that are kept.
 * @type {(scratch: Scratch, ideas: Idea[], keep: (ideas: Idea[]) => void,
 *   use: (idea: Idea) => void) => void}
 */
export const showIdeas = (scratch, ideas, keep, use) => {
  const kept = new Set(playable(scratch, [[...laidLetters(scratch)], ...ideas]));
  const update = () => keep([...kept].map(({ idea }) => idea));
  const best = [...kept].sort((one, other) => other.turn.score.points - one.turn.score.points);
  const rows = best.map((one) => {
    const { move, score, kept: left } = one.turn;
    const label = [
      element("span", "tiles", moveName(move)),
      element("small", {}, left && `${_("You keep:")} ${left}`),
      points(score.points),
    ];
    const choose = () => {
      closePanel();
      use(one.idea);
    };
    const remove = () => {
      kept.delete(one);
      update();
      item.remove();
      panel.focus();
    };
    const removal = iconButton("close", `${_("Remove")} ${moveName(move)}`, remove);
    const item = element("li", {}, button(label, choose, "choice"), removal);
    return item;
  });
  update();
  const panel = showPanel(
    _("My ideas"),
    paragraph(_("Put a word on the board and tap “Ideas” to keep it here.")),
    element("ul", "choices", ...rows),
  );
};
