// Which words a game's list lacks.

import { inForce } from "../rules/rulings.js";
import { holds } from "./graph.js";
import { graphAt } from "./shelf.js";

/**
 * @import { Doubts } from "../board/board.js"
 * @import { Snapshot, WordList } from "../carriers/snapshot.js"
 */

// A move must not wait long for a list that is still on its way.
const USUAL_WAIT = 1500;

/**
 * By the players, or by the arbiter.
 * @param {Pick<Snapshot, "admitted" | "rulings">} snapshot
 */
export const admittedIn = ({ admitted, rulings }) => [
  ...admitted,
  ...inForce(rulings).map(({ word }) => word),
];

/** @param {Pick<Snapshot, "contest" | "words">} snapshot */
export const mayLookUpIn = ({ contest, words }) =>
  Boolean(words.graph) && contest?.mayLookUp !== false;

/** @type {(list: WordList, wait: number) => Promise<Uint32Array | null>} */
const graphInTime = (list, wait) => {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, wait, null));
  return Promise.race([graphAt(list.graph), tooLate]);
};

/** @type {(list: WordList, words: string[], wait?: number) => ReturnType<Doubts>} */
export const unknownAmong = async (list, words, wait = USUAL_WAIT) => {
  const edges = await graphInTime(list, wait);
  return edges && words.filter((word) => !holds(edges, word));
};

/**
 * Where a contest forbids look-ups no word is doubted, since trying words would be looking them up.
 * @type {(snapshot: Pick<Snapshot, "admitted" | "contest" | "rulings" | "words">) => Doubts}
 */
export const doubtsFor = (snapshot) => async (words) => {
  if (!mayLookUpIn(snapshot)) return [];
  const admitted = admittedIn(snapshot);
  return unknownAmong(
    snapshot.words,
    words.filter((word) => !admitted.includes(word)),
  );
};

/**
 * For a caller with many words to try. Null where the list can't be had, or may not be used.
 * @type {(snapshot: Pick<Snapshot, "admitted" | "contest" | "rulings" | "words">)
 *   => Promise<((word: string) => boolean) | null>}
 */
export const wordTestFor = async (snapshot) => {
  const edges = mayLookUpIn(snapshot) ? await graphInTime(snapshot.words, USUAL_WAIT) : null;
  const admitted = admittedIn(snapshot);
  return edges && ((word) => admitted.includes(word) || holds(edges, word));
};
