// Days as links count them: Europe/Bucharest days, from 1 January 2020.

import { LANGUAGE } from "./language.js";
import { PLAYERS } from "./rules/turn.js";

const [FIRST_DAY, DAY] = [Date.UTC(2020, 0, 1), 24 * 60 * 60 * 1000];

/** @param {string} date As in 2027-07-01. */
export const dayOf = (date) => Math.min(Math.max((Date.parse(date) - FIRST_DAY) / DAY, 0), 65000);

/** @param {number} day */
export const dateOf = (day) => new Date(FIRST_DAY + day * DAY);

// Swedish writes a date as ISO 8601 does.
export const today = () =>
  dayOf(new Date().toLocaleDateString("sv", { timeZone: "Europe/Bucharest" }));

/** @param {number} day */
export const dayName = (day) =>
  dateOf(day).toLocaleDateString(LANGUAGE, { day: "numeric", month: "long", timeZone: "UTC" });

/**
 * The days since the last move, less those on which a player had said they would be away.
 * @type {(link: import("./notation/link_fields.js").Link, now: number) => number}
 */
export const daysWaiting = ({ movedOn, firstDay, seats }, now) => {
  const absences = PLAYERS.map((player) => seats[player].absence);
  let count = 0;
  for (let day = Math.max(movedOn ?? firstDay ?? now, firstDay ?? 0) + 1; day <= now; day++) {
    if (!absences.some((away) => away && away.first <= day && day <= away.last)) count++;
  }
  return count;
};
