// The sheet as a picture: the string and the grid on the left, the two players' turns on the right.

import { drawBoard, newPicture, RULE, SEATS, showPicture } from "../drawing.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { qrCode } from "../notation/qr_code.js";
import { resultOf, totals } from "../rules/ending.js";
import { markings } from "../rules/markings.js";
import { positionName, ROWS } from "../rules/position.js";
import { nextLetters, PLAYERS } from "../rules/turn.js";
import { rulingsIn } from "./record.js";
import { addressFor } from "./sending.js";

/**
 * @import { Pen } from "../drawing.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Table } from "./sending.js"
 */

const [WIDTH, LEAST_HEIGHT, MARGIN, CELL, LINE, HALF] = [2000, 1414, 50, 48, 40, 530];
const [TURNS_LEFT, TURNS_TOP] = [WIDTH - MARGIN - 2 * HALF, 200];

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
  drawBoard(pen, board, { left, top, cell: CELL });
  [...ROWS].forEach((name, at) => {
    pen.text(name, left - 22, top + (at + 0.5) * CELL, { align: "center" });
    pen.text(at + 1, left + (at + 0.5) * CELL, top - 20, { align: "center" });
  });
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
  const { canvas, pen } = newPicture(WIDTH, height, "#fff", _("Contest sheet"));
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
export const showSheetPicture = (table) => showPicture(_("Contest sheet"), drawSheet(table));
