// Prints what the app makes of each of Python's cases.

import * as days from "../../src/sirag/browser/days.js";
import { expectedEnd, paceOf } from "../../src/sirag/browser/game/pace.js";
import { cases, played } from "./support.js";

const paces = cases().map(({ now, moves, absences, ...rest }) => {
  const seats = { A: { absences: absences.slice(0, 1) }, B: { absences: absences.slice(1) } };
  const snapshot = { phase: "playing", game: played(moves), seats, days: rest };
  return { ...paceOf(snapshot, now), end: expectedEnd(snapshot, rest, now) };
});

console.log(JSON.stringify({ limits: days, paces }));
