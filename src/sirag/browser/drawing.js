// Pictures drawn on the phone. They are light in any theme.

import { element } from "./dom.js";
import { letterAt } from "./rules/board.js";
import { columnOf, rowOf, SIZE } from "./rules/position.js";
import { premiumAt } from "./rules/scoring.js";

/**
 * @import { Letters } from "./rules/board.js"
 * @import { Player } from "./rules/turn.js"
 * @typedef {ReturnType<typeof penOn>} Pen
 */

export const RULE = "#b9b4a6";
export const SEATS = { A: "#b81f2d", B: "#1757b8" };
export const GOLD = "#ffb43c";
const INK = "#1f2430";
const TILE = "#fbe3a4";
/** @type {Record<number, string>} */
const LETTER_PREMIUMS = { 2: "#d3e7f8", 3: "#93c1ec" };
/** @type {Record<number, string>} */
const WORD_PREMIUMS = { 2: "#f9d6d0", 3: "#f0a097" };

/** @param {number} square */
const emptyColour = (square) => {
  const { letter, word } = premiumAt(square);
  return WORD_PREMIUMS[word] ?? LETTER_PREMIUMS[letter] ?? "#fff";
};

/** @param {CanvasRenderingContext2D} context */
const penOn = (context) => ({
  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  box(x, y, width, height, colour) {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  },
  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  disc(x, y, radius, colour) {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  },
  /** @type {(text: string | number, x: number, y: number, style?: {size?: number, colour?: string, align?: CanvasTextAlign, room?: number}) => void} */
  text(text, x, y, { size = 26, colour = INK, align = "left", room } = {}) {
    const font = `${size > 26 ? "bold " : ""}${size}px Nunito, system-ui, sans-serif`;
    Object.assign(context, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    context.fillText(String(text), x, y, room);
  },
  /** @type {(x: number, y: number, width: number, player: Player) => void} Blue is two lines, for a print with no colour. */
  underline(x, y, width, player) {
    for (const below of player === "A" ? [0, 2] : [0, 6])
      this.box(x, y + below, width, 3, SEATS[player]);
  },
  /** @type {(x: number, y: number) => void} */
  strike(x, y) {
    context.lineWidth = 2;
    context.stroke(new Path2D(`M${x - 13} ${y + 15}l26 -32`));
  },
});

/** @type {(width: number, height: number, paper: string, label: string) => {canvas: HTMLCanvasElement, pen: Pen}} */
export const newPicture = (width, height, paper, label) => {
  const canvas = element("canvas", { width, height, role: "img", "aria-label": label });
  const pen = penOn(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  pen.box(0, 0, width, height, paper);
  return { canvas, pen };
};

/** @type {(pen: Pen, board: string, place: {left: number, top: number, cell: number, lit?: Letters}) => void} */
export const drawBoard = (pen, board, { left, top, cell, lit }) => {
  pen.box(left - 1, top - 1, SIZE * cell + 2, SIZE * cell + 2, RULE);
  for (let square = 0; square < SIZE * SIZE; square++) {
    const x = left + columnOf(square) * cell;
    const y = top + rowOf(square) * cell;
    const letter = letterAt(board, square);
    const colour = letter ? TILE : emptyColour(square);
    pen.box(x + 1, y + 1, cell - 2, cell - 2, lit?.has(square) ? GOLD : colour);
    pen.text(letter, x + cell / 2, y + cell / 2 + 2, {
      size: Math.round(cell * 0.7),
      align: "center",
    });
  }
};
