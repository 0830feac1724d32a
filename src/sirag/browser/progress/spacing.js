// When a missed word comes back: after a longer gap for each time that it was found unaided.

/** @typedef {{successes: number, day: number | null}} Visit With no day, the word is learnt. */

const GAPS = [1, 3, 7, 16, 35];

/** @type {(successes: number, day: number) => Visit} */
const after = (successes, day) => ({
  successes,
  day: successes < GAPS.length ? day + GAPS[successes] : null,
});

/** @param {number} day On which it was missed, or needed a hint. */
export const firstVisit = (day) => after(0, day);

/** @type {(visit: Visit, day: number) => Visit} */
export const afterSuccess = ({ successes }, day) => after(successes + 1, day);

/** @type {(visit: Visit, day: number) => boolean} */
export const isDue = (visit, day) => visit.day !== null && visit.day <= day;
