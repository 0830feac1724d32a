// What `practice.py` runs in Node: `node practice.js COACHS_GRAPH OFFICIAL_GRAPH GAMES`.

import { findable } from "../src/sirag/browser/coach/engine/findable.js";
import { kindString } from "../src/sirag/browser/coach/engine/kind_strings.js";
import { seeded } from "../src/sirag/browser/coach/engine/lots.js";
import { partnersMove } from "../src/sirag/browser/coach/engine/partner.js";
import { searchedMove } from "../src/sirag/browser/coach/engine/search.js";
import { vocabulariesOf } from "../src/sirag/browser/coach/engine/vocabularies.js";
import { EASY, FOLLOWING, MEDIUM } from "../src/sirag/browser/coach/levels.js";
import { resultOf } from "../src/sirag/browser/rules/ending.js";
import { rewound } from "../src/sirag/browser/rules/game.js";
import { sum } from "../src/sirag/browser/rules/tiles.js";
import { holds } from "../src/sirag/browser/words/graph.js";
import { playOut, seededString, seeingOnly } from "../tests/scripts/coach/players.js";
import { edgesIn } from "../tests/scripts/coach/support.js";

// A slow phone gets about as far in the hard partner's whole time.
const MILLISECONDS_TO_SEARCH = 100;

const [coachs, official] = process.argv.slice(2, 4).map(edgesIn);
const seeds = [...Array(Number(process.argv[4])).keys()];
const words = vocabulariesOf(coachs);
const random = seeded(0);

const atLevel = (level) => (game) => partnersMove(words, game, level, random);
const PLAYERS = {
  beginner: seeingOnly(1, words.everyday, random),
  child: seeingOnly(5, words.everyday, random),
  "club player": seeingOnly(60, words.common, random),
};
const PARTNERS = { easy: atLevel(EASY), medium: atLevel(MEDIUM), following: atLevel(FOLLOWING) };

const isOfficial = ({ score }) =>
  score.words.every(({ word }) => holds(official, word.toUpperCase()));

const showMatch = (title, player, partner, count = seeds.length) => {
  const games = seeds.slice(0, count).map((seed) => playOut(seededString(seed), player, partner));
  const results = games.map(resultOf);
  const wins = results.filter(({ winner }) => winner === "A").length;
  const [own, partners] = ["A", "B"].map((side) =>
    Math.round(sum(results.map(({ final }) => final[side])) / count),
  );
  const moves = games.flatMap(({ turns }) =>
    turns.filter((one) => one.player === "B" && one.placement),
  );
  console.log(
    `${title}: ${wins} wins of ${count}, ${own} – ${partners};`,
    `${moves.filter(isOfficial).length} of the partner's ${moves.length} moves are in the LOC`,
  );
};

const showStrings = (kind, stringOf) => {
  const games = seeds.map((seed) => playOut(stringOf(seed), PLAYERS.child, PARTNERS.following));
  const early = games.flatMap((game) => [0, 2, 4, 6, 8, 10, 12, 14].map((at) => rewound(game, at)));
  const vowels = early.map(({ racks }) => racks.A.replace(/[^AEIOU]/g, "").length);
  const lopsided = vowels.filter((count) => count < 2 || count > 5).length;
  const hints = early.map((game) => findable(words, game)?.move.word.toUpperCase() ?? "");
  console.log(
    `${kind} strings, red's first 8 turns: ${lopsided} of ${early.length} racks have under 2 or over`,
    `5 vowels; ${hints.filter((word) => holds(coachs, word)).length} hints are everyday words`,
  );
};

for (const [name, player] of Object.entries(PLAYERS)) {
  for (const [level, partner] of Object.entries(PARTNERS)) {
    showMatch(`${name} against ${level}`, player, partner);
  }
}
showStrings("shuffled", seededString);
showStrings("kind", (seed) => kindString(words.everyday, "A", seeded(seed)));
const hard = (game) => searchedMove(words.all, game, MILLISECONDS_TO_SEARCH);
showMatch("medium against hard", PARTNERS.medium, hard, Math.ceil(seeds.length / 5));
