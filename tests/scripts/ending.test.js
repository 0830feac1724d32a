import assert from "node:assert/strict";
import { test } from "node:test";

import { enterBests } from "../../src/sirag/browser/ending/bests.js";
import { bestTurn, closingSums, headline, reason } from "../../src/sirag/browser/ending/facts.js";
import { resign, resultOf } from "../../src/sirag/browser/rules/ending.js";
import { play } from "../../src/sirag/browser/rules/game.js";
import { PASS } from "../../src/sirag/browser/rules/turn.js";
import { played } from "./support.js";

const names = { A: "Ana", B: "Bogdan" };
const endingOf = (game, me) => ({ game, result: resultOf(game), names, me });
const passedOut = (game) => Array(6).fill(PASS).reduce(play, game);
const adjusted = (game, B) => ({ ...game, adjustments: { A: 0, B } });
const awarded = { ...played(0), stop: { ending: "ruled", winner: "A" } };

for (const [game, me, title, why] of [
  [played(), "A", "You have won!", /^You finished first/],
  [played(), "B", "Ana has won. Well played!", /^Ana finished first/],
  [played(), null, "Ana has won.", /^Ana finished first/],
  [adjusted(played(), 60), "B", "So close! Ana has won.", /^Ana finished first/],
  [adjusted(played(), 66), "A", "A draw! You both played well.", /^You finished first/],
  [passedOut(played(1)), "B", "Ana has won. Better luck next time!", /six passes/],
  [resign(played(2), "A"), "A", "Bogdan has won. Well played!", /^You stopped/],
  [resign(played(2), "A"), "B", "You have won!", /^Ana resigned/],
  [awarded, "B", "Ana has won. Better luck next time!", /arbiter/],
]) {
  test(`${me} reads “${title}”`, () => {
    assert.equal(headline(endingOf(game, me)), title);
    assert.match(reason(endingOf(game, me)), why);
  });
}

test("the leftovers are summed only where they counted", () => {
  const sums = (game) => closingSums(endingOf(game, "A")).map(({ sum }) => sum);
  assert.deepEqual(sums(played()), ["424 + 4 = 428", "366 − 4 = 362"]);
  assert.deepEqual(sums(passedOut(played(1))), ["40 − 10 = 30", "0 − 15 = −15"]);
  assert.deepEqual(sums(resign(played(2), "A")), []);
});

test("the best word is my own", () => {
  assert.equal(bestTurn(endingOf(played(), "A")).move.word, "TEI");
  assert.equal(bestTurn(endingOf(played(2), "B")).move.word, "TIV");
  assert.equal(bestTurn(endingOf(awarded, "A")), undefined);
});

test("a record beats an earlier game of the same child, and no name is stored", () => {
  const stored = new Map();
  const storage = { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) };
  Object.defineProperty(globalThis, "localStorage", { value: storage });
  const short = endingOf({ ...passedOut(played(1)), string: "another" }, "A");
  const [none, both] = [false, true].map((is) => ({ word: is, score: is }));
  assert.deepEqual(enterBests(short), none);
  assert.deepEqual(enterBests(endingOf(played(), "B")), none);
  assert.deepEqual(enterBests(endingOf(played(), "A")), both);
  assert.deepEqual(enterBests(endingOf(played(), "A")), both);
  assert.deepEqual(enterBests(short), none);
  assert.doesNotMatch([...stored].join(), /ana|bogdan/i);
});
