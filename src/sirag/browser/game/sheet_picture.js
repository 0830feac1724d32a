// The sheet as a picture: the string and the grid on the left, the two players' turns on the right.

import { drawBoard, newPicture, RULE, SEATS } from "../drawing.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { qrCode } from "../notation/qr_code.js";
import { resultOf, totals } from "../rules/ending.js";
import { markings } from "../rules/markings.js";
import { positionName, ROWS } from "../rules/position.js";
import { nextLetters, PLAYERS } from "../rules/turn.js";
import { describeAdmission, describeRuling } from "./rulings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Pen } from "../drawing.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 */

// All are in pixels.
const WIDTH = 2000;
const LEAST_HEIGHT = 1414;
const MARGIN = 50;
const CELL = 48;
const LINE = 40;
const QR_DOT = 5;
const PLAYER_WIDTH = 530;
const TURNS_LEFT = WIDTH - MARGIN - 2 * PLAYER_WIDTH;
const TURNS_TOP = 200;

const LEAST_TURNS = 14;
const TILES_A_LINE = 20;
const CLOSING_LINES = 3;

/** @param {Player} player */
const columnOf = (player) => {
  const left = player === "A" ? TURNS_LEFT : TURNS_LEFT + PLAYER_WIDTH;
  return { left, right: left + PLAYER_WIDTH - 24, colour: SEATS[player] };
};

/** @type {(pen: Pen, game: Game) => void} */
const drawString = (pen, game) =>
  markings(game).forEach(({ tile, takenBy, placed }, at) => {
    const place = at % TILES_A_LINE;
    const gapAfterTen = place >= 10 ? 12 : 0;
    const x = MARGIN + 18 + place * 38 + gapAfterTen;
    const y = 160 + Math.floor(at / TILES_A_LINE) * 56;
    pen.text(tile, x, y, { size: 30, align: "center" });
    if (takenBy) pen.underline(x - 16, y + 18, 32, takenBy);
    if (placed) pen.strike(x, y);
  });

/** @type {(pen: Pen, game: Game) => void} */
const drawGrid = (pen, { board }) => {
  const left = MARGIN + 40;
  const top = 480;
  drawBoard(pen, board, { left, top, cell: CELL });
  [...ROWS].forEach((name, at) => {
    pen.text(name, left - 22, top + (at + 0.5) * CELL, { align: "center" });
    pen.text(at + 1, left + (at + 0.5) * CELL, top - 20, { align: "center" });
  });
};

/** @type {(pen: Pen, player: Player, name: string) => void} */
const drawName = (pen, player, name) => {
  const { left, colour } = columnOf(player);
  const style = { size: 34, colour, room: PLAYER_WIDTH - 30 };
  pen.text(`${player} · ${name}`, left, TURNS_TOP - 50, style);
  pen.underline(left, TURNS_TOP - 28, PLAYER_WIDTH - 20, player);
};

/** @type {(pen: Pen, turn: Turn) => void} */
const drawTurn = (pen, turn) => {
  const { left, right, colour } = columnOf(turn.player);
  const { position, word } = turn.move;
  const y = TURNS_TOP + (turn.number - 1) * LINE + 6;
  if (turn.player === "A") pen.text(turn.number, left - 14, y, { align: "right", size: 22 });
  if (position) pen.text(positionName(position), left, y, { size: 24 });
  pen.text(word || "PAS", left + 58, y, { room: 160 });
  pen.text(turn.score.points, left + 272, y, { align: "right", size: 27, colour });
  pen.text(nextLetters(turn), left + 290, y, { size: 24, room: 150 });
  pen.text(turn.total, right, y, { align: "right", size: 24 });
  pen.box(left, y + LINE / 2 - 2, PLAYER_WIDTH - 20, 1, RULE);
};

/** @type {(snapshot: Snapshot, player: Player) => {label: string, value: string | number}[]} */
const closingLines = ({ game, seats }, player) => {
  const result = resultOf(game);
  const total = totals(game)[player];
  if (!result) return [{ label: _("Total"), value: total }];
  return [
    { label: `${_("Tiles left")} ${game.racks[player]}`, value: result.final[player] - total },
    { label: _("Final score"), value: result.final[player] },
    { label: _("Confirmed"), value: seats[player].confirmation === "no" ? "–" : "✓" },
  ];
};

/** @type {(pen: Pen, snapshot: Snapshot, player: Player, top: number) => void} */
const drawClosing = (pen, snapshot, player, top) => {
  const { left, right, colour } = columnOf(player);
  closingLines(snapshot, player).forEach(({ label, value }, at) => {
    pen.text(label, left, top + at * LINE);
    pen.text(value, right, top + at * LINE, { align: "right", size: 30, colour });
  });
};

/** @type {(pen: Pen, code: ReturnType<typeof qrCode>, height: number) => void} In the bottom right corner. */
const drawCode = (pen, code, height) => {
  const left = WIDTH - MARGIN - code.length * QR_DOT;
  const top = height - MARGIN - code.length * QR_DOT;
  code.forEach((dots, y) =>
    dots.forEach((isDark, x) => {
      if (isDark) pen.box(left + x * QR_DOT, top + y * QR_DOT, QR_DOT, QR_DOT, "#000");
    }),
  );
};

/** @param {Table} table */
export const drawSheet = ({ snapshot, names }) => {
  const { game, rulings, admitted, addresses } = snapshot;
  const remarks = [
    ...rulings.map((ruling) => describeRuling({ ...ruling, reason: "" }, names)),
    ...admitted.map(describeAdmission),
  ];
  const address = addresses.viewer || addresses.arbiter;
  const code = address ? qrCode(address) : [];
  const turns = Math.max(Math.ceil(game.turns.length / 2), LEAST_TURNS);
  const closingTop = TURNS_TOP + turns * LINE + 30;
  const footTop = closingTop + CLOSING_LINES * LINE + 20;
  const footHeight = Math.max(code.length * QR_DOT, remarks.length * LINE);
  const height = Math.max(LEAST_HEIGHT, footTop + footHeight + MARGIN);

  const { canvas, pen } = newPicture(WIDTH, height, "#fff", _("Contest sheet"));
  const check = `${_("Check code")} ${checkCode(game)}`;
  pen.text(`Șirag · ${_("Contest sheet")}`, MARGIN, 70, { size: 44 });
  pen.text(check, WIDTH - MARGIN, 70, { size: 34, align: "right" });
  drawString(pen, game);
  drawGrid(pen, game);
  for (const turn of game.turns) drawTurn(pen, turn);
  for (const player of PLAYERS) {
    drawName(pen, player, names[player]);
    drawClosing(pen, snapshot, player, closingTop);
  }
  remarks.forEach((remark, at) =>
    pen.text(remark, TURNS_LEFT, footTop + (at + 0.5) * LINE, { room: PLAYER_WIDTH }),
  );
  drawCode(pen, code, height);
  return canvas;
};
