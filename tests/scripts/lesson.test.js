import assert from "node:assert/strict";
import { test } from "node:test";

import * as state from "../../src/sirag/browser/board/state.js";
import { steer } from "../../src/sirag/browser/lesson/steering.js";
import { mistakeIn, STEPS } from "../../src/sirag/browser/lesson/steps.js";
import { SIZE, squareName } from "../../src/sirag/browser/rules/position.js";
import { moveName } from "../../src/sirag/browser/rules/turn.js";
import { MESSAGES } from "./support.js";

const TASKS = STEPS.flatMap(({ tasks }) => tasks);
const SQUARES = Array.from({ length: SIZE * SIZE }, (_name, square) => squareName(square));

test("the lesson ends with the rulebook's own message and sums", () => {
  const captions = STEPS.map(({ after }) => after.caption);
  assert.ok(captions.includes(MESSAGES[0]));
  assert.ok(captions.includes("TIV 18 + TE 2 + IN 2 + VI 17 = 39"));
});

test("each question can be answered, and any other answer is told why not", () => {
  const rightAnswers = TASKS.filter(({ kind }) => kind !== "word").map((task) => {
    const offered = task.options ?? (task.kind === "sheet" ? ["A1", "B1", "A2", "B2"] : SQUARES);
    const said = [...new Set(offered)].map((given) => mistakeIn(task, given));
    assert.ok(offered.includes(task.answer));
    assert.ok(said.every((line) => !line.includes("undefined")));
    return said.filter((line) => !line).length;
  });
  // The board has eight squares that triple a word.
  assert.deepEqual(rightAnswers, [1, 8, ...Array(13).fill(1)]);
});

test("after any taps, doing as the frames say puts the word down", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (const { game, turn } of TASKS.filter(({ kind }) => kind === "word")) {
    const near = [...turn.placement.placed.keys()];
    for (let round = 0; round < 300; round++) {
      const scratch = state.scratchOf(game, turn.player);
      const after = (change) => {
        change();
        steer(scratch, turn);
        return steer(scratch, turn);
      };
      let advice;
      for (let taps = 1 + random(20); taps; taps--) {
        const square = near[random(near.length)] + [0, 0, 1, -SIZE][random(4)];
        const tile = scratch.tiles[random(7)];
        advice = after(() =>
          random(2) ? state.tapSquare(scratch, square) : state.tapTile(scratch, tile),
        );
        assert.equal(advice.isChanged, false);
      }
      for (let taps = 0; advice.letter && taps < 2 * near.length; taps++) {
        const tile = scratch.tiles.find((one) => one.face === advice.letter && !state.isLaid(one));
        advice = after(() =>
          scratch.chosen ? state.tapSquare(scratch, advice.square) : state.tapTile(scratch, tile),
        );
      }
      assert.equal(moveName(state.trialOf(scratch).move), moveName(turn.move));
    }
  }
});
