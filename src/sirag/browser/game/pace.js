// How a game is getting on, in days. It is the twin of `contest/pace.py`.

import { PLAYERS } from "../rules/turn.js";

/**
 * @import { Days, Period, Snapshot } from "../carriers/snapshot.js"
 *
 * @typedef {object} Pace
 * @property {number} dayNumber
 * @property {number} daysInAll
 * @property {number} daysWaiting
 * @property {number} daysSilent
 * @property {boolean} isPaused
 */

// A game ends with about four tiles unplayed, after about 28 moves.
const TILES_PLAYED = 96;
const USUAL_TILES_A_MOVE = 3.5;
// The forecast starts from a few imagined usual moves, so that one slow day doesn't swing it.
const IMAGINED_MOVES = 4;
const FURTHEST_FORECAST = 999;

/** @type {(pauses: Period[], day: number) => boolean} */
const isPausedOn = (pauses, day) => pauses.some(({ first, last }) => first <= day && day <= last);

/**
 * The days after `since`, up to `until`, that lie in no pause.
 * @type {(since: number, until: number, pauses: Period[]) => number}
 */
const daysCounted = (since, until, pauses) => {
  let count = 0;
  for (let day = since + 1; day <= until; day++) {
    if (!isPausedOn(pauses, day)) count++;
  }
  return count;
};

/**
 * The day on which `daysCounted` reaches `count`.
 * @type {(count: number, since: number, pauses: Period[]) => number}
 */
const dayWhen = (count, since, pauses) => {
  let day = since;
  for (let counted = 0; counted < count;) {
    day++;
    if (!isPausedOn(pauses, day)) counted++;
  }
  return day;
};

/** @type {(snapshot: Snapshot, days: Days) => Period[]} */
const pausesOf = ({ seats }, days) => [
  ...PLAYERS.flatMap((player) => seats[player].absences),
  ...days.mediations,
];

/**
 * Null where no days are counted: in practice, and once the game is with the arbiter.
 * @type {(snapshot: Snapshot, now: number) => Pace | null}
 */
export const paceOf = (snapshot, now) => {
  const { days, phase } = snapshot;
  if (!days || !["playing", "proposal", "confirming"].includes(phase)) return null;
  const pauses = pausesOf(snapshot, days);
  return {
    dayNumber: 1 + daysCounted(days.first, now, days.mediations),
    daysInAll: 1 + daysCounted(days.first, days.last, days.mediations),
    daysWaiting: daysCounted(Math.max(days.first, days.waitingSince), now, pauses),
    daysSilent: daysCounted(Math.max(days.first, days.silentSince), now, pauses),
    isPaused: isPausedOn(pauses, now),
  };
};

/**
 * The day on which the game ends if it goes on as fast as so far.
 * @type {(snapshot: Snapshot, days: Days, now: number) => number}
 */
export const expectedEnd = (snapshot, days, now) => {
  const pauses = pausesOf(snapshot, days);
  const placed = snapshot.game.turns.reduce(
    (count, turn) => count + (turn.placement?.placed.size ?? 0),
    0,
  );
  const daysSoFar = daysCounted(days.first, now, pauses) + IMAGINED_MOVES;
  const tilesSoFar = placed + IMAGINED_MOVES * USUAL_TILES_A_MOVE;
  const daysToGo = Math.ceil((Math.max(1, TILES_PLAYED - placed) * daysSoFar) / tilesSoFar);
  return dayWhen(Math.min(daysToGo, FURTHEST_FORECAST), Math.max(now, days.first), pauses);
};

/**
 * Who is late, by the rulebook's two and five days.
 * - `mine`: the holder has kept the partner waiting.
 * - `late`: it is time to call the partner.
 * - `silent`: it is time to turn to the arbiter.
 * @type {(snapshot: Snapshot, now: number) => "mine" | "late" | "silent" | null}
 */
export const latenessOf = (snapshot, now) => {
  const { me, days, awaited, seats } = snapshot;
  const pace = paceOf(snapshot, now);
  const hasGuestToCome =
    PLAYERS.some((player) => !seats[player].name) && snapshot.addresses.invitation;
  if (!me || !days || !pace || pace.isPaused || !awaited.length || hasGuestToCome) return null;
  const isLate = pace.daysWaiting >= days.remindAfter;
  if (awaited.includes(me)) return isLate ? "mine" : null;
  if (pace.daysSilent >= days.alertAfter) return "silent";
  return isLate ? "late" : null;
};
