// Days as links count them: Europe/Bucharest days, from 1 January 2020.

import { LANGUAGE } from "./language.js";

const FIRST_DAY = Date.UTC(2020, 0, 1);
const DAY = 24 * 60 * 60 * 1000;

// Python has these under the same names.
export const GAME_DAYS = 30;
export const REMIND_AFTER = 2;
export const ALERT_AFTER = 5;
export const LONGEST_ABSENCE = 60;

/** @param {string} date As in 2027-07-01. */
export const dayOf = (date) => Math.min(Math.max((Date.parse(date) - FIRST_DAY) / DAY, 0), 65000);

/** @param {number} day */
export const dateOf = (day) => new Date(FIRST_DAY + day * DAY);

// Swedish writes a date as ISO 8601 does.
/** @param {number} time */
export const dayAt = (time) =>
  dayOf(new Date(time).toLocaleDateString("sv", { timeZone: "Europe/Bucharest" }));

export const today = () => dayAt(Date.now());

/** @param {number} day */
export const dayName = (day) =>
  dateOf(day).toLocaleDateString(LANGUAGE, { day: "numeric", month: "long", timeZone: "UTC" });
