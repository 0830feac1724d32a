// A screen with no rack: the board, and under it a card with the one thing to do.

import { stillBoard } from "../board/grid.js";
import { element, loadStyle } from "../dom.js";
import { _ } from "../language.js";

/**
 * @import { Marks } from "../board/grid.js"
 * @import { Child } from "../dom.js"
 * @import { Game } from "../rules/game.js"
 */

/** @type {(game: Game, marks: Marks, ...children: Child[]) => Promise<HTMLElement[]>} */
export const boardAndCard = async (game, marks, ...children) => {
  await Promise.all([loadStyle("later.css"), loadStyle("game.css")]);
  return [
    element("div", "still fitted", stillBoard(game, _("The board"), marks)),
    element("section", "step", ...children),
  ];
};
