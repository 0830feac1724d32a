// The game's word list stays on the server, so a board asks it.

import { jsonIn, reach } from "./network.js";

/** @typedef {{unknown: string[], needs_check: boolean}} Opinion */

const MOST_SECONDS = 4;
/** @type {Map<string, Opinion>} */
const opinions = new Map();

/** @type {(here: string, words: string[]) => Promise<Opinion | null>} Null with no signal. */
export const opinionOn = async (here, words) => {
  const address = `${here}preview?words=${words.join("+")}`;
  const opinion = opinions.get(address) ?? (await jsonIn(await reach(address, MOST_SECONDS)));
  if (opinion?.unknown) opinions.set(address, opinion);
  return opinions.get(address) ?? null;
};

/** @type {(here: string) => import("../board/board.js").Doubts} */
export const doubtsAt = (here) => async (words) => (await opinionOn(here, words))?.unknown ?? null;
