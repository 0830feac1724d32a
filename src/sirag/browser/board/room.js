// A board's room on a screen. The stylesheet gives it the space that is left, and the board fills it.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { stillBoard } from "./grid.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Marks } from "./grid.js"
 */

/**
 * It is measured, because our oldest browsers have no container queries.
 * @type {(content: HTMLElement) => HTMLElement}
 */
export const roomFor = (content) => {
  const room = element("div", "room", content);
  const fit = () => {
    const side = Math.min(room.offsetWidth, room.offsetHeight);
    room.style.setProperty("--side", `${side}px`);
  };
  new ResizeObserver(fit).observe(room, { box: "border-box" });
  return room;
};

/** @type {(game: Game, marks?: Marks) => HTMLElement} */
export const stillBoardInRoom = (game, marks) => roomFor(stillBoard(game, _("The board"), marks));
