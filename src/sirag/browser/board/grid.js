// The board's table. The server writes the same markup for pages without scripts.

import { element } from "../dom.js";
import { _, LANGUAGE } from "../language.js";
import { letterAt } from "../rules/board.js";
import { lastTurn } from "../rules/game.js";
import { CENTRE, ROWS, SIZE, squareName } from "../rules/position.js";
import { premiumAt } from "../rules/scoring.js";
import { valueOf } from "../rules/tiles.js";

/**
 * @import { Letters } from "../rules/board.js"
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 *
 * @typedef {object} Marks
 * @property {Letters} [tried]
 * @property {Position | null} [cursor]
 * @property {Game} [unlike] Tiles that it lacks stand out; by default, those of the last move.
 */

/** @type {(square: number) => [classes: string, description: string]} */
const emptySquare = (square) => {
  const { letter, word } = premiumAt(square);
  if (word > 1) return [`w${word}${square === CENTRE ? " star" : ""}`, `${_("word")} ×${word}`];
  return letter > 1 ? [`l${letter}`, `${_("letter")} ×${letter}`] : ["", ""];
};

/** @param {string} label */
export const createGrid = (label) => {
  const cells = Array.from({ length: SIZE * SIZE }, (_cell, square) =>
    element("td", { "data-square": squareName(square) }),
  );
  const numbers = [...ROWS].map((_row, at) => element("th", { scope: "col" }, String(at + 1)));
  const rows = [...ROWS].map((name, at) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...cells.slice(at * SIZE, (at + 1) * SIZE),
    ),
  );
  const table = element(
    "table",
    { class: "board", "aria-label": label, lang: LANGUAGE },
    element("thead", {}, element("tr", {}, element("td"), ...numbers)),
    element("tbody", {}, ...rows),
  );
  /** @type {string[]} */
  const drawn = [];
  /** @type {Game | null} */
  let shown = null;
  /** @type {number[]} */
  let marked = [];

  /** @type {(square: number, letter: string, kind: string, arrow: string) => void} */
  const drawCell = (square, letter, kind, arrow) => {
    const [cell, face, [premium, meaning]] = [
      cells[square],
      letter.toUpperCase(),
      emptySquare(square),
    ];
    const isJoker = face !== letter;
    const said = letter
      ? [face, isJoker && _("joker"), kind === "tried" && _("being tried")]
      : [_("empty"), meaning, arrow];
    cell.className = letter ? `tile ${kind}${isJoker ? " joker" : ""}` : premium;
    cell.textContent = face;
    cell.dataset.value = letter && String(valueOf(letter));
    cell.dataset.cursor = arrow;
    cell.setAttribute("aria-label", [squareName(square), ...said].filter(Boolean).join(", "));
  };

  /** @type {(game: Game, marks?: Marks) => void} */
  const draw = (game, { tried, cursor, unlike } = {}) => {
    const latest = lastTurn(game)?.placement?.placed;
    const marking = [...(tried?.keys() ?? []), ...(cursor ? [cursor.square] : [])];
    // Only what may have changed is touched, which keeps a tap quick on a slow phone.
    const squares = game === shown ? [...marked, ...marking] : cells.keys();
    [shown, marked] = [game, marking];
    for (const square of squares) {
      const isFresh = unlike ? unlike.board[square] !== game.board[square] : latest?.has(square);
      const letter = tried?.get(square) ?? letterAt(game.board, square);
      const kind = tried?.has(square) ? "tried" : isFresh ? "fresh" : "";
      const arrow = cursor?.square === square ? (cursor.across ? "→" : "↓") : "";
      if (drawn[square] !== letter + kind + arrow) drawCell(square, letter, kind, arrow);
      drawn[square] = letter + kind + arrow;
    }
  };
  return { table, cells, draw };
};

/**
 * A board that is only looked at.
 * @type {(game: Game, label: string, marks?: Marks) => HTMLElement}
 */
export const stillBoard = (game, label, marks) => {
  const { table, draw } = createGrid(label);
  draw(game, marks);
  return table;
};
