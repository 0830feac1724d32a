// The browser's modules against the cases that `test_in_node.py` has Python generate.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { isSameGame } from "../../src/sirag/browser/carriers/link/identity.js";
import { codesIn, decode, encode } from "../../src/sirag/browser/notation/link.js";
import { holds } from "../../src/sirag/browser/words/graph.js";
import { spell } from "../../src/sirag/browser/rules/board.js";
import { attempt, IllegalMove } from "../../src/sirag/browser/rules/errors.js";
import { corrected, lastTurn, play, start } from "../../src/sirag/browser/rules/game.js";
import { markings } from "../../src/sirag/browser/rules/markings.js";
import { positionName } from "../../src/sirag/browser/rules/position.js";
import { isFriendly } from "../../src/sirag/browser/rules/tile_string.js";
import { messageOf, PLAYERS } from "../../src/sirag/browser/rules/turn.js";
import { explain } from "../../src/sirag/browser/wording.js";
import { cases, moveOf, outcome } from "./support.js";

const { games = [], links = [], pairs = [], strings = [], words } = cases();

const verdict = (action) => {
  const game = attempt(action);
  return game instanceof IllegalMove ? [game.kind, explain(game)] : messageOf(lastTurn(game));
};

test("games, refusals and corrections", () => {
  for (const { string, moves, marks, refusals = [], correction, ...expected } of games) {
    const positions = [start(string)];
    for (const move of moves) positions.push(play(positions.at(-1), moveOf(move)));
    const game = positions.at(-1);
    assert.deepEqual(outcome(game), expected.outcome);
    const marked = markings(game).map(({ takenBy, placed }) =>
      placed ? takenBy.toLowerCase() : (takenBy ?? "-"),
    );
    assert.equal(marked.join(""), marks);
    for (const { count, move, letters, ...wanted } of refusals) {
      const before = positions[count];
      assert.deepEqual(
        verdict(() => play(before, moveOf(move))),
        wanted.verdict,
      );
      assert.deepEqual(
        verdict(() => play(before, spell(before.board, new Map(letters)))),
        wanted.spelt,
      );
    }
    if (correction) {
      assert.deepEqual(
        outcome(corrected(game, correction.index, moveOf(correction.move))),
        correction.outcome,
      );
    }
  }
});

const requestCase = ({ kind, askedAt, index, move, words }) =>
  kind === "admission"
    ? [askedAt, words]
    : [
        askedAt,
        index,
        move && [move.position ? positionName(move.position) : "", move.word, move.drawn ?? null],
      ];

const seatCase = ({ name, confirmation, isOnPaper, stamp, absences, request }) => ({
  facts: [name, confirmation !== "no", isOnPaper, stamp],
  absences: absences.map(({ first, last }) => [first, last]),
  request: request && requestCase(request),
});

test("links are read as Python reads them, and written back the same", () => {
  for (const { address, ...expected } of links) {
    const [code] = codesIn(`*${address}*.`);
    const link = decode(code);
    if (!code.startsWith("sirag1")) assert.equal(encode(link), code);
    assert.deepEqual(
      {
        outcome: outcome(link.game),
        route: [link.sender, link.receiver],
        seats: PLAYERS.map((player) => seatCase(link.seats[player])),
        numbers: [link.revision, link.floor, link.reference, link.guest],
        days: [link.firstDay, link.movedOn, link.lastDay],
        contest: link.contest && Object.values(link.contest),
        words: [link.wordList, ...link.admitted],
      },
      expected,
    );
  }
});

test("two links are of one game", () => {
  for (const [one, other, isSame] of pairs) {
    assert.equal(isSameGame(decode(one), decode(other)), isSame, `${one} ${other}`);
  }
});

test("the rule on a fresh string's vowels", () => {
  for (const [string, isKind] of strings) assert.equal(isFriendly(string), isKind, string);
});

test("the word graph", () => {
  const edges = words && new Uint32Array(Uint8Array.from(readFileSync(words.file)).buffer);
  for (const [word, isListed] of Object.entries(words?.listed ?? {})) {
    assert.equal(holds(edges, word), isListed, word);
  }
});
