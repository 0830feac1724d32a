// A game as one number: the twin of `notation/formats/choices.py`.
//
// One description serves both directions. A coder is handed each value and gives one back: the
// writer packs what it is handed, and the reader ignores that and gives what it unpacks.

import { letterAt } from "../rules/board.js";
import { onTurn, play, start } from "../rules/game.js";
import { OFF_BOARD, SIZE, step } from "../rules/position.js";
import { ALPHABET, JOKER, RACK_SIZE, TILES } from "../rules/tiles.js";
import { PASS, tilesUsed } from "../rules/turn.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 * @import { Move, Turn } from "../rules/turn.js"
 * @typedef {{number: bigint, oneOf: (options: number, choice?: number) => number}} Coder
 */

const [END, PASSED, PLACED, AS_PLAYED] = [0, 1, 2, 3];

/**
 * Sums with a BigInt are slow, so choices gather in a plain number for as long as that is exact.
 * @type {() => Coder}
 */
export const writer = () => {
  const whole = { number: 0n, weight: 1n };
  let recent = { number: 0, weight: 1 };
  return {
    get number() {
      return whole.number + BigInt(recent.number) * whole.weight;
    },
    oneOf(options, choice = 0) {
      if (!(Number.isInteger(choice) && choice >= 0 && choice < options)) throw new RangeError();
      if (recent.weight * options > Number.MAX_SAFE_INTEGER) {
        whole.number = this.number;
        whole.weight *= BigInt(recent.weight);
        recent = { number: 0, weight: 1 };
      }
      recent.number += choice * recent.weight;
      recent.weight *= options;
      return choice;
    },
  };
};

/** @type {(number: bigint) => Coder} */
export const reader = (number) => ({
  number,
  oneOf(options) {
    const choice = Number(this.number % BigInt(options));
    this.number /= BigInt(options);
    return choice;
  },
});

/** @type {<T>(coder: Coder, options: readonly T[], value?: T) => T} */
export const among = (coder, options, value = options[0]) =>
  options[coder.oneOf(options.length, options.indexOf(value))];

/** @type {<T>(count: number, each: (at: number) => T) => T[]} */
export const times = (count, each) => {
  const items = [];
  for (let at = 0; at < count; at++) items.push(each(at));
  return items;
};

/** @type {(coder: Coder, position?: Position | null) => Position} */
export const codePosition = (coder, position) => {
  const place = coder.oneOf(
    2 * SIZE * SIZE,
    position ? 2 * position.square + +!position.across : 0,
  );
  return { square: place >> 1, across: place % 2 === 0 };
};

/**
 * Each tile is a choice among the kinds that are left.
 * @type {(coder: Coder, count: number, outOf: string, tiles?: string) => string}
 */
const codeTiles = (coder, count, outOf, tiles = "") => {
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const tile of outOf) left.set(tile, (left.get(tile) ?? 0) + 1);
  const kinds = [...left.keys()].sort();
  return times(count, (at) => {
    const tile = among(coder, kinds, tiles[at]);
    const others = (left.get(tile) ?? 0) - 1;
    left.set(tile, others);
    if (!others) kinds.splice(kinds.indexOf(tile), 1);
    return tile;
  }).join("");
};

/** @type {(coder: Coder, board: string, rack: string, turn?: Turn) => Move} */
const codePlacement = (coder, board, rack, turn) => {
  const position = codePosition(coder, turn?.move.position);
  const placed = [...(turn?.placement?.placed.values() ?? [])];
  const count = coder.oneOf(RACK_SIZE, placed.length - 1) + 1;
  const letters = [...codeTiles(coder, count, rack, tilesUsed(turn?.placement ?? null))].map(
    (tile, at) => (tile === JOKER ? among(coder, [...ALPHABET.toLowerCase()], placed[at]) : tile),
  );
  let [word, square] = ["", position.square];
  while (letters.length || letterAt(board, square)) {
    if (square === OFF_BOARD) throw new RangeError();
    word += letterAt(board, square) || letters.shift();
    square = step(square, position.across);
  }
  return { position, word };
};

/**
 * It comes last: the moves end where the number does.
 * @type {(coder: Coder, whole?: Game) => Game}
 */
export const codeGame = (coder, whole) => {
  let game = start(codeTiles(coder, TILES.length, TILES, whole?.string));
  for (let player; (player = onTurn(game));) {
    const turn = whole?.turns[game.turns.length];
    const usual = turn ? (turn.placement ? PLACED : PASSED) : END;
    let kind = coder.oneOf(4, typeof turn?.move.drawn === "string" ? AS_PLAYED : usual);
    if (kind === END) break;
    let drawn = null;
    if (kind === AS_PLAYED) {
      const count = coder.oneOf(RACK_SIZE + 1, turn?.drawn.length);
      drawn = codeTiles(coder, count, game.remaining, turn?.drawn);
      kind = coder.oneOf(4, usual);
    }
    const move =
      kind === PASSED ? PASS : codePlacement(coder, game.board, game.racks[player], turn);
    game = play(game, { ...move, drawn });
  }
  return game;
};
