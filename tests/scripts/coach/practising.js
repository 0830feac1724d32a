// The practice carrier and the phone's word lists, with the least of a browser around them.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { MOVES, played } from "../support.js";
import { browser, page, storage } from "./bare_browser.js";

const { carrierNamed, CARRIERS } = await browser("app/carriers");
const { gameJson } = await browser("game_json");
const { takeOver } = await browser("coach/practice_commands");
const { wouldHelp } = await browser("coach/guard");
const { doubtsFor } = await browser("words/doubts");
const { today } = await browser("days");
const practice = await carrierNamed("practice");

const PASS = { kind: "move", move: { position: null, word: "" } };
const start = (facts) => practice.start({ names: { A: "Ana", B: "Ana" }, me: "A", ...facts });
const sendAll = async (snapshot, ...commands) => {
  for (const command of commands) snapshot = await practice.send(snapshot, command);
  return snapshot;
};
const holding = (...games) => (CARRIERS.link = { kept: () => games });
const live = (game, facts) => ({ carrier: "link", phase: "playing", game, ...facts });

beforeEach(() => {
  for (const key of Object.keys(storage)) delete storage[key];
  page.dataset.words = "words.bin";
  holding();
});

test("two taps at once start one game", async () => {
  const [first, second] = await Promise.all([start(), start()]);
  assert.deepEqual([first.id, practice.kept().length], [second.id, 1]);
});

test("games that begin in the same millisecond are both kept", async (context) => {
  context.mock.method(Date, "now", () => 1);
  await start({ level: 1 });
  await start({ level: 2 });
  assert.equal(practice.kept().length, 2);
});

for (const me of ["A", "B"]) {
  test(`${me}'s move is taken back with the answer to it`, async () => {
    let game = await start({ me, level: 2 });
    if (me === "B") game = await sendAll(game, { kind: "prompt" });
    assert.ok(!game.may.includes("undo"));
    const after = await sendAll(game, PASS, { kind: "prompt" }, { kind: "undo" });
    assert.deepEqual(after.game, game.game);
  });
}

test("an answer that comes after the move was taken back is dropped", async () => {
  const waiting = await sendAll(await start(), PASS);
  const answer = practice.send(waiting, { kind: "prompt" });
  await practice.send(waiting, { kind: "undo" });
  assert.equal((await answer).game.turns.length, 0);
});

test("a command about the game as it was is refused", async () => {
  const game = await start();
  await sendAll(game, PASS, { kind: "prompt" });
  await assert.rejects(practice.send(game, PASS), /changed meanwhile/);
});

test("strings are kind until that child's first win", async () => {
  const areKind = async (name) => {
    const strings = [];
    for (let count = 0; count < 15; count++) {
      const snapshot = await start({ names: { A: name, B: "" } });
      strings.push(snapshot.game.string);
      await practice.forget(snapshot.id);
    }
    return strings.every((string) => !/[HJXZ]/.test(string.slice(0, 25)));
  };
  assert.equal(await areKind("Ana"), true);
  const won = { id: "1", game: gameJson(played()), me: "A", name: "Ana", level: 1, admitted: [] };
  storage["sirag:practice:1"] = JSON.stringify(won);
  assert.deepEqual([await areKind("Ana"), await areKind("Eva")], [false, true]);
});

test("another game changes colours and keeps the level", async () => {
  const next = await sendAll(await start({ level: 1 }), { kind: "resign" }, { kind: "rematch" });
  assert.deepEqual([next.me, next.level, next.seats.B.name], ["B", 1, "Ana"]);
});

test("with no signal and no words yet, the child is told so", async () => {
  page.dataset.words = "other.bin";
  await assert.rejects(start(), /needs a signal once/);
});

test("a server's game is taken over with the move that never reached it", () => {
  const troubles = [{ kind: "waiting", move: MOVES[2] }];
  const seats = { A: { name: "Ana" } };
  takeOver({ id: "/g/x/", game: played(2), me: "A", seats, admitted: [], level: 2, troubles });
  assert.deepEqual(practice.kept()[0].game.board, played(3).board);
});

test("a contest's game is live until it is settled, and a shared string until the last day", async () => {
  const isRefused = (facts) => holding(live(played(), facts)) && wouldHelp("review", played());
  const shared = { phase: "accepted", contest: { sharesString: true } };
  assert.equal(await isRefused({ phase: "confirming" }), false);
  assert.equal(await isRefused({ phase: "confirming", contest: {} }), true);
  assert.equal(await isRefused({ phase: "confirmed", contest: {} }), false);
  assert.equal(await isRefused({ ...shared, days: { last: today() } }), true);
  assert.equal(await isRefused({ ...shared, days: { last: today() - 1 } }), false);
  const unconfirmed = { phase: "confirming", contest: {}, days: { last: today() - 1 } };
  assert.equal(await isRefused(unconfirmed), false);
});

test("doubts leave out admitted words, and a contest may forbid them", async () => {
  const snapshot = {
    ...(await start()),
    admitted: ["QQ"],
    rulings: [{ kind: "admit", word: "WW" }],
  };
  const words = ["VENIT", "QQ", "WW", "YY"];
  assert.deepEqual(await doubtsFor(snapshot)(words), ["YY"]);
  assert.deepEqual(await doubtsFor({ ...snapshot, contest: { mayLookUp: false } })(words), []);
});
