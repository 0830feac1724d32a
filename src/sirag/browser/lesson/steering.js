// Keeps a hand on its way to one word: what strays goes back, so the board is never in a tangle.

import { isLaid, laidLetters, takeBack } from "../board/state.js";
import { _ } from "../language.js";
import { OFF_BOARD } from "../rules/position.js";

/**
 * @import { Scratch } from "../board/state.js"
 * @import { Turn } from "../rules/turn.js"
 *
 * @typedef {object} Advice
 * @property {boolean} isChanged Whether the scratch had to be put right.
 * @property {string} mistake Why, if the child should be told.
 * @property {number} square The one to fill next; `OFF_BOARD` once the word stands.
 * @property {string} letter Its letter.
 */

/** @type {(scratch: Scratch, turn: Turn) => Advice} */
export const steer = (scratch, { move: { word, position }, placement }) => {
  const wanted = placement?.placed ?? new Map();
  const stray = scratch.tiles.find((tile) => isLaid(tile) && wanted.get(tile.square) !== tile.face);
  if (stray) takeBack(scratch, stray);
  const laid = laidLetters(scratch);
  const missing = [...wanted.keys()].filter((square) => !laid.has(square));
  const { cursor, chosen } = scratch;
  const isAstray = cursor && !missing.includes(cursor.square);
  const isTurned = cursor && position && cursor.across !== position.across;
  if (isAstray) scratch.cursor = null;
  else if (isTurned) cursor.across = position.across;
  const square =
    scratch.cursor?.square ??
    missing.find((one) => wanted.get(one) === chosen?.face) ??
    missing[0] ??
    OFF_BOARD;
  const letter = wanted.get(square) ?? "";
  const wrong = stray ?? (chosen?.face === letter ? null : chosen);
  if (wrong) scratch.chosen = null;

  const facts = { word, letter, tile: wrong?.face ?? "" };
  let mistake = "";
  if (wrong && !word.includes(wrong.face))
    mistake = _("%(word)s has no %(tile)s. Look for the %(letter)s.", facts);
  else if (wrong || isAstray)
    mistake = _("Not quite. The %(letter)s goes on the framed square.", facts);
  const isChanged = Boolean(wrong || isAstray || isTurned);
  return { isChanged, mistake: letter && mistake, square, letter };
};
