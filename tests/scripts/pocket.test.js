import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { codesIn, decode, encode } from "../../src/sirag/browser/notation/link.js";
import { sha256 } from "../../src/sirag/browser/notation/sha256.js";
import { answered } from "../../src/sirag/browser/pocket/consent.js";
import * as copies from "../../src/sirag/browser/pocket/copy.js";
import { dayOf, daysWaiting } from "../../src/sirag/browser/days.js";
import { asWritten, hear, isBeyondDoubt } from "../../src/sirag/browser/pocket/hearing.js";
import { adviceOn, paceOf } from "../../src/sirag/browser/pocket/pace.js";
import { receive } from "../../src/sirag/browser/pocket/receiving.js";
import { resign } from "../../src/sirag/browser/rules/ending.js";
import { play } from "../../src/sirag/browser/rules/game.js";
import { messageOf, PASS } from "../../src/sirag/browser/rules/turn.js";
import { MESSAGES, moveOf, MOVES, outcome, played } from "./support.js";

const DAY = dayOf("2027-07-01");
const link = (count, fields) => ({
  ...copies.newLink("", { A: "Ana", B: "Bogdan" }),
  game: played(count),
  ...fields,
});
const phones = (count) => ["A", "B"].map((me) => copies.copyOf(link(count), me, DAY));
const sent = (copy) => decode(encode(copy.link));
const moved = (copy, move) => copies.withGame(copy, play(copy.link.game, move), DAY);
const asking = (copy, index, move) =>
  copies.changed(copy, { request: { asker: copy.me, index, move } });
const turns = (copy) => copy.link.game.turns.length;

const gets = (copy, from, expected) => {
  const { copy: after, outcome: got } = receive(copy, from.link ? sent(from) : from, DAY);
  assert.equal(got, expected);
  if (["older", "differs"].includes(got)) assert.equal(after.link, copy.link);
  return after;
};

test("the partner's next move is taken; an equal or older link changes nothing", () => {
  const [ana, bogdan] = phones(1);
  const after = gets(ana, moved(bogdan, MOVES[1]), "taken");
  assert.deepEqual(outcome(after.link.game), outcome(played(2)));
  gets(after, link(2), "same");
  gets(after, link(1), "older");
});

test("a move made for the receiver, another move or a ruling needs consent", () => {
  const [ana] = phones(2);
  const ruling = { kind: "adjust", player: "B", number: 50, word: "", scores: null };
  for (const other of [
    link(3),
    link(4),
    link(1, { game: play(played(1), PASS) }),
    link(2, { rulings: [ruling] }),
    link(2, { game: resign(played(2), "A") }),
  ]) {
    assert.equal(gets(ana, other, "differs").offer, other);
  }
  gets(phones(1)[0], link(1, { game: play(played(1), { ...MOVES[1], drawn: "SOT" }) }), "differs");
});

test("the partner's resignation and confirmation are taken, but nobody confirms for the holder", () => {
  gets(phones(2)[0], link(2, { game: resign(played(2), "B") }), "taken");
  const [ana, bogdan] = phones();
  const both = ["A", "B"].reduce(
    (copy, one) => copies.withSeat(copy, one, { hasConfirmed: true }),
    bogdan,
  );
  const { seats } = gets(ana, both, "taken").link;
  assert.deepEqual([seats.A.hasConfirmed, seats.B.hasConfirmed], [false, true]);
});

test("an agreed take-back holds against the links sent before it", () => {
  const [ana, bogdan] = phones(2);
  const asker = asking(bogdan, 1, null);
  const agreed = answered(gets(ana, asker, "taken"), true, DAY);
  const told = gets(asker, agreed, "agreed");
  assert.deepEqual([turns(agreed), turns(told), told.link.request], [1, 1, null]);
  for (const old of [bogdan, asker]) gets(agreed, old, "older");
  gets(agreed, moved(told, PASS), "taken");
});

test("an answer may come with the next move, if its own link was never sent", () => {
  const [ana, bogdan] = phones(2);
  const asker = asking(bogdan, 1, PASS);
  const asked = gets(ana, asker, "taken");
  assert.equal(turns(gets(asker, moved(answered(asked, true, DAY), PASS), "agreed")), 3);
  const refused = answered(asked, false, DAY);
  assert.equal(turns(gets(asker, moved(refused, MOVES[2]), "refused")), 3);
  assert.equal(gets(refused, asker, "same").link.request, null);
});

test("links that cross on their way lose neither the move nor the request", () => {
  const [ana, bogdan] = phones(2);
  const [mover, asker] = [moved(ana, MOVES[2]), asking(bogdan, 1, PASS)];
  assert.equal(gets(mover, asker, "taken").link.request.asker, "B");
  assert.equal(gets(asker, mover, "taken").link.request.asker, "B");
  const withdrawn = answered(asker, false, DAY);
  assert.equal(turns(gets(withdrawn, mover, "taken")), 3);
  assert.equal(gets(gets(ana, asker, "taken"), withdrawn, "withdrawn").link.request, null);
});

test("refusing a link that differs asks its sender in turn, and the copies meet", () => {
  const [[ana], [, bogdan]] = [phones(2), phones(3)];
  const refused = answered(gets(ana, bogdan, "differs"), false, DAY);
  const agreed = answered(gets(bogdan, refused, "differs"), true, DAY);
  assert.deepEqual([turns(gets(refused, agreed, "same")), turns(agreed)], [2, 2]);
});

test("a move is not lost for crossing the agreement to a link that differs", () => {
  const [ana, bogdan] = phones(2);
  const toldYes = answered(asking(bogdan, 1, null), true, DAY);
  // Ana never saw the request, and her own copy has gone another way.
  const agreed = answered(gets(moved(ana, MOVES[2]), toldYes, "differs"), true, DAY);
  const mover = moved(toldYes, PASS);
  assert.equal(turns(gets(agreed, mover, "taken")), 2);
  gets(mover, agreed, "older");
  gets(agreed, bogdan, "older");
});

test("after agreeing, the partner's next link counts and the holder's old one doesn't", () => {
  const [[ana], [, bogdan]] = [phones(2), phones(3)];
  const own = moved(ana, PASS);
  const agreed = answered(gets(own, bogdan, "differs"), true, DAY);
  gets(agreed, moved(bogdan, MOVES[3]), "taken");
  gets(agreed, { ...own.link, sender: "A" }, "older");
});

test("a link that is agreed to brings its last day and its request", () => {
  const ruling = { kind: "extend", player: null, number: 7, word: "", scores: null };
  const request = { asker: "B", index: 1, move: null };
  const offer = link(2, { rulings: [ruling], lastDay: DAY + 36, request });
  const agreed = answered(gets(phones(2)[0], offer, "differs"), true, DAY).link;
  assert.deepEqual([agreed.lastDay, agreed.request], [DAY + 36, request]);
});

test("more time from a desk that has seen no move costs none", () => {
  const ruling = { kind: "extend", player: null, number: 7, word: "", scores: null };
  const offer = link(0, { revision: 0, rulings: [ruling], lastDay: DAY + 36 });
  const agreed = answered(gets(phones(6)[0], offer, "differs"), true, DAY);
  assert.deepEqual([turns(agreed), agreed.link.rulings], [6, [ruling]]);
});

test("the link that a game came from doesn't bring back a move that was taken back", () => {
  const [ana, bogdan] = phones(2);
  const agreed = answered(gets(ana, asking(bogdan, 1, null), "taken"), true, DAY);
  gets(agreed, link(2, { revision: 0 }), "differs");
  gets(phones(1)[0], link(2, { revision: 0 }), "taken");
});

test("only a move with nothing beside it is written down unseen", () => {
  const isUnseen = (text) => isBeyondDoubt(hear(played(1), "B", text));
  for (const text of [MESSAGES[1], "g5 tiv 39p", "tur 1 pas 0", "TIV la G5 39 de puncte"])
    assert.ok(isUnseen(text), text);
  for (const text of [
    "Nu pun G5 TIV 39",
    "G5 TIV 39?",
    "G5 TIV nu 39",
    "nu zic pas 0",
    "Tur 1. G5 TIV 39+50=89",
    `${MESSAGES[1]}\nstai, am greșit`,
  ])
    assert.ok(!isUnseen(text), text);
});

test("of two moves in one message the later is heard", () => {
  const word = (text) => hear(played(1), "B", text).readings[0].turn.move.word;
  assert.equal(word(`${MESSAGES[1]}\nscuze, de fapt G5 TI 6`), "TI");
  assert.equal(word(`> ${MESSAGES[0]}\nam pus G5 TIV 39`), "TIV");
  assert.equal(word(`${MESSAGES[1]}\nclasa 5B are 28 de elevi`), "TIV");
});

test("a change clears both confirmations", () => {
  const [ana, bogdan] = phones();
  const asked = gets(
    copies.withSeat(ana, "A", { hasConfirmed: true }),
    asking(bogdan, MOVES.length - 1, PASS),
    "taken",
  );
  assert.equal(answered(asked, true, DAY).link.seats.A.hasConfirmed, false);
});

test("one string may serve two pairs", () => {
  const other = copies.newLink(played(0).string, { A: "Ana", B: "Carla" });
  assert.equal(copies.isSameGame(link(3), other), false);
  assert.equal(
    copies.isSameGame(link(3), copies.newLink(played(0).string, { A: "", B: "" })),
    true,
  );
  assert.equal(copies.isSameGame(link(0, { reference: 1 }), link(0, { reference: 2 })), false);
});

test("days away are not counted", () => {
  const away = copies.withSeat(phones(1)[1], "B", { absence: { first: DAY + 2, last: DAY + 5 } });
  const told = gets(phones(1)[0], away, "taken");
  assert.deepEqual(
    [1, 5, 7].map((days) => daysWaiting(told.link, DAY + days)),
    [1, 1, 3],
  );
});

test("the days are those up to the last day, and then it says what happens", () => {
  const copy = copies.copyOf(link(1, { firstDay: DAY, movedOn: DAY, lastDay: DAY + 9 }), "B", DAY);
  assert.equal(paceOf(copy, DAY), "Day 1 of 10");
  assert.equal(adviceOn(copy, "Ana", DAY + 9), "");
  assert.equal(paceOf(copy, DAY + 10), "for 10 days · Day 11");
  assert.equal(adviceOn(copy, "Ana", DAY + 10), "The last day has passed, but you can play on.");
});

test("the waiting child is told to call, and after five days to tell a grown-up", () => {
  const copy = copies.copyOf(link(1, { firstDay: DAY, movedOn: DAY, lastDay: DAY + 3 }), "A", DAY);
  const [early, late, silent] = [1, 2, 5].map((days) => adviceOn(copy, "Bogdan", DAY + days));
  assert.deepEqual([early, late], ["", "No move yet? Give Bogdan a call."]);
  assert.match(silent, /tell the arbiter or a grown-up/);
});

test("a cut or changed link is damaged, and a wrapped one is whole", () => {
  const code = encode(link(9));
  for (let at = 6; at < code.length; at++) {
    for (const harmed of [
      code.slice(0, at),
      code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1),
    ]) {
      assert.equal(decode(codesIn(`x#${harmed}`)[0]), "damaged");
    }
  }
  assert.deepEqual(codesIn(`_https://a.example/#${code.slice(0, 50)}\n> ${code.slice(50)}_. Pa`), [
    code,
  ]);
});

test("SHA-256 at every length around a block's end", () => {
  for (let length = 0; length < 140; length++) {
    const text = "ș".repeat(length % 3) + "a".repeat(length);
    assert.deepEqual(sha256(text), [...createHash("sha256").update(text).digest()]);
  }
});

test("of several pasted messages the new one is picked out", () => {
  const heard = hear(played(3), "B", MESSAGES.slice(0, 4).join("\n"));
  assert.deepEqual([heard.index, messageOf(heard.readings[0].turn)], [3, MESSAGES[3]]);
  assert.equal(hear(played(3), "B", MESSAGES[1]), "known");
  assert.equal(hear(played(3), "B", MESSAGES[2]), "known");
  assert.equal(hear(played(3), "B", "azi nu pot, la 5B avem ZIUA clasei"), "nothing");
  assert.equal(hear(played(1), "B", MESSAGES[5]), "gap");
  assert.equal(hear(played(2), "B", MESSAGES[3]), "gap");
  assert.equal(hear(played(1), "B", "Turul 3 vine mâine"), "nothing");
  assert.equal(hear(played(1), "B", "Tur 1. A1 TIV 39").kind, "NotConnected");
});

test("an earlier turn sent again, changed, is a correction; a wrong number is not", () => {
  assert.equal(hear(played(3), "B", "Tur 1. G5 TI 5").index, 1);
  assert.equal(hear(played(3), "B", MESSAGES[3].replace("Tur 2", "Tur 1")).index, 3);
});

test("slips are noticed, and letters taken wrongly can be kept as written", () => {
  const [sum] = hear(played(1), "B", "Tur 1. G5 TIV 38. ROIP+ESO").readings;
  assert.deepEqual([sum.scoreAgrees, sum.lettersAgree], [false, true]);
  const [skipped] = hear(played(1), "B", "Tur 1. G5 TIV 39. ROIP+SOT").readings;
  assert.deepEqual(asWritten(played(1), skipped).move, moveOf(["G5", "TIV", "SOT"]));
});
