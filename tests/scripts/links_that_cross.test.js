// What a link does to a phone's copy, case by case. `two_phones.js` tries them at random.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Refusal } from "../../src/sirag/browser/carriers/commands.js";
import { today } from "../../src/sirag/browser/days.js";
import { resign } from "../../src/sirag/browser/rules/ending.js";
import { play } from "../../src/sirag/browser/rules/game.js";
import { PASS } from "../../src/sirag/browser/rules/turn.js";
import { fileLink, letTimePass, Phone, phones, shared } from "./phone.js";
import { MESSAGES, moveOf, MOVES, played } from "./support.js";

letTimePass();

const CAMP = { first: today() + 2, last: today() + 5 };
const ruling = (kind, fields) => ({
  kind,
  player: null,
  number: 0,
  word: "",
  scores: null,
  ...fields,
});
const turns = (phone) => phone.seen.game.turns.length;
const question = (phone) => (phone.seen.may.includes("answer") ? phone.seen.request.kind : null);
const news = (phone) => phone.seen.news.map(({ kind }) => kind);

const areEqual = (ana, bogdan) => {
  assert.deepEqual(shared(ana.seen), shared(bogdan.seen));
  assert.equal(ana.seen.request, null);
};

test("the partner's next move is taken; an equal or older link changes nothing", async () => {
  const [ana, bogdan] = await phones(1);
  const older = await bogdan.tell({ kind: "away", ...CAMP });
  const link = await bogdan.move(MOVES[1]);
  await ana.open(link);
  assert.deepEqual([ana.messages, ana.sentence], [MESSAGES.slice(0, 2), ""]);
  const stored = [...ana.storage.items];
  await ana.open(link);
  assert.equal(ana.sentence, "There is nothing new in this link.");
  await ana.open(older);
  assert.equal(ana.sentence, "This link is older than your game, so nothing has changed.");
  assert.deepEqual([...ana.storage.items], stored);
});

test("a move made for the receiver, another move or a ruling needs consent", async () => {
  for (const [count, fields] of [
    [3],
    [4],
    [1, { game: play(played(1), PASS) }],
    [2, { rulings: [ruling("adjust", { player: "B", number: 50 })] }],
    [2, { admitted: ["XYZ"] }],
    [2, { game: resign(played(2), "A") }],
  ]) {
    const [ana] = await phones(2);
    await ana.open(fileLink(count, { ...fields, receiver: "A" }));
    assert.deepEqual([question(ana), ana.messages], ["copy", MESSAGES.slice(0, 2)]);
  }
  const [ana] = await phones(1);
  const skipped = play(played(1), { ...MOVES[1], drawn: "SOT" });
  await ana.open(fileLink(1, { game: skipped, receiver: "A" }));
  assert.equal(question(ana), "copy");
});

test("a move made in the holder's seat on someone else's phone needs consent", async () => {
  const [ana, bogdan] = await phones(1);
  const other = await new Phone().openAs("B", ana.seen.addresses.partner);
  await ana.open(await other.move(MOVES[1]));
  await bogdan.open(await ana.move(MOVES[2]));
  assert.deepEqual([question(bogdan), turns(bogdan)], ["copy", 1]);
});

test("nobody confirms for the holder, and a change clears both confirmations", async () => {
  const [ana, bogdan] = await phones();
  const confirmations = () => Object.values(ana.seen.seats).map((seat) => seat.confirmation);
  await bogdan.report({ kind: "confirm" });
  await ana.open(await bogdan.tell({ kind: "confirm" }));
  assert.deepEqual([confirmations(), ana.seen.awaited], [["no", "yes"], ["A"]]);
  await bogdan.open(await ana.ask(MOVES.length - 1, PASS));
  await ana.open(await bogdan.answer(true));
  assert.deepEqual(confirmations(), ["no", "no"]);
  areEqual(ana, bogdan);
});

test("an agreed take-back holds against the links sent before it", async () => {
  const [ana, bogdan] = await phones(1);
  const before = [await bogdan.move(MOVES[1]), await bogdan.ask(1, null)];
  await ana.open(before[1]);
  await bogdan.open(await ana.answer(true));
  assert.deepEqual([turns(bogdan), news(bogdan)], [1, ["agreed"]]);
  for (const link of before) await ana.open(link);
  areEqual(ana, bogdan);
});

test("an answer may come with the next move, if its own link was never sent", async () => {
  for (const [agrees, move, outcome] of [
    [true, PASS, "agreed"],
    [false, MOVES[2], "refused"],
  ]) {
    const [ana, bogdan] = await phones(2);
    const request = await bogdan.ask(1, PASS);
    await ana.open(request);
    await ana.answer(agrees);
    await ana.open(request);
    await bogdan.open(await ana.move(move));
    assert.deepEqual([turns(bogdan), news(bogdan)], [3, [outcome]]);
    areEqual(ana, bogdan);
  }
});

test("a request that crosses a move loses neither", async () => {
  const [ana, bogdan] = await phones(2);
  const [move, request] = [await ana.move(MOVES[2]), await bogdan.ask(1, PASS)];
  await ana.open(request);
  await bogdan.open(move);
  assert.deepEqual([question(ana), turns(ana), turns(bogdan)], ["correction", 3, 3]);
  await ana.open(await bogdan.tell({ kind: "withdraw" }));
  assert.deepEqual(news(ana), ["withdrawn"]);
  areEqual(ana, bogdan);
});

test("a request withdrawn while the partner's move is on its way costs no move", async () => {
  const [ana, bogdan] = await phones(3);
  const move = await bogdan.move(MOVES[3]);
  const [request, withdrawal] = [await ana.ask(2, null), await ana.tell({ kind: "withdraw" })];
  await ana.open(move);
  const next = await ana.move(MOVES[4]);
  await bogdan.open(request);
  await bogdan.open(withdrawal);
  assert.deepEqual([question(bogdan), turns(bogdan)], [null, 4]);
  await bogdan.open(next);
  assert.deepEqual(bogdan.messages, MESSAGES.slice(0, 5));
  areEqual(ana, bogdan);
});

test("two corrections asked for at once are both made", async () => {
  const [ana, bogdan] = await phones(0);
  await bogdan.open(await ana.move(MOVES[0]));
  await ana.open(await bogdan.move(PASS));
  const [shifted, word] = [moveOf(["H5", "VENIT"]), moveOf(["G5", "TIV"])];
  const [hers, his] = [await ana.ask(0, shifted), await bogdan.ask(1, null)];
  await ana.open(his);
  await bogdan.open(hers);
  assert.deepEqual([question(ana), question(bogdan)], [null, "correction"]);
  assert.match(ana.sentence, /Bogdan asks for something too/);
  await ana.open(await bogdan.answer(true));
  await bogdan.open(await ana.answer(true));
  assert.deepEqual(
    ana.seen.game.turns.map(({ move }) => move.position),
    [shifted.position],
  );
  areEqual(ana, bogdan);
  await assert.rejects(bogdan.do({ kind: "correct", index: 1, move: word }), Refusal);
});

test("an agreement that crosses its withdrawal is put to the asker, with the reason", async () => {
  for (const agrees of [true, false]) {
    const [ana, bogdan] = await phones(3);
    await bogdan.open(await ana.ask(2, null));
    await ana.tell({ kind: "withdraw" });
    await ana.open(await bogdan.answer(true));
    assert.deepEqual([question(ana), turns(ana)], ["copy", 3]);
    assert.match(ana.sentence, /Bogdan agreed to your correction before hearing/);
    await bogdan.open(await ana.answer(agrees));
    assert.equal(turns(bogdan), agrees ? 2 : 3);
    areEqual(ana, bogdan);
  }
});

test("two phones that each agree to the other's game end with one", async () => {
  const [[ana], [, bogdan]] = [await phones(2), await phones(1)];
  const [hers, his] = [await ana.move(MOVES[2]), await bogdan.move(PASS)];
  await ana.open(his);
  await bogdan.open(hers);
  const [herYes, hisYes] = [await ana.answer(true), await bogdan.answer(true)];
  await ana.open(hisYes);
  await bogdan.open(herYes);
  assert.deepEqual([question(ana), question(bogdan)], ["copy", null]);
  await bogdan.open(await ana.answer(true));
  areEqual(ana, bogdan);
});

test("refusing a link that differs asks its sender in turn", async () => {
  const [ana, bogdan] = await phones(2);
  await bogdan.report({ kind: "move", move: MOVES[2] });
  const link = await bogdan.move(MOVES[3]);
  await ana.open(link);
  const refusal = await ana.answer(false);
  await ana.open(link);
  await bogdan.open(refusal);
  assert.deepEqual([question(ana), question(bogdan), turns(bogdan)], [null, "copy", 4]);
  await ana.open(await bogdan.answer(true));
  assert.equal(turns(ana), 2);
  areEqual(ana, bogdan);
});

test("a move is not lost for crossing the agreement to a link that differs", async () => {
  const [ana, bogdan] = await phones(2);
  await bogdan.ask(1, null);
  await bogdan.report({ kind: "answer", agrees: true });
  await ana.open(bogdan.seen.addresses.partner);
  const [agreement, move] = [await ana.answer(true), await bogdan.move(PASS)];
  await ana.open(move);
  await bogdan.open(agreement);
  assert.equal(turns(ana), 2);
  areEqual(ana, bogdan);
});

test("a resignation that crosses a move, or another resignation, gives one result", async () => {
  for (const [command, count, winner] of [
    [{ kind: "move", move: MOVES[1] }, 2, "B"],
    [{ kind: "resign" }, 1, "A"],
  ]) {
    const [ana, bogdan] = await phones(1);
    const [hers, his] = [await ana.tell({ kind: "resign" }), await bogdan.tell(command)];
    await ana.open(his);
    await bogdan.open(hers);
    assert.deepEqual([turns(ana), ana.seen.game.stop.winner], [count, winner]);
    areEqual(ana, bogdan);
  }
});

test("a word is admitted by consent", async () => {
  for (const agrees of [true, false]) {
    const [ana, bogdan] = await phones(1);
    await ana.open(await bogdan.tell({ kind: "admit", move: MOVES[1], words: ["TIv"] }));
    assert.deepEqual([question(ana), ana.seen.request.words], ["admission", ["TIV"]]);
    await bogdan.open(await ana.answer(agrees));
    assert.deepEqual(bogdan.seen.admitted, agrees ? ["TIV"] : []);
    assert.deepEqual(news(bogdan), [agrees ? "agreed" : "refused"]);
    areEqual(ana, bogdan);
  }
});

test("a word admitted while a correction crossed it is sent again", async () => {
  const [ana, bogdan] = await phones(2);
  const [word, request] = [
    await ana.tell({ kind: "admit", move: PASS, words: ["OK"] }),
    await bogdan.ask(1, null),
  ];
  await bogdan.open(word);
  await bogdan.answer(true);
  await bogdan.do({ kind: "told" });
  await ana.tell({ kind: "withdraw" });
  await ana.open(request);
  const { untold, addresses } = await bogdan.open(await ana.answer(true));
  assert.deepEqual(untold, ["Here is our game."]);
  assert.deepEqual((await ana.open(addresses.partner)).admitted, ["OK"]);
  areEqual(ana, bogdan);
});

test("each absence reaches the partner, and so does coming back early", async () => {
  const [ana, bogdan] = await phones(1);
  const trip = { first: CAMP.last + 3, last: CAMP.last + 4 };
  await bogdan.tell({ kind: "away", ...trip });
  const both = await bogdan.tell({ kind: "away", ...CAMP });
  assert.deepEqual((await ana.open(both)).seats.B.absences, [CAMP, trip]);
  await ana.open(await bogdan.tell({ kind: "back", ...CAMP }));
  assert.deepEqual((await ana.open(both)).seats.B.absences, [trip]);
  for (const days of [
    { first: CAMP.last, last: CAMP.first },
    { first: today() - 5, last: today() - 1 },
    { first: today(), last: today() + 60 },
    { first: NaN, last: NaN },
  ]) {
    await assert.rejects(bogdan.do({ kind: "away", ...days }), Refusal);
  }
});

test("what is untold is never overwritten, and goes only once it is told or heard", async () => {
  const [ana, bogdan] = await phones(0);
  const move = await ana.move(MOVES[0]);
  await ana.tell({ kind: "away", ...CAMP }, "Camp!");
  assert.deepEqual(ana.seen.untold, [MESSAGES[0], "Camp!"]);
  await ana.open(await bogdan.tell({ kind: "away", ...CAMP }));
  assert.deepEqual(ana.seen.untold, [MESSAGES[0], "Camp!"]);
  await bogdan.open(move);
  await ana.open(await bogdan.move(MOVES[1]));
  assert.deepEqual(ana.seen.untold, ["Camp!"]);
  const shown = ana.seen;
  await ana.move(MOVES[2]);
  assert.deepEqual((await ana.carrier.send(shown, { kind: "told" })).untold, [MESSAGES[2]]);
});

test("a move that was told by phone is heard, when the partner's link holds it", async () => {
  const [ana, bogdan] = await phones(0);
  await ana.move(MOVES[0]);
  await bogdan.report({ kind: "move", move: MOVES[0] });
  await ana.open(await bogdan.move(MOVES[1]));
  assert.deepEqual([turns(ana), question(ana), ana.seen.untold], [2, null, []]);
});

test("more time from a desk that has seen no move costs none", async () => {
  const [ana, bogdan] = await phones(6, { reference: 7 });
  const rulings = [ruling("extend", { number: 7 })];
  await ana.open(fileLink(0, { reference: 7, receiver: "A", rulings, lastDay: today() + 36 }));
  await bogdan.open(await ana.answer(true));
  await bogdan.answer(true);
  assert.deepEqual(
    [turns(ana), ana.seen.rulings, bogdan.seen.days.last],
    [6, rulings, today() + 36],
  );
  areEqual(ana, bogdan);
});

test("a link from a file doesn't bring back a move that was taken back", async () => {
  const [ana, bogdan] = await phones(1);
  const later = fileLink(2, { receiver: "A" });
  assert.equal((await ana.open(later)).game.turns.length, 2);
  await bogdan.move(MOVES[1]);
  await ana.open(await bogdan.ask(1, null));
  await ana.answer(true);
  await ana.open(later);
  assert.deepEqual([question(ana), turns(ana)], ["copy", 1]);
});

test("the link that a game came from asks nothing after a correction", async () => {
  const [ana, bogdan] = await phones(2);
  await ana.open(await bogdan.ask(1, PASS));
  await ana.answer(true);
  await ana.open(fileLink(2, { receiver: "A" }));
  assert.deepEqual([question(ana), ana.seen.game.turns[1].placement], [null, null]);
});

test("a server's open request and absences go on by link, and are asked once", async () => {
  const request = { kind: "correction", askedAt: 0, index: 1, move: null };
  const seat = { confirmation: "no", isOnPaper: false, absences: [], stamp: 0, request: null };
  const seats = {
    A: { ...seat, name: "Ana" },
    B: { ...seat, name: "Bogdan", absences: [CAMP], request },
  };
  const [ana, bogdan] = await phones(2, { seats });
  assert.deepEqual([question(ana), ana.seen.seats.B.absences], ["correction", [CAMP]]);
  await bogdan.open(await ana.answer(false));
  await ana.open(fileLink(2, { seats, sender: "B", receiver: "A" }));
  areEqual(ana, bogdan);
});

test("a partner on paper moves, corrects, answers, goes away, resigns and confirms", async () => {
  const game = { names: { A: "Ana", B: "Bunica" }, me: "A", string: played(0).string };
  const ana = await new Phone().start({ ...game, partnerOnPaper: true });
  const report = async (command) => {
    await ana.report(command);
    ana.reload();
    await ana.open(ana.seen.addresses.here);
  };
  await assert.rejects(ana.report({ kind: "move", move: MOVES[0] }), Refusal);
  const first = await ana.move(MOVES[0]);
  await report({ kind: "move", move: MOVES[1], saying: "It is 39." });
  assert.deepEqual([ana.seen.seats.B.way, ana.seen.untold], ["paper", [MESSAGES[0], "It is 39."]]);

  await report({ kind: "correct", index: 1, move: { ...MOVES[1], drawn: "SOT" } });
  await ana.open(first);
  assert.deepEqual([question(ana), ana.seen.request.asker], ["correction", "B"]);
  await ana.answer(true);
  assert.equal(ana.seen.game.racks.B, "ROIPSOT");

  await ana.ask(1, null);
  await report({ kind: "answer", agrees: false });
  await report({ kind: "admit", move: PASS, words: ["OK"] });
  await report({ kind: "withdraw" });
  await report({ kind: "away", ...CAMP });
  assert.deepEqual([turns(ana), ana.seen.request, ana.seen.seats.B.absences], [2, null, [CAMP]]);

  await report({ kind: "resign" });
  await report({ kind: "confirm" });
  await ana.tell({ kind: "confirm" });
  assert.deepEqual([ana.seen.phase, ana.seen.seats.B.confirmation], ["confirmed", "reported"]);
  assert.equal((await ana.do({ kind: "rematch" })).seats.A.way, "paper");
});

test("a command that can't be done changes nothing", async () => {
  const [ana] = await phones(2);
  const stored = [...ana.storage.items];
  for (const command of [
    { kind: "move", move: MOVES[0] },
    { kind: "confirm" },
    { kind: "answer", agrees: true },
    { kind: "correct", index: 0, move: MOVES[0] },
    { kind: "correct", index: 0, move: MOVES[1] },
    { kind: "admit", move: PASS, words: [] },
    { kind: "call_arbiter" },
  ]) {
    await assert.rejects(ana.do(command), Refusal);
  }
  assert.deepEqual([...ana.storage.items], stored);
});
