// The board in a given position, for trying a move that belongs to no game.

import { _ } from "../language.js";
import { createBoard } from "./board.js";
import { guideOf } from "./guide.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Options, Parts } from "./board.js"
 *
 * @typedef {object} Task
 * @property {Game} game
 * @property {Player} player
 * @property {string} label Of the main button.
 * @property {(turn: Turn) => void} [run] It gets only what the rules allow. None hides the button.
 * @property {Options["buttons"]} [buttons]
 * @property {Options["names"]} [names]
 * @property {Options["onChange"]} [onChange]
 */

/** @param {Task} task */
const build = ({ label, run, buttons = [], names = { A: _("Red"), B: _("Blue") }, ...given }) => {
  /** @type {Parts[]} */
  const made = [];
  const root = createBoard({
    ...given,
    names,
    buttons,
    action: run ? { label, run } : null,
    doubts: async () => null,
    isBare: true,
    onReady: (parts) => made.push(parts),
  });
  return { root, parts: made[0], ...guideOf(made[0]) };
};

/** @param {Task} task */
export const createExercise = (task) => {
  const exercise = {
    ...build(task),
    /** @type {(game: Game, player: Player) => void} Another position, in the same place. */
    pose(game, player) {
      const [{ root }, focused] = [exercise, document.activeElement];
      root.replaceWith(Object.assign(exercise, build({ ...task, game, player })).root);
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    },
  };
  return exercise;
};
