import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { generate } from "../../../src/sirag/browser/coach/engine/generator.js";
import { lexiconsOf } from "../../../src/sirag/browser/coach/engine/lexicon.js";
import * as placements from "../../../src/sirag/browser/coach/engine/placements.js";
import { fit } from "../../../src/sirag/browser/rules/board.js";
import { scoreOf } from "../../../src/sirag/browser/rules/scoring.js";
import { without } from "../../../src/sirag/browser/rules/tiles.js";
import { tilesUsed } from "../../../src/sirag/browser/rules/turn.js";
import { holds } from "../../../src/sirag/browser/words/graph.js";
import { cases } from "../support.js";
import { edgesIn } from "./support.js";

const edges = edgesIn(cases().graph);
const [lexicon] = lexiconsOf(edges, 1);
const positions = readFileSync(cases().positions, "utf-8").trim().split("\n").map(JSON.parse);

test("the count and the top score are the reference's", () => {
  assert.ok(positions.length > 1000);
  for (const { board, rack, ...expected } of positions) {
    const count = generate(lexicon, board, rack);
    const top = count ? placements.scoreOf(placements.bestBy()) : 0;
    assert.deepEqual([count, top], [expected.placements, expected.top_score], `${rack} ${board}`);
  }
});

test("the rules allow each placement, and give it the same score", () => {
  const sample = positions.filter((_position, at) => at % 100 === 0);
  assert.ok(sample.some(({ rack }) => rack.includes("?")));
  for (const { board, rack } of sample) {
    const count = generate(lexicon, board, rack);
    const seen = new Set();
    for (const one of placements.ranked()) {
      const { position, word } = placements.moveOf(board, one);
      const placement = fit(board, position, word);
      assert.equal(placements.scoreOf(one), scoreOf(placement).points);
      assert.equal(without(tilesUsed(placement), rack), "");
      assert.ok(placement.words.every((made) => holds(edges, made.word.toUpperCase())));
      seen.add(String([...placement.placed]));
    }
    assert.equal(seen.size, count);
  }
});
