// A child's page: whose games count, what is kept of them, and when a missed word comes back.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { moveOf, played } from "../support.js";
import { browser, storage } from "./bare_browser.js";
import { gameStarting } from "./support.js";

const { CARRIERS } = await browser("app/carriers");
const { today } = await browser("days");
const { resign, resultOf } = await browser("rules/ending");
const { play } = await browser("rules/game");
const { PASS } = await browser("rules/turn");
const { childrenWithGames } = await browser("progress/children");
const { bestWordsIn, historyOf, scoresIn, sharesIn } = await browser("progress/history");
const { dueMisses, firstToPose } = await browser("progress/misses");
const { dropOtherRecords, lookAt, planVisit, recordOf } = await browser("progress/records");
const { afterSuccess, firstVisit, isDue } = await browser("progress/spacing");

const WHOLE = played();
const SHORT = resign(played(6), "B");
const seats = (A, B = "Bogdan") => ({ A: { name: A }, B: { name: B } });
const daysAgo = (count) => ({ waitingSince: today() - count, last: today() + 9 });
const game = (id, facts) => ({
  ...{ id, carrier: "link", phase: "confirmed", game: SHORT, me: "A", seats: seats("Ana") },
  ...{ days: daysAgo(1), contest: null, admitted: [], rulings: [], words: { graph: "words.bin" } },
  ...facts,
});
const practice = (id, name) => game(id, { carrier: "practice", days: null, seats: seats(name) });
const idsByChild = (...games) =>
  childrenWithGames(games).map(({ name, finished }) => [name, ...finished.map(({ id }) => id)]);
const lookedAt = async (...games) => {
  for (const one of games) await lookAt(one);
  return historyOf(games);
};
const holding = (...games) => (CARRIERS.link = { kept: () => games });

beforeEach(() => {
  for (const key of Object.keys(storage)) delete storage[key];
  holding();
});

test("only her own finished games count, each once", () => {
  const games = [
    game("done"),
    game("done", { carrier: "server" }),
    game("playing", { phase: "playing", game: played(6) }),
    game("watched", { me: null }),
    game("moved", { phase: "moved" }),
    game("no word", { game: resign(played(0), "A") }),
    game("may be questioned", { phase: "confirming", contest: {} }),
  ];
  assert.deepEqual(idsByChild(...games), [["Ana", "done"]]);
});

test("each child has her own, however she spells her name", () => {
  const games = [game("a"), practice("1", "ana"), game("b", { me: "B" })];
  assert.deepEqual(idsByChild(...games), [
    ["Ana", "a", "1"],
    ["Bogdan", "b"],
  ]);
});

test("two who play each other are two children, however alike their names", () => {
  const games = ["A", "B"].map((me) => game(me, { me, seats: seats("Ana", "Ana Maria") }));
  assert.deepEqual(idsByChild(...games), [
    ["Ana", "A"],
    ["Ana Maria", "B"],
  ]);
});

test("practice with no name is the only child's, and neither of two children's", () => {
  const games = [game("a"), practice("1", "Me")];
  assert.deepEqual(idsByChild(...games), [["Ana", "a", "1"]]);
  assert.deepEqual(idsByChild(...games, game("b", { me: "B" })), [
    ["Ana", "a"],
    ["Bogdan", "b"],
    ["", "1"],
  ]);
});

test("games stand by their days, and one that was cut short has a share but no score", async () => {
  const begun = String(Date.now() - 3 * 24 * 3600 * 1000);
  const history = await lookedAt(
    game("new"),
    practice(begun, "Ana"),
    game("old", { game: WHOLE, days: daysAgo(9) }),
  );
  assert.deepEqual(
    history.map(({ snapshot }) => snapshot.id),
    ["old", begun, "new"],
  );
  assert.deepEqual(scoresIn(history), [resultOf(WHOLE).final.A]);
  assert.equal(sharesIn(history).length, 3);
  const words = bestWordsIn(history);
  assert.equal(new Set(words.map(({ word }) => word)).size, 3);
  const own = WHOLE.turns.filter(({ player }) => player === "A");
  assert.equal(words[0].points, Math.max(...own.map(({ score }) => score.points)));
});

test("a corrected game is looked at again, and a word keeps its day", async () => {
  const [{ word }] = dueMisses(await lookedAt(game("a")));
  const visit = { successes: 2, day: today() + 7 };
  planVisit("a", word, visit);
  const corrected = game("a", { game: resign(played(7), "B") });
  assert.equal(recordOf(corrected), null);
  await lookAt(corrected);
  assert.deepEqual(recordOf(corrected).misses.find((miss) => miss.word === word).visit, visit);
});

test("nothing is kept of a game that has gone", async () => {
  await lookedAt(game("a"), game("b"));
  dropOtherRecords([game("b")]);
  assert.deepEqual(Object.keys(storage), ["sirag:progress:b"]);
});

test("an obscene word is no best word, and no puzzle's board shows it", async () => {
  const opened = (word) => {
    const moves = [moveOf(["H8", word]), PASS, PASS];
    return resign(moves.reduce(play, gameStarting("CURVAEIMNOSTLD")), "B");
  };
  const [{ record: decent }] = await lookedAt(game("a", { game: opened("CURA") }));
  assert.ok(decent.words.length && decent.misses.some(({ index }) => index > 0));
  const [{ record }] = await lookedAt(game("b", { game: opened("CURVA") }));
  assert.deepEqual([record.words, record.misses.filter(({ index }) => index > 0)], [[], []]);
});

test("the gaps grow with each success, until the word is learnt", () => {
  const days = [];
  for (let visit = firstVisit(0); visit.day !== null; visit = afterSuccess(visit, visit.day)) {
    assert.deepEqual([isDue(visit, visit.day - 1), isDue(visit, visit.day)], [false, true]);
    days.push(visit.day);
  }
  assert.deepEqual(days, [1, 4, 11, 27, 62]);
  assert.ok(!isDue({ successes: 5, day: null }, 999));
});

test("a word comes back from the next day, and once if two games hid it", async () => {
  assert.deepEqual(dueMisses(await lookedAt(game("today", { days: daysAgo(0) }))), []);
  const once = dueMisses(await lookedAt(game("a")));
  assert.ok(once.length > 0);
  assert.equal(dueMisses(await lookedAt(game("a"), game("b"))).length, once.length);
});

test("no word comes back from a string that is still played", async () => {
  const due = dueMisses(await lookedAt(game("a")));
  assert.equal(await firstToPose(due), due[0]);
  holding(game("sister's", { phase: "playing", game: played(1) }));
  assert.equal(await firstToPose(due), null);
  holding(game("a", { contest: { sharesString: true } }));
  assert.equal(await firstToPose(due), null);
});
