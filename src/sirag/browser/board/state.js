// The scratch board as plain data, and all that a hand can do to it. Nothing here draws.

import { letterAt, spell } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { onTurn, play, turnOf } from "../rules/game.js";
import { columnOf, OFF_BOARD, rowOf, step } from "../rules/position.js";
import { JOKER, tilesOf } from "../rules/tiles.js";

/**
 * @import { Letters } from "../rules/board.js"
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 * @import { Player, Turn } from "../rules/turn.js"
 *
 * @typedef {object} Tile
 * @property {string} face
 * @property {number} square `OFF_BOARD` on the rack.
 * @property {string} letter What it shows on the board: lower case for a joker.
 *
 * @typedef {object} Scratch
 * @property {Game} game
 * @property {Player} player Whose rack it is.
 * @property {Tile[]} tiles In the order that the player has given them.
 * @property {Tile | null} chosen The tile that goes to the square tapped next.
 * @property {Position | null} cursor Where the tile tapped next goes.
 * @property {{tile: Tile, square: number} | null} joker One that waits to be given its letter.
 * @property {Scratch | null} behind When looking ahead, the board one move earlier.
 */

/** @type {(game: Game, player: Player, behind?: Scratch | null) => Scratch} */
export const scratchOf = (game, player, behind = null) => {
  const tiles = [...game.racks[player]].map((face) => ({ face, square: OFF_BOARD, letter: face }));
  return { game, player, tiles, chosen: null, cursor: null, joker: null, behind };
};

/** @param {Tile} tile */
export const isLaid = (tile) => tile.square !== OFF_BOARD;

/** @type {(scratch: Scratch) => Letters} */
export const laidLetters = ({ tiles }) =>
  new Map(tiles.filter(isLaid).map(({ square, letter }) => [square, letter]));

/** @type {(scratch: Scratch, square: number) => Tile | undefined} */
export const tileAt = ({ tiles }, square) =>
  tiles.find((one) => isLaid(one) && one.square === square);

/** @type {(scratch: Scratch, square: number) => boolean} */
const isFree = (scratch, square) =>
  !letterAt(scratch.game.board, square) && !tileAt(scratch, square);

/** @type {(scratch: Scratch, face: string) => Tile | undefined} */
const onRack = ({ tiles }, face) => tiles.find((tile) => tile.face === face && !isLaid(tile));

/**
 * The turn that the tiles make, or why they make none; null with no tile down.
 * @type {(scratch: Scratch) => Turn | IllegalMove | null}
 */
export const trialOf = (scratch) => {
  const { game, player } = scratch;
  const letters = laidLetters(scratch);
  return letters.size ? attempt(() => turnOf(game, player, spell(game.board, letters))) : null;
};

/**
 * Takes all tiles back, then lays those of `letters` that the rack has and the board has room for.
 * @type {(scratch: Scratch, letters?: Iterable<[number, string]>) => void}
 */
export const lay = (scratch, letters = []) => {
  for (const tile of scratch.tiles) tile.square = OFF_BOARD;
  scratch.chosen = scratch.cursor = scratch.joker = null;
  for (const [square, letter] of letters) {
    const tile = onRack(scratch, tilesOf(letter));
    if (tile && isFree(scratch, square)) Object.assign(tile, { square, letter });
  }
};

/**
 * A joker that comes from the rack with no letter waits for one.
 * @type {(scratch: Scratch, tile: Tile, square: number, letter?: string) => void}
 */
export const put = (scratch, tile, square, letter = isLaid(tile) ? tile.letter : tile.face) => {
  if (!isFree(scratch, square)) return;
  scratch.chosen = null;
  scratch.joker = letter === JOKER ? { tile, square } : null;
  if (scratch.joker) return;
  Object.assign(tile, { square, letter });
  const across = scratch.cursor?.square === square ? scratch.cursor.across : null;
  while (across !== null && square !== OFF_BOARD && !isFree(scratch, square)) {
    square = step(square, across);
  }
  scratch.cursor = across === null || square === OFF_BOARD ? null : { square, across };
};

/** @type {(scratch: Scratch, tile: Tile) => void} */
export const takeBack = (scratch, tile) => {
  if (scratch.cursor) scratch.cursor = { ...scratch.cursor, square: tile.square };
  tile.square = OFF_BOARD;
  scratch.chosen = null;
};

/** @type {(scratch: Scratch, tile: Tile) => void} */
export const tapTile = (scratch, tile) => {
  if (isLaid(tile)) takeBack(scratch, tile);
  else if (scratch.cursor) put(scratch, tile, scratch.cursor.square);
  else scratch.chosen = scratch.chosen === tile ? null : tile;
};

/**
 * Whether the word runs across, if a tile already down is in line with this square.
 * @type {(scratch: Scratch, square: number) => boolean | undefined}
 */
const directionAt = (scratch, square) => {
  const laid = [...laidLetters(scratch).keys()];
  if (laid.some((one) => rowOf(one) === rowOf(square))) return true;
  return laid.some((one) => columnOf(one) === columnOf(square)) ? false : undefined;
};

/**
 * With no tile chosen it gets the cursor. More taps turn that down, then take it away.
 * @type {(scratch: Scratch, square: number) => void}
 */
export const tapSquare = (scratch, square) => {
  const [tile, { chosen, cursor }] = [tileAt(scratch, square), scratch];
  if (tile) return takeBack(scratch, tile);
  if (!isFree(scratch, square)) return;
  if (chosen) return put(scratch, chosen, square);
  const isAgain = cursor?.square === square;
  const across = directionAt(scratch, square);
  if (across !== undefined) scratch.cursor = { square, across };
  else scratch.cursor = isAgain && !cursor.across ? null : { square, across: !isAgain };
};

/**
 * A real tile is used before a joker.
 * @type {(scratch: Scratch, square: number, letter: string) => void}
 */
export const typeLetter = (scratch, square, letter) => {
  const tile = onRack(scratch, letter) ?? onRack(scratch, JOKER);
  if (!tile || !isFree(scratch, square)) return;
  const { cursor } = scratch;
  if (cursor?.square !== square) {
    scratch.cursor = { square, across: directionAt(scratch, square) ?? true };
  }
  put(scratch, tile, square, tile.face === JOKER ? letter.toLowerCase() : letter);
};

/** @type {(scratch: Scratch, tile: Tile, place: number) => void} */
export const moveOnRack = ({ tiles }, tile, place) => {
  tiles.splice(place, 0, ...tiles.splice(tiles.indexOf(tile), 1));
};

/** @param {Scratch} scratch */
export const shuffle = (scratch) =>
  [...scratch.tiles].forEach((tile, count) =>
    moveOnRack(scratch, tile, Math.floor(Math.random() * (count + 1))),
  );

/**
 * The board on which the other side answers; null if there is nothing to answer yet.
 * @type {(scratch: Scratch) => Scratch | null}
 */
export const lookAhead = (scratch) => {
  const trial = trialOf(scratch);
  let { game } = scratch;
  if (onTurn(game) === scratch.player) {
    if (!trial || trial instanceof IllegalMove) return null;
    game = play(game, trial.move);
  }
  const player = onTurn(game);
  return player && scratchOf(game, player, scratch);
};
