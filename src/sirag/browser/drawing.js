// Pictures drawn on the phone, and the panel that saves or sends one. They are light in any theme.

import { button, element, row } from "./dom.js";
import { _ } from "./language.js";
import { showPanel } from "./panel.js";
import { letterAt } from "./rules/board.js";
import { columnOf, rowOf, SIZE } from "./rules/position.js";
import { premiumAt } from "./rules/scoring.js";

/**
 * @import { Letters } from "./rules/board.js"
 * @import { Player } from "./rules/turn.js"
 * @typedef {ReturnType<typeof penOn>} Pen
 */

export const [RULE, SEATS] = ["#b9b4a6", { A: "#b81f2d", B: "#1757b8" }];
const [INK, TILE, LIT] = ["#1f2430", "#fbe3a4", "#ffb43c"];
/** @type {Record<string, string>} By the letter's multiplier and the word's. */
const PREMIUMS = { 21: "#d3e7f8", 31: "#93c1ec", 12: "#f9d6d0", 13: "#f0a097" };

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
    const [x, y] = [left + columnOf(square) * cell, top + rowOf(square) * cell];
    const letter = letterAt(board, square);
    const premium = PREMIUMS[Object.values(premiumAt(square)).join("")] ?? "#fff";
    pen.box(x + 1, y + 1, cell - 2, cell - 2, lit?.has(square) ? LIT : letter ? TILE : premium);
    pen.text(letter, x + cell / 2, y + cell / 2 + 2, {
      size: Math.round(cell * 0.7),
      align: "center",
    });
  }
};

/** @type {(title: string, canvas: HTMLCanvasElement) => void} */
export const showPicture = (title, canvas) => {
  canvas.toBlob((blob) => {
    const files = [new File([blob ?? ""], "sirag.png", { type: "image/png" })];
    const href = URL.createObjectURL(files[0]);
    const share = () => navigator.share({ files }).catch(() => {});
    const canShare = "canShare" in navigator && navigator.canShare({ files });
    const saving = element(
      "a",
      { class: canShare ? "button" : "button primary", href, download: "sirag.png" },
      _("Save"),
    );
    showPanel(
      title,
      canvas,
      row(saving, canShare && button(_("Send the picture"), share, "primary")),
    );
  });
};
