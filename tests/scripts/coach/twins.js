import assert from "node:assert/strict";
import { test } from "node:test";

import { decidingTurn } from "../../../src/sirag/browser/coach/leads.js";
import { areAlike, moveHelps, reviewHelps } from "../../../src/sirag/browser/coach/likeness.js";
import { gameOf } from "../../../src/sirag/browser/game_json.js";
import { play, start } from "../../../src/sirag/browser/rules/game.js";
import { PASS } from "../../../src/sirag/browser/rules/turn.js";
import { cases, MOVES, played } from "../support.js";
import { gameStarting } from "./support.js";

test("strings are alike where Python says so", () => {
  for (const [one, other, expected] of cases().likenesses) {
    assert.equal(areAlike(one, other), expected, `${one} ${other}`);
  }
});

test("the deciding turn is Python's", () => {
  for (const [game, turn] of cases().deciding) assert.equal(decidingTurn(gameOf(game)), turn);
});

test("a first rack gets no help until it has been played", () => {
  const practice = gameStarting("AAAEEESNIETCUV");
  assert.equal(moveHelps(practice, played(0)), true);
  assert.equal(moveHelps(practice, played(1)), false);
  assert.equal(moveHelps(start(played(0).string), played(20)), true);
});

test("a live position that is rebuilt on another string gets no hint and no review", () => {
  const copy = MOVES.slice(0, 2).reduce(play, gameStarting("INETCUVTIVLLSS"));
  assert.equal(areAlike(copy.string, played(0).string), false);
  assert.deepEqual([moveHelps(copy, played(2)), moveHelps(copy, played(3))], [true, false]);
  const longer = play(copy, PASS);
  assert.deepEqual([reviewHelps(longer, played(2)), reviewHelps(longer, played(3))], [true, false]);
});
