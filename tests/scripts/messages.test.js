// What the phone makes of a paper partner's message, beyond the corpus of single moves.

import assert from "node:assert/strict";
import { test } from "node:test";

import { replyTo } from "../../src/sirag/browser/messages/sentences.js";
import { understand } from "../../src/sirag/browser/messages/understanding.js";
import { readChat } from "../../src/sirag/browser/messages/whole_chat.js";
import { play } from "../../src/sirag/browser/rules/game.js";
import { messageOf, moveName, PASS } from "../../src/sirag/browser/rules/turn.js";
import { MESSAGES, MOVES, played } from "./support.js";

const WORDS = played().turns.flatMap(({ score }) =>
  score.words.map(({ word }) => word.toUpperCase()),
);
const isWord = (word) => WORDS.includes(word);
const fromBlue = (game, text) => understand(game, "B", text, { isWord, ownName: "Ana" });

/** The kind, and for a move its doubt and each reading's turn and name. */
const gist = (count, text) => {
  const { kind, doubt, readings } = fromBlue(played(count), text);
  if (kind !== "move") return kind;
  const moves = readings.map(({ index, turn }) => `${index} ${moveName(turn.move)}`);
  return [doubt ?? "sure", ...moves].join(", ");
};

const chatOf = (...lines) => lines.map((line) => `[18:05, 03.07.2026] ${line}`).join("\n");

test("the reply names each slip, and gives the move as both should write it", () => {
  const replyFor = (text) => replyTo(fromBlue(played(1), text).readings[0]);
  assert.equal(replyFor(MESSAGES[1]), "");
  assert.equal(replyFor("G5 TIV 39 jos palaria"), "");
  for (const [text, sentence] of [
    ["Tur 1. G6 TIV 39. ROIP+ESO", "TIV doesn't work at G6. Its place is G5."],
    ["5G TIV 39", "TIV runs across, so its position is G5, not 5G."],
    ["G5 TIV 38", "The move is worth 39 points, not 38."],
    ["G5 TIV 39. Literele mele: R O I P E T M", "are ROIP+ESO, not ROIPETM."],
    ["Tur 2. G5 TIV 39", "This is turn 1, not 2."],
  ]) {
    assert.ok(replyFor(text).includes(sentence), replyFor(text));
    assert.ok(replyFor(text).endsWith(MESSAGES[1]));
  }
});

test("a move that the message may speak against is shown, with a doubt", () => {
  for (const text of [
    "Nu pun G5 TIV 39",
    "G5 TIV 39?",
    "G5 TIV 39 👎",
    "~G5 TIV 39~",
    "G5 TIV 39 e o prostie",
    "evit G5 TIV 39",
    "G5 TIV 39 mai tarziu",
    "o varianta e G5 TIV 39",
    "G5 TIV 39 dar mai caut",
    "G5 TIV 39, ma mai uit",
    `${MESSAGES[1]}\nstai, am greșit`,
    `${MESSAGES[1]} nu o lua în seamă`,
    `${MESSAGES[1]}. Asta a trimis-o frate-meu`,
    "G5 TIV 39, daca nu te superi",
    "G5 TIV treizeci si noua",
    chatOf(`Bogdan: ${MESSAGES[1]}`, "Bogdan: m-am răzgândit"),
  ]) {
    assert.equal(gist(1, text), "talk, 1 G5 TIV", text);
  }
});

test("of two moves neither is chosen", () => {
  assert.equal(gist(1, `${MESSAGES[1]}\nscuze, de fapt G5 TI 6`), "several, 1 G5 TI, 1 G5 TIV");
  assert.equal(gist(1, "G5 TIV 39 sau G5 TI 6"), "several, 1 G5 TIV, 1 G5 TI");
  assert.equal(gist(1, "pas\nG5 TIV 39"), "several, 1 G5 TIV, 1 PAS");
});

test("with no word list, a next square that explains the score is a choice", () => {
  const { doubt, readings } = understand(played(1), "B", "Tur 1. G6 TIV 39. ROIP+ESO");
  const moves = readings.map(({ turn }) => moveName(turn.move));
  assert.deepEqual([doubt, ...moves], ["several", "G5 TIV", "G6 TIV"]);
});

test("a position that was left out is only a guess", () => {
  assert.equal(gist(1, "am pus TIV, 39 de puncte"), "place, 1 G5 TIV");
});

test("what is on the board already, missing or impossible is not a move", () => {
  assert.equal(gist(3, MESSAGES[1]), "played");
  assert.equal(gist(3, MESSAGES[2]), "played");
  assert.equal(gist(2, "Tur 1. G6 TIV 39. ROIP+ESO"), "played");
  assert.equal(gist(3, "azi nu pot, la 5B avem ZIUA clasei"), "nothing");
  assert.equal(gist(1, "Tur 1. G5 ZOB 39"), "illegal");
  assert.equal(gist(1, "Tur 1. G5 39"), "unreadable");
  assert.equal(gist(1, "G5 TIV ".repeat(200)), "too_long");
  assert.deepEqual(fromBlue(played(1), MESSAGES[5]), { kind: "missing", player: "B", number: 1 });
  assert.deepEqual(fromBlue(played(2), MESSAGES[3]), { kind: "missing", player: "A", number: 2 });
});

test("yesterday's pass, and the reader's own, cost the partner no turn", () => {
  const game = [PASS, PASS].reduce(play, played(1));
  assert.equal(fromBlue(game, "Tur 1. PAS").kind, "played");
  assert.equal(fromBlue(game, messageOf(game.turns[2])).kind, "played");
  assert.equal(fromBlue(game, chatOf("Ana: pas")).kind, "nothing");
  assert.equal(fromBlue(game, "Tur 2. PAS").readings[0].index, 3);
});

test("the new move is picked out of a piece of a chat", () => {
  const senders = MESSAGES.slice(0, 4).map((text, at) => `${at % 2 ? "Bogdan" : "Ana"}: ${text}`);
  assert.equal(gist(3, MESSAGES.slice(0, 4).join("\n")), "sure, 3 8D SPOIT");
  assert.equal(
    gist(3, chatOf(...senders, "Ana: nu cred!", "Bogdan: plec la mare")),
    "sure, 3 8D SPOIT",
  );
  assert.equal(gist(1, `> ${MESSAGES[0]}\nam pus G5 TIV 39`), "sure, 1 G5 TIV");
  assert.equal(gist(1, `${MESSAGES[1]}\nclasa 5B are 28 de elevi`), "sure, 1 G5 TIV");
  assert.equal(gist(1, "sal ana g5 tiv 39"), "sure, 1 G5 TIV");
  assert.equal(gist(1, `G5 TIV 38\n${MESSAGES[1]}`), "sure, 1 G5 TIV");
});

test("an earlier turn sent again, changed, is a correction; a wrong number is not", () => {
  assert.equal(gist(3, "Tur 1. G5 TI 6"), "sure, 1 G5 TI");
  assert.equal(gist(2, "scuze, am greșit: G5 TI 6"), "sure, 1 G5 TI");
  assert.equal(gist(3, MESSAGES[3].replace("Tur 2", "Tur 1")), "sure, 3 8D SPOIT");
  assert.equal(gist(2, "retrag mutarea"), "take_back");
});

test("letters taken wrongly can be kept, and the draws after them are then no new slip", () => {
  const [skipped] = fromBlue(played(1), "Tur 1. G5 TIV 39. ROIP+SOT").readings;
  assert.equal(messageOf(skipped.asWritten), "Tur 1. G5 TIV 39. ROIP+SOT");
  const [next] = understand(
    play(played(1), skipped.asWritten.move),
    "A",
    "9F UMAN 25 CET+DAED",
  ).readings;
  assert.deepEqual([next.slips, next.turn.drawn], [[], "DAED"]);
});

test("resignations and confirmations", () => {
  const resignation = (isSure) => ({ kind: "resignation", isSure });
  assert.deepEqual(fromBlue(played(1), "abandonez"), resignation(true));
  assert.deepEqual(fromBlue(played(1), "gata, mă dau bătut 😭"), resignation(true));
  for (const text of [
    "nu abandonez",
    "să abandonez?",
    "renunț la înghețată",
    "nu mai joc azi fotbal",
  ]) {
    assert.deepEqual(fromBlue(played(1), text), resignation(false), text);
  }
  const confirmation = (isSure, ...scores) => ({ kind: "confirmation", isSure, scores });
  const atTheEnd = (text) => fromBlue(played(MOVES.length), text);
  assert.deepEqual(atTheEnd("confirm scorul 428 - 362"), confirmation(true, 428, 362));
  assert.deepEqual(atTheEnd("Confirm: Ana 428 – Bogdan 360."), confirmation(true, 428, 360));
  assert.deepEqual(atTheEnd("confirm"), confirmation(true));
  assert.deepEqual(atTheEnd("nu confirm 428-362"), confirmation(false, 428, 362));
  assert.deepEqual(atTheEnd("e 428 la 362?"), confirmation(false, 428, 362));
});

test("a whole chat stops where it can't be sure, unless the next move tells", () => {
  const read = (...lines) => {
    const { game, stop } = readChat(chatOf(`Arbitru: Șirul: ${played(0).string}`, ...lines), {
      isWord,
    });
    return [game.turns.length, stop?.kind];
  };
  const first = `Ana: ${MESSAGES[0]}`;
  assert.deepEqual(read(), [0, undefined]);
  assert.deepEqual(read(first, "Bogdan: G5 TIV 39?"), [1, "unsure"]);
  assert.deepEqual(read(first, "Bogdan: G5 TIV 39?", `Ana: ${MESSAGES[2]}`), [3, undefined]);
  assert.deepEqual(read(first, "Bogdan: pot G5 TI?", `Bogdan: ${MESSAGES[1]}`), [2, undefined]);
  assert.deepEqual(read(first, `Bogdan: ${MESSAGES[1]}`, "Bogdan: stai, o retrag"), [2, "unsure"]);
  assert.deepEqual(read(first, "Bogdan: abandonez"), [1, "resignation"]);
  assert.deepEqual(read(first, `Ana: ${MESSAGES[2]}`), [1, "missing"]);
  assert.equal(readChat(MESSAGES.join("\n")).kind, "no_string");
});
