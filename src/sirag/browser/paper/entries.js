// What a turn adds to the printed sheet, and what the end does: the twin of `sheet/drawing.py`.

import { resultOf, totals } from "../rules/ending.js";
import { rewound } from "../rules/game.js";
import { markings } from "../rules/markings.js";
import { positionName, squareName, step } from "../rules/position.js";
import { byPlayer, nextLetters } from "../rules/turn.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Marking } from "../rules/markings.js"
 * @import { Player, Turn } from "../rules/turn.js"
 *
 * @typedef {Marking & {change: "strike" | "underline" | null}} StringTile As it is after the turn.
 * @typedef {{first: number, tiles: StringTile[]}} StringLine `first` is the number printed before it.
 * @typedef {{name: string, letter: string, isNew: boolean}} Square
 *
 * @typedef {object} Entry
 * @property {string[]} cells Position, word, score, total and next letters.
 * @property {number} totalBefore
 * @property {Square[]} squares Of the word on the grid.
 * @property {StringLine[]} lines Only those in which something changes.
 * @property {string} struck
 * @property {string} underlined
 *
 * @typedef {{total: string, adjustment: string, left: string, final: string}} Closing
 */

const TILES_A_LINE = 20;

/** @param {Turn} turn */
export const cellsOf = (turn) => {
  const { position, word } = turn.move;
  return [
    position ? positionName(position) : "–",
    word || "PAS",
    String(turn.score.points),
    String(turn.total),
    nextLetters(turn),
  ];
};

/** @type {(turn: Turn) => Square[]} */
const squaresOf = ({ move: { position, word }, placement }) => {
  if (!position || !placement) return [];
  return [...word].map((letter, at) => {
    const square = step(position.square, position.across, at);
    return { name: squareName(square), letter, isNew: placement.placed.has(square) };
  });
};

/** @type {(before: Marking, after: Marking) => StringTile["change"]} */
const changeBetween = (before, after) => {
  if (after.placed && !before.placed) return "strike";
  return after.takenBy && !before.takenBy ? "underline" : null;
};

/** @type {(tiles: StringTile[]) => StringLine[]} */
const changedLines = (tiles) => {
  const lines = [];
  for (let at = 0; at < tiles.length; at += TILES_A_LINE) {
    lines.push({ first: at + 1, tiles: tiles.slice(at, at + TILES_A_LINE) });
  }
  return lines.filter((line) => line.tiles.some(({ change }) => change));
};

/** @type {(game: Game, index: number) => Entry} */
export const entryOf = (game, index) => {
  const turn = game.turns[index];
  const before = markings(rewound(game, index));
  const tiles = markings(rewound(game, index + 1)).map((after, at) => ({
    ...after,
    change: changeBetween(before[at], after),
  }));
  /** @param {StringTile["change"]} wanted */
  const lettersTo = (wanted) =>
    tiles
      .filter(({ change }) => change === wanted)
      .map(({ tile }) => tile)
      .join("");
  return {
    cells: cellsOf(turn),
    totalBefore: turn.total - turn.score.points,
    squares: squaresOf(turn),
    lines: changedLines(tiles),
    struck: lettersTo("strike"),
    underlined: lettersTo("underline"),
  };
};

/** @type {(game: Game) => Record<Player, Closing> | null} Null while the game goes on. */
export const closingOf = (game) => {
  const result = resultOf(game);
  if (!result) return null;
  return byPlayer((player) => {
    const total = totals(game)[player];
    const adjustment = result.final[player] - total;
    return {
      total: String(total),
      adjustment: adjustment < 0 ? String(adjustment) : `+${adjustment}`,
      left: game.racks[player],
      final: String(result.final[player]),
    };
  });
};
