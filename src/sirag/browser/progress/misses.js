// Which missed word comes back now.

import { wouldHelp } from "../coach/guard.js";
import { today } from "../days.js";
import { rewound } from "../rules/game.js";
import { isDue } from "./spacing.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Own } from "./children.js"
 * @import { Entry } from "./history.js"
 * @import { Miss } from "./records.js"
 * @typedef {Miss & {snapshot: Own}} DueMiss
 */

/**
 * A word that was missed in several games comes back from the first of them. One that she has found
 * before goes ahead of new ones, so that its gaps hold however many games she plays.
 * @type {(history: Entry[]) => DueMiss[]}
 */
export const dueMisses = (history) => {
  /** @type {Map<string, DueMiss>} */
  const byWord = new Map();
  for (const { snapshot, record } of history) {
    for (const miss of record?.misses ?? []) {
      if (!byWord.has(miss.word)) byWord.set(miss.word, { ...miss, snapshot });
    }
  }
  const day = today();
  return [...byWord.values()]
    .filter(({ visit }) => isDue(visit, day))
    .sort((one, other) => other.visit.successes - one.visit.successes);
};

/** @type {(miss: DueMiss) => Game} */
export const positionOf = ({ snapshot, index }) => rewound(snapshot.game, index);

/**
 * The first that is of no help in a live game. The others wait until that game is over.
 * @param {DueMiss[]} misses
 */
export const firstToPose = async (misses) => {
  // A server counts the questions, so it is asked once about a game that it refuses.
  const refused = new Set();
  for (const miss of misses) {
    if (refused.has(miss.snapshot.id)) continue;
    if (!(await wouldHelp("move", positionOf(miss)))) return miss;
    refused.add(miss.snapshot.id);
  }
  return null;
};
