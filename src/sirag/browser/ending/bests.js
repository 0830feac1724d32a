// A child's best word and best score. They stay on the phone, and hold no name.

import { sha256 } from "../notation/sha256.js";
import { load, save } from "../storage.js";
import { bestTurn, isPlayedOut } from "./facts.js";

/**
 * @typedef {"word" | "score"} Kind
 * @typedef {[game: string, points: number][]} Podium The best, then the second best, which takes
 *   its place if a correction lowers it.
 */

/** @param {string} text */
const digest = (text) => sha256(text).slice(0, 4).join(".");

/**
 * Enters the game, and says which of the child's records it holds. A first game beats nothing.
 * @type {(ending: import("./facts.js").Ending) => Record<Kind, boolean>}
 */
export const enterBests = (ending) => {
  const { game, result, names, me } = ending;
  if (!me) return { word: false, score: false };
  /** @type {(kind: Kind, points?: number) => boolean} */
  const enter = (kind, points) => {
    const key = `sirag:best:${kind}:${digest(names[me].toLowerCase())}`;
    const id = digest(game.string);
    const kept = load(key);
    /** @type {Podium} */
    const podium = (Array.isArray(kept) ? kept : []).filter((one) => one?.[0] !== id);
    const isRecord = points !== undefined && points > podium[0]?.[1];
    if (points !== undefined) podium.push([id, points]);
    save(key, podium.sort((one, other) => other[1] - one[1]).slice(0, 2));
    return isRecord;
  };
  return {
    word: enter("word", bestTurn(ending)?.score.points),
    score: enter("score", isPlayedOut(result) ? result.final[me] : undefined),
  };
};
