// A word list as a graph of 32-bit edges, which `pocket/word_graph.py` writes and describes.

import { ALPHABET } from "../rules/tiles.js";

/** The parts of an edge. */
export const LETTER = 31;
export const ENDS_WORD = 32;
export const IS_LAST = 64;
export const NODE_SHIFT = 7;

/**
 * The edge that leaves a node with this letter (0 is A), or 0.
 * @type {(edges: Uint32Array, node: number, letter: number) => number}
 */
export const edgeFrom = (edges, node, letter) => {
  if (!node) return 0;
  for (let at = node; ; at++) {
    const edge = edges[at];
    if ((edge & LETTER) === letter) return edge;
    if (edge & IS_LAST) return 0;
  }
};

/**
 * A file may hold several lists. Its first edges lead to them, and `list` says which is meant.
 * @type {(edges: Uint32Array, word: string, list?: number) => boolean}
 */
export const holds = (edges, word, list = 0) => {
  let edge = edges[list];
  for (const letter of word) edge = edgeFrom(edges, edge >>> NODE_SHIFT, ALPHABET.indexOf(letter));
  return Boolean(edge & ENDS_WORD);
};
