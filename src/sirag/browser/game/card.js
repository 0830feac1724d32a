// A screen with no rack: the board, and under it a card with the one thing to do.

import { stillBoardInRoom } from "../board/room.js";
import { element } from "../dom.js";

/**
 * @import { Marks } from "../board/grid.js"
 * @import { Child } from "../dom.js"
 * @import { Game } from "../rules/game.js"
 */

/** @type {(game: Game, marks: Marks, ...children: Child[]) => HTMLElement[]} */
export const boardAndCard = (game, marks, ...children) => [
  stillBoardInRoom(game, marks),
  element("section", "step", ...children),
];
