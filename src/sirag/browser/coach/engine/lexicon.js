// A word graph, laid out so that following a letter takes no searching.
//
// A prefix is a place in `links`. There stands the set of letters that may follow it, as bits, and
// after that the place of the first of those longer prefixes. The others follow in the alphabet's order.

import { ENDS_WORD, IS_LAST, LETTER, NODE_SHIFT } from "../../words/graph.js";

/** @typedef {{links: Int32Array, root: number}} Lexicon The root is the empty prefix. */

export const ALL_LETTERS = (1 << 26) - 1;
/** Among a prefix's followers, it says that the prefix is a word. */
export const WORD_END = 1 << 26;
/** No word begins like this, and nothing follows it. */
export const DEAD_END = 0;

const HALF = 13;
const ONES = new Uint8Array(1 << HALF);
for (let bits = 1; bits < ONES.length; bits++) ONES[bits] = ONES[bits >> 1] + (bits & 1);

/** @param {number} code Of a letter in either case. */
export const bitOf = (code) => 1 << ((code & 31) - 1);

/** @param {number} bit */
export const capitalOf = (bit) => 96 - Math.clz32(bit);

/**
 * The prefix that is one letter longer. The letter must be among its followers.
 * @type {(links: Int32Array, prefix: number, bit: number) => number}
 */
export const longer = (links, prefix, bit) => {
  const earlier = links[prefix] & (bit - 1);
  return links[prefix + 1] + 2 * (ONES[earlier >> HALF] + ONES[earlier & ((1 << HALF) - 1)]);
};

/** @param {number} edge */
const placeOf = (edge) => 2 * (edge + 1);

/**
 * @param {Uint32Array} edges
 * @param {number} count How many lists the file holds.
 * @returns {Lexicon[]}
 */
export const lexiconsOf = (edges, count) => {
  // For each edge, its letter and those of the later edges of its node.
  const letters = new Int32Array(edges.length);
  for (let at = edges.length - 1; at >= count; at--) {
    letters[at] = (1 << (edges[at] & LETTER)) | (edges[at] & IS_LAST ? 0 : letters[at + 1]);
  }
  const links = new Int32Array(placeOf(edges.length));
  for (let at = 0; at < edges.length; at++) {
    const node = edges[at] >>> NODE_SHIFT;
    links[placeOf(at)] = letters[node] | (edges[at] & ENDS_WORD ? WORD_END : 0);
    links[placeOf(at) + 1] = placeOf(node);
  }
  return Array.from({ length: count }, (_nothing, list) => ({ links, root: placeOf(list) }));
};
