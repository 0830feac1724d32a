// Made-up players, for the tests and for `benchmarks/practice.js`.

import { generateIn } from "../../../src/sirag/browser/coach/engine/finder.js";
import { seeded, someOf } from "../../../src/sirag/browser/coach/engine/lots.js";
import * as placements from "../../../src/sirag/browser/coach/engine/placements.js";
import { onTurn, play, start } from "../../../src/sirag/browser/rules/game.js";
import { TILES } from "../../../src/sirag/browser/rules/tiles.js";
import { PASS } from "../../../src/sirag/browser/rules/turn.js";

export const seededString = (seed) => someOf(TILES.length, [...TILES], seeded(seed)).join("");

/** It sees a few placements by lot, and plays the one with the most points, or tiles. */
export const seeingOnly =
  (count, lexicon, random, most = "points") =>
  (game) => {
    const meritOf = most === "points" ? placements.scoreOf : placements.tileCountOf;
    const all = [...Array(generateIn(lexicon, game)).keys()];
    const [best] = someOf(count, all, random).sort((one, other) => meritOf(other) - meritOf(one));
    return best === undefined ? PASS : placements.moveOf(game.board, best);
  };

export const playOut = (string, red, blue) => {
  let game = start(string);
  while (onTurn(game)) game = play(game, (onTurn(game) === "A" ? red : blue)(game));
  return game;
};
