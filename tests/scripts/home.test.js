import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import * as holder from "../../src/sirag/browser/app/holder.js";
import { addressIn } from "../../src/sirag/browser/home/pasted_address.js";
import { problemWithString, tilesIn } from "../../src/sirag/browser/home/typed_string.js";
import { played } from "./support.js";

const STRING = played(0).string;

beforeEach(() => {
  const stored = new Map();
  const localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
});

const seat = (A, B, me = "A", more = {}) => ({
  carrier: "link",
  me,
  seats: { A: { name: A }, B: { name: B } },
  game: { string: STRING },
  ...more,
});

/** Whom the phone names, when `opened` follows `last`. */
const askedAfter = (last, opened, kept = [last, opened]) => {
  holder.takeSeat(last);
  return holder.otherHolder(opened, () => kept);
};

for (const [one, other] of [
  ["Ștefan", "stefan"],
  ["Ana", "Ana Pop"],
  ["Ana P.", "Pop Ana"],
  ["Ana-Maria", "Anamaria"],
  ["Matei 🐶", "MATEI"],
]) {
  test(`${one} is not asked whether she is ${other}`, () => {
    assert.equal(askedAfter(seat(one, "Radu"), seat(other, "Eva")), "");
    assert.equal(holder.childrenOf([seat(one, "Radu"), seat(other, "Eva")]).length, 1);
  });
}

for (const [one, other] of [
  ["Ana Pop", "Dan Pop"],
  ["Daniel", "Daniela"],
  ["Maria P.", "Matei P."],
  ["🐶", "🐱"],
]) {
  test(`${other} is asked after ${one}`, () => {
    assert.equal(askedAfter(seat(one, "Radu"), seat(other, "Eva")), one);
  });
}

test("nobody is asked about a nameless seat, a watched game or practice", () => {
  const anas = seat("Ana", "Radu");
  const practice = seat("Tu", "Șirag", "A", { carrier: "practice" });
  for (const other of [seat("", "Eva"), seat("Dan", "Eva", null), practice]) {
    assert.equal(askedAfter(anas, other), "");
    assert.equal(askedAfter(other, anas), "");
  }
});

test("a child who has no seat here any more is not named", () => {
  const dans = seat("Dan", "Eva");
  assert.equal(askedAfter(seat("Ana", "Radu"), dans, [dans]), "");
});

test("the two seats of one game are two children's, however alike their names", () => {
  assert.equal(askedAfter(seat("Ana", "Ana Maria"), seat("Ana", "Ana Maria", "B")), "Ana");
  assert.equal(askedAfter(seat("Ana", "Radu"), seat("Ana Pop", "Ana")), "");
});

test("a nickname is asked about once", () => {
  const [short, long] = [seat("Alex", "Radu"), seat("Alexandru Pop", "Eva")];
  assert.equal(askedAfter(short, long), "Alex");
  assert.deepEqual(
    ["Alexandru Pop", "Ana"].map((name) => holder.mayBeOneChild("Alex", name)),
    [true, false],
  );
  holder.joinNames("Alexandru Pop", "Alex");
  assert.equal(askedAfter(long, short), "");
  assert.equal(askedAfter(short, seat("Dan Pop", "Eva")), "Alex");
});

const TOKEN = "a1".repeat(11);
const onServer = (site, path) => ({ kind: "server", site, path });

for (const [text, found] of [
  [`Hai! https://club.ro/g/${TOKEN}/.`, onServer("https://club.ro", `/g/${TOKEN}/`)],
  [`(http://10.0.0.2:8000/p/${TOKEN})`, onServer("http://10.0.0.2:8000", `/p/${TOKEN}/`)],
  [`club.ro/links/${TOKEN}.${TOKEN}/`, onServer("", `/links/${TOKEN}.${TOKEN}/`)],
  [`https://x.ro/#sirag1cut\nhttps://x.ro/g/${TOKEN}/`, onServer("https://x.ro", `/g/${TOKEN}/`)],
  [`https://x.ro/g/${TOKEN}/\nhttps://x.ro/#sirag1cut`, { kind: "code", code: "" }],
  [`https://club.ro/g/${TOKEN.slice(1)}`, null],
  ["Tur 1. H4 VENIT 40", null],
]) {
  test(`pasted: ${text}`, () => assert.deepEqual(addressIn(text), found));
}

test("a string is read as people write it, and its faults are named", () => {
  const typed = `Șirul: ${STRING.toLowerCase()
    .replace(/(.{10})/g, "$1 ")
    .replace("?", "*")}`;
  assert.equal(tilesIn(typed), STRING);
  assert.equal(problemWithString(STRING), "");
  assert.match(problemWithString(`Z${STRING.slice(1)}`), /has 100 \(missing: I; extra: Z\)/);
});
