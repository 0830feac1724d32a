// A child's finished games as figures.

import { isPlayedOut } from "../ending/facts.js";
import { resultOf } from "../rules/ending.js";
import { sum } from "../rules/tiles.js";
import { bestOf, dayPlayed, recordOf } from "./records.js";

/**
 * @import { Own } from "./children.js"
 * @import { GameRecord } from "./records.js"
 *
 * @typedef {object} Entry
 * @property {Own} snapshot
 * @property {number} day
 * @property {number | null} score Null if it was cut short, and so would pull the average down.
 * @property {GameRecord | null} record
 */

/** @param {Own} snapshot */
const wholeScore = ({ game, me }) => {
  const result = resultOf(game);
  return result && isPlayedOut(result) ? result.final[me] : null;
};

/**
 * The oldest first.
 * @type {(finished: Own[]) => Entry[]}
 */
export const historyOf = (finished) =>
  finished
    .map((snapshot) => ({
      snapshot,
      day: dayPlayed(snapshot),
      score: wholeScore(snapshot),
      record: recordOf(snapshot),
    }))
    .sort((one, other) => one.day - other.day);

/** @param {Entry[]} history */
export const scoresIn = (history) => history.flatMap(({ score }) => score ?? []);

/** @param {Entry[]} history */
export const sharesIn = (history) => history.flatMap(({ record }) => record?.share ?? []);

/** @param {Entry[]} history */
export const bestWordsIn = (history) =>
  bestOf(history.flatMap(({ record }) => record?.words ?? []));

/** @param {number[]} values */
export const averageOf = (values) => Math.round(sum(values) / values.length);
