// Squares and positions. A square is a number, counted row by row from the top left.

/** @typedef {{square: number, across: boolean}} Position */

export const SIZE = 15;
export const ROWS = "ABCDEFGHIJKLMNO";
export const CENTRE = 112;
export const OFF_BOARD = -1;

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / SIZE);

/** @param {number} square */
export const columnOf = (square) => square % SIZE;

/** @param {number} square */
export const squareName = (square) => ROWS[rowOf(square)] + (columnOf(square) + 1);

/** @type {(square: number, across: boolean, by?: number) => number} */
export const step = (square, across, by = 1) => {
  const place = (across ? columnOf(square) : rowOf(square)) + by;
  return place < 0 || place >= SIZE ? OFF_BOARD : square + by * (across ? 1 : SIZE);
};

/** @param {Position} position `H4` runs across, and `4H` down. */
export const positionName = ({ square, across }) =>
  across ? squareName(square) : columnOf(square) + 1 + ROWS[rowOf(square)];

/** @type {(text: string) => Position | null} */
export const parsePosition = (text) => {
  const match = /^(?:([A-O])(\d\d?)|(\d\d?)([A-O]))$/.exec(text.toUpperCase());
  const column = Number(match?.[2] ?? match?.[3]) - 1;
  if (!match || column < 0 || column >= SIZE) return null;
  return { square: ROWS.indexOf(match[1] ?? match[4]) * SIZE + column, across: Boolean(match[1]) };
};
