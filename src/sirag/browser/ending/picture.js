// A picture of a finished game, to show to the family. It holds no link.

import { drawBoard, GOLD, newPicture, SEATS } from "../drawing.js";
import { _, points } from "../language.js";
import { showPicture } from "../picture.js";
import { PLAYERS } from "../rules/turn.js";
import { bestTurn } from "./facts.js";

const WIDTH = 1080;
const HEIGHT = 1440;
const CELL = 60;
const MIDDLE = WIDTH / 2;
const PAPER = "#fdf7ea";
const BEADS = [SEATS.A, GOLD, SEATS.B, GOLD, SEATS.A];

/** @param {import("./facts.js").Ending} ending */
export const showEndingPicture = (ending) => {
  const { game, result, names } = ending;
  const scores = PLAYERS.map((player) => `${names[player]} ${result.final[player]}`).join(" – ");
  const { canvas, pen } = newPicture(WIDTH, HEIGHT, PAPER, scores);
  pen.box(0, 78, WIDTH, 4, GOLD);
  [..."ȘIRAG"].forEach((letter, at) => {
    const x = MIDDLE + (at - 2) * 84;
    const colour = BEADS[at] === GOLD ? undefined : PAPER;
    pen.disc(x, 80, 39, BEADS[at]);
    pen.text(letter, x, 82, { size: 44, align: "center", colour });
  });
  PLAYERS.forEach((player) => {
    const x = player === "A" ? MIDDLE - 230 : MIDDLE + 230;
    const colour = SEATS[player];
    const name = `${result.winner === player ? "★ " : ""}${names[player]}`;
    pen.text(name, x, 185, { size: 48, align: "center", colour, room: 420 });
    pen.text(result.final[player], x, 280, { size: 112, align: "center", colour });
  });
  pen.text("–", MIDDLE, 275, { size: 64, align: "center" });
  const best = bestTurn(ending);
  drawBoard(pen, game.board, { left: 90, top: 365, cell: CELL, lit: best?.placement?.placed });
  if (best) {
    const word = `${best.move.word.toUpperCase()} · ${points(best.score.points)}`;
    const whose = _("%(name)s, best word", { name: names[best.player] });
    pen.text(whose, MIDDLE, 1315, { size: 32, align: "center", room: 900 });
    pen.text(word, MIDDLE, 1378, { size: 60, align: "center", room: 900 });
  }
  showPicture(_("A picture of the game"), canvas);
};
