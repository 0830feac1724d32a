// The sheet as a picture: the string and the grid on the left, the two players' turns on the right.

import { button, element, row } from "../dom.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { qrCode } from "../notation/qr_code.js";
import { showPanel } from "../panel.js";
import { letterAt } from "../rules/board.js";
import { resultOf, totals } from "../rules/ending.js";
import { markings } from "../rules/markings.js";
import { columnOf, positionName, rowOf, ROWS, SIZE } from "../rules/position.js";
import { premiumAt } from "../rules/scoring.js";
import { nextLetters, PLAYERS } from "../rules/turn.js";
import { rulingsIn } from "./record.js";
import { addressFor } from "./sending.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Table } from "./sending.js"
 * @typedef {ReturnType<typeof penOn>} Pen
 */

const [WIDTH, LEAST_HEIGHT, MARGIN, CELL, LINE, HALF] = [2000, 1414, 50, 48, 40, 530];
const [TURNS_LEFT, TURNS_TOP] = [WIDTH - MARGIN - 2 * HALF, 200];
const [INK, RULE, SEATS] = ["#1f2430", "#b9b4a6", { A: "#b81f2d", B: "#1757b8" }];
/** @type {Record<string, string>} By the letter's multiplier and the word's. */
const PREMIUMS = { 21: "#d3e7f8", 31: "#93c1ec", 12: "#f9d6d0", 13: "#f0a097" };

/** @param {CanvasRenderingContext2D} context */
const penOn = (context) => ({
  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  box(x, y, width, height, colour) {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  },
  /** @type {(text: string | number, x: number, y: number, style?: {size?: number, colour?: string, align?: CanvasTextAlign, room?: number}) => void} */
  text(text, x, y, { size = 26, colour = INK, align = "left", room = WIDTH } = {}) {
    const font = `${size > 26 ? "bold " : ""}${size}px system-ui, sans-serif`;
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

/** @type {(pen: Pen, game: Game) => void} */
const drawString = (pen, game) =>
  markings(game).forEach(({ tile, takenBy, placed }, at) => {
    const [x, y] = [
      MARGIN + 18 + (at % 20) * 38 + (at % 20 >= 10 ? 12 : 0),
      160 + Math.floor(at / 20) * 56,
    ];
    pen.text(tile, x, y, { size: 30, align: "center" });
    if (takenBy) pen.underline(x - 16, y + 18, 32, takenBy);
    if (placed) pen.strike(x, y);
  });

/** @type {(pen: Pen, game: Game) => void} */
const drawGrid = (pen, { board }) => {
  const [left, top] = [MARGIN + 40, 480];
  pen.box(left - 1, top - 1, SIZE * CELL + 2, SIZE * CELL + 2, RULE);
  [...ROWS].forEach((name, at) => {
    pen.text(name, left - 22, top + (at + 0.5) * CELL, { align: "center" });
    pen.text(at + 1, left + (at + 0.5) * CELL, top - 20, { align: "center" });
  });
  for (let square = 0; square < SIZE * SIZE; square++) {
    const [x, y, letter] = [
      left + columnOf(square) * CELL,
      top + rowOf(square) * CELL,
      letterAt(board, square),
    ];
    const premium = PREMIUMS[Object.values(premiumAt(square)).join("")] ?? "#fff";
    pen.box(x + 1, y + 1, CELL - 2, CELL - 2, letter ? "#fbe3a4" : premium);
    pen.text(letter, x + CELL / 2, y + CELL / 2 + 2, { size: 34, align: "center" });
  }
};

/** @type {(pen: Pen, table: Table, player: Player, foot: number) => void} */
const drawTurns = (pen, { copy: { link }, names }, player, foot) => {
  const [{ game }, left, colour] = [link, TURNS_LEFT + (player === "B" ? HALF : 0), SEATS[player]];
  const [right, result] = [left + HALF - 24, resultOf(game)];
  pen.text(`${player} · ${names[player]}`, left, TURNS_TOP - 50, {
    size: 34,
    colour,
    room: HALF - 30,
  });
  pen.underline(left, TURNS_TOP - 28, HALF - 20, player);
  for (const turn of game.turns.filter((one) => one.player === player)) {
    const [y, { position, word }] = [TURNS_TOP + (turn.number - 1) * LINE + 6, turn.move];
    pen.text(position ? positionName(position) : "", left, y, { size: 24 });
    pen.text(word || "PAS", left + 58, y, { room: 160 });
    pen.text(turn.score.points, left + 272, y, { align: "right", size: 27, colour });
    pen.text(nextLetters(turn), left + 290, y, { size: 24, room: 150 });
    pen.text(turn.total, right, y, { align: "right", size: 24 });
    if (player === "A") pen.text(turn.number, left - 14, y, { align: "right", size: 22 });
    pen.box(left, y + LINE / 2 - 2, HALF - 20, 1, RULE);
  }
  const total = totals(game)[player];
  /** @type {[string, string | number][]} */
  const closing = result
    ? [
        [`${_("Tiles left")} ${game.racks[player]}`, result.final[player] - total],
        [_("Final score"), result.final[player]],
        [_("Confirmed"), link.seats[player].hasConfirmed ? "✓" : "–"],
      ]
    : [[_("Total"), total]];
  closing.forEach(([label, value], at) => {
    pen.text(label, left, foot + at * LINE);
    pen.text(value, right, foot + at * LINE, { align: "right", size: 30, colour });
  });
};

/** @param {Table} table */
const drawSheet = (table) => {
  const { link } = table.copy;
  const [rulings, code] = [rulingsIn(link, table.names), qrCode(addressFor(table.copy, null))];
  const foot = TURNS_TOP + Math.max(Math.ceil(link.game.turns.length / 2), 14) * LINE + 30;
  const [below, dot] = [foot + 3 * LINE + 20, 5];
  const height = Math.max(
    LEAST_HEIGHT,
    below + Math.max(code.length * dot, rulings.length * LINE) + MARGIN,
  );
  const canvas = element("canvas", {
    width: WIDTH,
    height,
    role: "img",
    "aria-label": _("Contest sheet"),
  });
  const pen = penOn(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  pen.box(0, 0, WIDTH, height, "#fff");
  pen.text(`Șirag · ${_("Contest sheet")}`, MARGIN, 70, { size: 44 });
  pen.text(`${_("Check code")} ${checkCode(link.game)}`, WIDTH - MARGIN, 70, {
    size: 34,
    align: "right",
  });
  drawString(pen, link.game);
  drawGrid(pen, link.game);
  for (const player of PLAYERS) drawTurns(pen, table, player, foot);
  rulings.forEach((ruling, at) =>
    pen.text(ruling, TURNS_LEFT, below + (at + 0.5) * LINE, { room: HALF }),
  );
  const [left, top] = [WIDTH, height].map((edge) => edge - MARGIN - code.length * dot);
  code.forEach((dots, y) =>
    dots.forEach((isDark, x) => isDark && pen.box(left + x * dot, top + y * dot, dot, dot, "#000")),
  );
  return canvas;
};

/** @param {Table} table */
export const showPicture = (table) => {
  const canvas = drawSheet(table);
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
      _("Contest sheet"),
      canvas,
      row(saving, canShare && button(_("Send the picture"), share, "primary")),
    );
  });
};
