import assert from "node:assert/strict";
import { test } from "node:test";

import { ALL } from "../../../src/sirag/browser/coach/engine/vocabularies.js";
import { hooksOf, longestWords, twoLetterWords } from "../../../src/sirag/browser/words/study.js";
import { cases } from "../support.js";
import { edgesIn } from "./support.js";

const { coachs, anagrams, hooks, pairs } = cases();
const edges = edgesIn(coachs);

test("the longest words of a rack", () => {
  for (const [rack, words] of Object.entries(anagrams)) {
    const found = longestWords(edges, ALL, rack).map((word) => word.toUpperCase());
    assert.deepEqual(found, words, rack);
  }
  assert.ok(longestWords(edges, ALL, "CAS?").includes("CASa"));
});

test("hooks", () => {
  assert.ok(hooks.ARE.front.includes("MARE"));
  for (const [word, both] of Object.entries(hooks))
    assert.deepEqual(hooksOf(edges, ALL, word), both);
});

test("two-letter words", () => {
  assert.ok(pairs.length > 100);
  assert.deepEqual(twoLetterWords(edges, ALL).flat(), pairs);
});
