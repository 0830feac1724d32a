// What the phone keeps of each finished game's review, so that it is worked out only once.

import { judgeFor } from "../coach/judge.js";
import { secondTries, shareOfTheTop } from "../coach/looking_back.js";
import { isUnfit } from "../coach/replies.js";
import { ask } from "../coach/thread.js";
import { dayAt, today } from "../days.js";
import { gameJson } from "../game_json.js";
import { sha256 } from "../notation/sha256.js";
import { keysFrom, load, save } from "../storage.js";
import { admittedIn } from "../words/doubts.js";
import { firstVisit } from "./spacing.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Own } from "./children.js"
 * @import { Visit } from "./spacing.js"
 *
 * @typedef {{word: string, points: number}} Word
 * @typedef {{word: string, index: number, visit: Visit}} Miss It was there at `turns[index]`.
 *
 * @typedef {object} GameRecord
 * @property {string} stamp Of all that the rest was worked out from.
 * @property {number} day
 * @property {number | null} share
 * @property {Word[]} words Her best, among those that the list knows and that are decent.
 * @property {Miss[]} misses
 */

/** `app/navigation.js` removes a game's record with the game. */
const KEY = "sirag:progress:";
const MOST_WORDS = 3;

/** @type {Map<string, GameRecord>} For as long as the page is open, where storage takes nothing. */
const unsaved = new Map();

/** @type {(id: string) => GameRecord | null} */
const kept = (id) => unsaved.get(id) ?? load(KEY + id);

/** @type {(id: string, record: GameRecord) => void} */
const keep = (id, record) => {
  if (save(KEY + id, record)) unsaved.delete(id);
  else unsaved.set(id, record);
};

/** @param {Own} snapshot */
const stampOf = (snapshot) => {
  const { game, me, words } = snapshot;
  const facts = [gameJson(game), me, words.graph, admittedIn(snapshot)];
  return sha256(JSON.stringify(facts)).slice(0, 6).join(".");
};

/**
 * Null if the game has yet to be looked at, or has changed since.
 * @param {Own} snapshot
 */
export const recordOf = (snapshot) => {
  const record = kept(snapshot.id);
  return record?.stamp === stampOf(snapshot) ? record : null;
};

/**
 * That of its last move; in practice, that on which it began, which is its id.
 * @param {Own} snapshot
 */
export const dayPlayed = ({ days, id }) =>
  days?.waitingSince ?? (/^\d+$/.test(id) ? dayAt(Number(id)) : (kept(id)?.day ?? today()));

/**
 * The highest first, and each word once.
 * @param {Word[]} words
 */
export const bestOf = (words) =>
  [...words]
    .sort((one, other) => other.points - one.points)
    .filter(({ word }, at, all) => {
      return all.findIndex((one) => one.word.toUpperCase() === word.toUpperCase()) === at;
    })
    .slice(0, MOST_WORDS);

/** @type {(id: string, word: string) => Visit | undefined} */
const visitOf = (id, word) => kept(id)?.misses?.find((miss) => miss.word === word)?.visit;

/**
 * It asks no server, since nothing of it is a help until a miss is posed, and that is guarded.
 * It throws a `Refusal` if the game's words can't be had.
 * @param {Own} snapshot
 */
export const lookAt = async (snapshot) => {
  const { id, game, me, words } = snapshot;
  const [steps, judge] = await Promise.all([
    ask(words, "reviewOf", game),
    judgeFor(words, admittedIn(snapshot)),
  ]);
  const day = dayPlayed(snapshot);
  const proud = game.turns.filter(
    (turn) =>
      turn.player === me && judge.knows(turn.move.word.toUpperCase()) && !isUnfit(turn, judge),
  );
  const misses = secondTries(steps, me)
    .filter(
      ({ game: before, answer }) => ![...before.turns, answer].some((turn) => isUnfit(turn, judge)),
    )
    .map(({ game: before, answer }) => {
      const word = answer.move.word.toUpperCase();
      return { word, index: before.turns.length, visit: visitOf(id, word) ?? firstVisit(day) };
    });
  keep(id, {
    stamp: stampOf(snapshot),
    day,
    share: shareOfTheTop(steps, me),
    words: bestOf(proud.map(({ move, score }) => ({ word: move.word, points: score.points }))),
    misses,
  });
};

/** @type {(id: string, word: string, visit: Visit) => void} */
export const planVisit = (id, word, visit) => {
  const record = kept(id);
  if (!record) return;
  const misses = record.misses.map((miss) => (miss.word === word ? { ...miss, visit } : miss));
  keep(id, { ...record, misses });
};

/** @param {Snapshot[]} games All that the phone has. A server may have erased some. */
export const dropOtherRecords = (games) => {
  const wanted = new Set(games.map(({ id }) => KEY + id));
  for (const key of keysFrom(KEY)) if (!wanted.has(key)) save(key, null);
};
