import assert from "node:assert/strict";
import { test } from "node:test";

import { findable } from "../../../src/sirag/browser/coach/engine/findable.js";
import { generateIn } from "../../../src/sirag/browser/coach/engine/finder.js";
import { kindString } from "../../../src/sirag/browser/coach/engine/kind_strings.js";
import { seeded } from "../../../src/sirag/browser/coach/engine/lots.js";
import { followingAim, partnersMove } from "../../../src/sirag/browser/coach/engine/partner.js";
import { puzzleOf } from "../../../src/sirag/browser/coach/engine/puzzles.js";
import { reviewOf } from "../../../src/sirag/browser/coach/engine/review.js";
import { searchedMove } from "../../../src/sirag/browser/coach/engine/search.js";
import * as vocabularies from "../../../src/sirag/browser/coach/engine/vocabularies.js";
import { hintsTo } from "../../../src/sirag/browser/coach/hint_steps.js";
import { EASY, FOLLOWING, MEDIUM } from "../../../src/sirag/browser/coach/levels.js";
import * as lookingBack from "../../../src/sirag/browser/coach/looking_back.js";
import { replyTo, taskOf } from "../../../src/sirag/browser/coach/replies.js";
import { resultOf, totals } from "../../../src/sirag/browser/rules/ending.js";
import { onTurn, play, start, turnOf } from "../../../src/sirag/browser/rules/game.js";
import { sameTiles, sum, TILES } from "../../../src/sirag/browser/rules/tiles.js";
import { PASS } from "../../../src/sirag/browser/rules/turn.js";
import { holds } from "../../../src/sirag/browser/words/graph.js";
import { cases, moveOf, played } from "../support.js";
import { playOut, seeingOnly, seededString } from "./players.js";
import { edgesIn, gameStarting } from "./support.js";

const [EVERYDAY, COMMON, ALL] = [0, 1, 2];
const coachs = edgesIn(cases().coachs);
const listed = edgesIn(cases().listed);
const words = vocabularies.vocabulariesOf(coachs);
const unfit = vocabularies.vocabulariesOf(edgesIn(cases().unfit));
const judge = {
  knows: (word) => holds(listed, word),
  isObscene: (word) => vocabularies.isObscene(coachs, word),
};

const usesOnly = (list, turns) =>
  turns.every(({ score }) =>
    score.words.every(({ word }) => holds(coachs, word.toUpperCase(), list)),
  );
const atLevel = (level, random) => (game) => partnersMove(words, game, level, random);
const tried = (game, text) => turnOf(game, onTurn(game), moveOf(text.split(" ")));
const after = (game, ...texts) => texts.map((text) => moveOf(text.split(" "))).reduce(play, game);

test("the lower levels use common words, and the higher wins", () => {
  const game = playOut(seededString(1), atLevel(EASY, seeded(1)), atLevel(MEDIUM));
  assert.ok(usesOnly(COMMON, game.turns));
  assert.equal(resultOf(game).winner, "B");
});

test("the hard partner uses every sure word, and beats the medium one", () => {
  const hard = (game) => searchedMove(words.all, game, 5);
  const games = [1, 2, 3].map((seed) => playOut(seededString(seed), atLevel(MEDIUM), hard));
  const turns = games.flatMap((game) => game.turns);
  assert.deepEqual([usesOnly(ALL, turns), usesOnly(COMMON, turns)], [true, false]);
  assert.ok(sum(games.map((game) => totals(game).B - totals(game).A)) > 0);
});

for (const [sees, least, most] of [
  [1, 130, 220],
  [60, 300, 450],
]) {
  test(`the following partner scores about as a player who sees ${sees} placements`, () => {
    const random = seeded(0);
    const child = seeingOnly(sees, words.common, random);
    const games = [0, 1, 2, 3, 4].map((seed) =>
      playOut(seededString(seed), child, atLevel(FOLLOWING, random)),
    );
    const [own, partners] = ["A", "B"].map(
      (side) => sum(games.map((game) => totals(game)[side])) / 5,
    );
    assert.ok(least < own && own < most, String(own));
    assert.ok(0.8 * own < partners && partners < 1.05 * own, `${own} ${partners}`);
  });
}

test("one fine move does not raise the level", () => {
  const game = played(9);
  const turns = [...game.turns.slice(0, 8), { ...game.turns[8], score: { points: 300 } }];
  const own = turns.filter(({ player }) => player === "A").map(({ score }) => score.points);
  assert.equal(followingAim({ ...game, turns }), 2 * own.sort((one, other) => one - other)[2]);
});

test("a kind string has a word in the first rack, and no hard stretch", () => {
  for (let seed = 0; seed < 40; seed++) {
    const player = seed % 2 ? "A" : "B";
    const string = kindString(words.everyday, player, seeded(seed));
    assert.ok(sameTiles(string, TILES));
    const game = player === "A" ? start(string) : play(start(string), PASS);
    const longest = seeingOnly(Infinity, words.everyday, seeded(0), "tiles")(game);
    assert.ok(longest.word.length >= 5);
    assert.doesNotMatch(string.slice(0, 25), /[HJXZ]/);
    for (let at = 14; at < 93; at++) {
      const vowels = string.slice(at, at + 8).replace(/[^AEIOU]/g, "").length;
      assert.ok(2 <= vowels && vowels <= 5, `${string} at ${at}`);
    }
  }
});

test("a hint is an everyday word wherever there is one", () => {
  for (let count = 0; count < 26; count++) {
    const game = played(count);
    const list = generateIn(words.everyday, game) ? EVERYDAY : COMMON;
    assert.ok(usesOnly(list, [findable(words, game)]));
  }
});

test("three hints say where, which tiles, and the word", () => {
  const hints = hintsTo(tried(gameStarting("INE?CUV"), "H4 VENIt"));
  assert.deepEqual(
    hints.map(({ line }) => line),
    [
      "A word of 5 letters fits across, from H4.",
      "Use these tiles: E, I, N, V, the joker.",
      "The word is VENIT: 38 points.",
    ],
  );
  assert.deepEqual(hints[2].letters[4], [112, "t"]);
});

test("an unfit word is never hinted at or played, even if there is no other", () => {
  for (const rack of ["OMORTTT", "SEXTTTT", "CURVATT"]) {
    assert.match(hintsTo(findable(unfit, gameStarting(rack)))[0].line, /You can pass/);
  }
  assert.equal(generateIn(unfit.all, gameStarting("SEXTTTT")), 0);
  assert.equal(generateIn(unfit.all, gameStarting("OMORTTT")), "OMOR".length);
});

test("a list with no everyday word gives a string, and no puzzle", () => {
  assert.ok(sameTiles(kindString(unfit.everyday, "A"), TILES));
  assert.equal(puzzleOf(unfit.everyday, 1), null);
});

test("a seed always gives the same puzzle, of everyday words and with no joker", () => {
  assert.deepEqual(puzzleOf(words.everyday, 7), puzzleOf(words.everyday, 7));
  const puzzles = [1, 2, 3, 4, 5].map((seed) => puzzleOf(words.everyday, seed));
  assert.equal(new Set(puzzles.map(({ game }) => game.board)).size, 5);
  for (const { game, answer } of puzzles) {
    assert.ok(usesOnly(EVERYDAY, [...game.turns, answer]));
    assert.ok(game.turns.length >= 4 && !game.racks.A.includes("?") && answer.score.points >= 20);
  }
});

test("each try gets an answer", () => {
  const game = gameStarting("INETCIV");
  const exercise = { game, answer: tried(game, "H4 VENIT") };
  for (const [text, line, isSolved] of [
    ["8D VENIT", "40 points. You found it!", true],
    ["H4 VENITI", "42 points! That is even more than my word makes.", true],
    ["H8 VIN", "Nice, VIN makes 20 points! Can you reach 40?", false],
    ["H4 VNEIT", "I don't know the word VNEIT. Try another!", false],
  ]) {
    assert.deepEqual(replyTo(exercise, tried(game, text), judge), { line, isSolved });
  }
  const again = { ...exercise, played: tried(game, "H8 CE") };
  assert.equal(taskOf(again), "You made 4 points here. Can you make 40 points?");
  assert.match(replyTo(again, tried(game, "H8 VIN"), judge).line, /more than in the game/);
});

test("an indecent or unknown word is not praised", () => {
  const game = gameStarting("CURVAAA");
  const reply = replyTo({ game, answer: tried(game, "H8 AUR") }, tried(game, "H4 CURVA"), judge);
  assert.deepEqual(reply, { line: "Let's look for another word.", isSolved: false });
  for (const text of ["H4 CURVA", "H4 VCRUA"]) {
    assert.deepEqual(lookingBack.whatWentWell(reviewOf(words, after(game, text)), "A", judge), []);
  }
});

test("a review praises three things, and poses three different turns again", () => {
  const steps = reviewOf(words, played());
  const praised = lookingBack.whatWentWell(steps, "A", judge).map(({ word }) => word);
  assert.deepEqual(praised, ["VENIT", "", "FENECI"]);
  const tries = lookingBack.secondTries(steps, "A");
  assert.equal(new Set(tries.map(({ answer }) => answer.move.word)).size, 3);
  for (const { answer, played } of tries) assert.ok(answer.score.points >= played.score.points + 5);
});

test("the share of the top counts a word that the coach lacks as the top", () => {
  const shareAfter = (text) =>
    lookingBack.shareOfTheTop(reviewOf(words, after(played(0), text)), "A");
  const [{ best }] = reviewOf(words, played(1));
  assert.equal(shareAfter("H4 VENIT"), Math.floor(4000 / best[0].score.points));
  assert.equal(shareAfter("H4 VCUINTE"), 100);
  assert.equal(lookingBack.shareOfTheTop(reviewOf(words, played(1)), "B"), null);
});
