// All that the page may ask of the engine.

import { findable } from "./findable.js";
import { kindString } from "./kind_strings.js";
import { partnersMove } from "./partner.js";
import { puzzleOf } from "./puzzles.js";
import { reviewOf } from "./review.js";
import { vocabulariesOf } from "./vocabularies.js";

/**
 * @import { Vocabularies } from "./vocabularies.js"
 *
 * @typedef {object} Order
 * @property {keyof typeof TASKS} task
 * @property {unknown[]} given What the task takes after the vocabularies.
 * @property {Uint32Array | null} edges The coach's word file; null if it is the same as last time.
 */

export const TASKS = {
  partnersMove,
  findable,
  reviewOf,
  /** @type {(words: Vocabularies, beginner: import("../../rules/turn.js").Player) => string} */
  kindString: ({ everyday }, beginner) => kindString(everyday, beginner),
  /** @type {(words: Vocabularies, seed: number) => ReturnType<typeof puzzleOf>} */
  puzzleOf: ({ everyday }, seed) => puzzleOf(everyday, seed),
};

/** @type {Vocabularies} */
let words;

/** @param {Order} order */
export const carryOut = ({ task, given, edges }) => {
  if (edges) words = vocabulariesOf(edges);
  return /** @type {Function} */ (TASKS[task])(words, ...given);
};
