// The words that the coach may use. `pocket/word_files.py` writes them as one file, in this order.

import { holds } from "../../words/graph.js";
import { lexiconsOf } from "./lexicon.js";

/**
 * @import { Lexicon } from "./lexicon.js"
 *
 * @typedef {object} Vocabularies None of them has an obscene word.
 * @property {Lexicon} everyday What a nine-year-old knows.
 * @property {Lexicon} common What is frequent in Romanian texts.
 * @property {Lexicon} all A strict list; of the built-in one, what Sirag can vouch for.
 */

export const EVERYDAY = 0;
export const ALL = 2;
const OBSCENE = 3;

/** @type {(edges: Uint32Array) => Vocabularies} */
export const vocabulariesOf = (edges) => {
  const [everyday, common, all] = lexiconsOf(edges, OBSCENE + 1);
  return { everyday, common, all };
};

/**
 * It knows only the words of the game's list.
 * @type {(edges: Uint32Array, word: string) => boolean}
 */
export const isObscene = (edges, word) => holds(edges, word, OBSCENE);
