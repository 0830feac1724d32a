// The companion of a child on paper, with no screens.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newLink } from "../../src/sirag/browser/carriers/link/copy.js";
import { handedGamesIn } from "../../src/sirag/browser/messages/handout.js";
import { readChat } from "../../src/sirag/browser/messages/whole_chat.js";
import { enter, mayEnter, newsIn } from "../../src/sirag/browser/paper/chat_news.js";
import { closingOf, entryOf } from "../../src/sirag/browser/paper/entries.js";
import { newestLinksIn } from "../../src/sirag/browser/paper/newest_links.js";
import { messageOf } from "../../src/sirag/browser/rules/turn.js";
import { fileLink, NAMES, Phone, phones } from "./phone.js";
import { MESSAGES, MOVES, played } from "./support.js";

const { string: STRING } = played(0);
const OTHER = [...STRING].reverse().join("");

const HEADS = {
  "a copy": (name) => `[18:05, 03.07.2026] ${name}: `,
  "Android's export": (name) => `03.07.2026, 18:05 - ${name}: `,
  "an iPhone's export": (name) => `\u200e[03.07.2026, 18:05:09] ${name}: `,
  "plain lines": () => "",
};

const chatOf = (first, last, head = HEADS["a copy"], messages = MESSAGES) =>
  messages
    .map((text, at) => head(at % 2 ? NAMES.B : NAMES.A) + text)
    .slice(first, last)
    .join("\n");

const anaAfter = (count) => new Phone().openAs("A", fileLink(count));

const paste = async (phone, text) => {
  const news = newsIn(phone.seen.game, text, null);
  phone.seen = await enter(phone.carrier, phone.seen, news);
  return news;
};

for (const [form, head] of Object.entries(HEADS)) {
  test(`longer, shorter and later pieces of ${form} go on with one game`, async () => {
    const ana = await anaAfter(0);
    for (const [first, last, known] of [
      [0, 3, 3],
      [0, 8, 8],
      [0, 5, 8],
      [6, 12, 12],
      [12, 31, 31],
    ]) {
      await paste(ana, chatOf(first, last, head));
      assert.deepEqual(ana.messages, MESSAGES.slice(0, known));
    }
    assert.equal(ana.carrier.kept().length, 1);
  });
}

test("the partner's slip is mended, and told once", async () => {
  const ana = await anaAfter(0);
  const sent = MESSAGES.map((text) => text.replace("TIV 39", "TIV 37"));
  const { slipped } = await paste(ana, chatOf(0, 4, undefined, sent));
  assert.deepEqual(ana.messages, MESSAGES.slice(0, 4));
  assert.equal(slipped.length, 1);
  assert.match(ana.seen.untold.join(), /39.*37/);
  assert.deepEqual((await paste(ana, chatOf(0, 6, undefined, sent))).slipped, []);
});

test("a move that the chat has otherwise replaces the phone's", async () => {
  const ana = await anaAfter(2);
  await ana.move({ position: null, word: "", drawn: null });
  assert.ok((await paste(ana, chatOf(0, 4))).differs);
  assert.deepEqual(ana.messages, MESSAGES.slice(0, 4));
  assert.deepEqual(ana.seen.untold, []);
});

test("reading stops at a gap, and says so", () => {
  const { added, chat } = newsIn(played(0), `${chatOf(0, 4)}\n${chatOf(6, 9)}`, null);
  assert.equal(added.length, 4);
  assert.ok(chat.stop.text.includes(MESSAGES[6]));
});

test("a mistyped word is mended by its sender's next message, and by no other", () => {
  const head = HEADS["a copy"];
  const wordAfter = (sender, text) => {
    const chat = `${head("Ana")}Tur 1. H4 VEINT 40\n${head(sender)}${text}`;
    return readChat(chat, { string: STRING }).game.turns[0].move.word;
  };
  for (const text of ["*VENIT", "scuze, venit", "VENIT, nu VEINT"]) {
    assert.equal(wordAfter("Ana", text), "VENIT");
  }
  assert.equal(wordAfter("Bogdan", "*VENIT"), "VEINT");
  assert.equal(wordAfter("Ana", "a venit bunica"), "VEINT");
});

test("a quote of a withdrawn move doesn't bring it back", () => {
  const withdrawn = "Tur 1. G5 TIP 15. RVOI+ESO";
  const lines = [MESSAGES[0], withdrawn, MESSAGES[1], `A apreciat „${withdrawn}”`];
  const { game, stop } = readChat(lines.join("\n"), { string: STRING });
  assert.deepEqual(game.turns.map(messageOf), MESSAGES.slice(0, 2));
  assert.equal(stop.kind, "unsure");
});

test("each game of a chat can be read, and no other string's is taken", () => {
  const head = HEADS["a copy"]("Ana");
  const text = `${head}${STRING}\n${chatOf(0, 4)}\n${head}Revanșa: ${OTHER}`;
  assert.deepEqual(readChat(text).strings, [STRING, OTHER]);
  assert.deepEqual(newsIn(played(2), text, null).added.map(messageOf), MESSAGES.slice(2, 4));
  assert.deepEqual(readChat(`Runda 1: ${STRING}\nRunda 2: ${OTHER}`).strings, [STRING, OTHER]);
  assert.equal(newsIn(played(2), `Șir: ${OTHER}`, null), null);
});

test("an arbiter's own words give the names, and no move", () => {
  const lines = STRING.match(/.{20}/g).map((line, at) => `${20 * at + 1}. ${line}`);
  const small = STRING.toLowerCase().match(/.{5}/g).join(" ");
  for (const [text, A, B] of [
    [
      `Runda 1, masa 4: Ana Pop (roșu) - Ștefan (albastru)\n${lines.join("\n")}`,
      "Ana Pop",
      "Ștefan",
    ],
    [`Rosu: Ana\nAlbastru: Dan\nsirul: ${small}\nAveti 30 de zile, pana pe 15.08`, "Ana", "Dan"],
    [`Bună! Ana joacă cu roșu, iar Dan e albastru. ${STRING} Succes, clasa 5B!`, "Ana", "Dan"],
    [`Tu e roșu? Șirul vostru: *${STRING}*`, "", ""],
    [`Ai literele 1-7. Iată șirul:\n${STRING}\nTel. 0722 000 001`, "", ""],
  ]) {
    const { strings, steps, stop } = readChat(text);
    assert.deepEqual([strings, steps, stop], [[STRING], [], null], text);
    assert.deepEqual(handedGamesIn(text, strings)[0].names, { A, B });
  }
});

test("an entry has the sheet's row, and the tiles to strike and to underline", () => {
  const { cells, totalBefore, struck, underlined, squares } = entryOf(played(), 6);
  assert.deepEqual(cells, ["4H", "VArEZ", "40", "121", "TDEU+APT"]);
  assert.deepEqual([totalBefore, struck, underlined], [81, "E?Z", "APT"]);
  const written = squares.filter(({ isNew }) => isNew).map(({ name, letter }) => name + letter);
  assert.deepEqual(written, ["J4r", "K4E", "L4Z"]);
  assert.equal(closingOf(played(30)), null);
  const closing = { total: "366", adjustment: "-4", left: "LRD", final: "362" };
  assert.deepEqual(closingOf(played()).B, closing);
});

test("of a chat's links, the one with the partner's news is opened", async () => {
  const [ana, bogdan] = await phones(1);
  const older = bogdan.seen.addresses.partner;
  const move = await bogdan.move(MOVES[1]);
  const nudge = ana.seen.addresses.partner;
  const opened = (phone, ...links) =>
    newestLinksIn(links.join("\n"), phone.carrier.kept()).map(({ code }) => code);
  const codeOf = (address) => [address.split("#")[1]];
  assert.deepEqual(opened(ana, move, nudge), codeOf(move));
  assert.deepEqual(opened(ana, move, older), codeOf(move));
  assert.deepEqual(opened(bogdan, move, nudge), codeOf(nudge));
  assert.deepEqual(opened(ana, move, nudge.slice(0, -9)), []);

  await ana.open(move);
  const answer = await ana.move(MOVES[2]);
  assert.deepEqual(opened(ana, move, answer), codeOf(answer));
});

test("no part of a chat is entered if the partner makes his own moves on a server", async () => {
  const { seen } = await anaAfter(0);
  const news = newsIn(seen.game, chatOf(0, 4), null);
  assert.ok(mayEnter(seen, news));
  assert.ok(!mayEnter({ ...seen, isShared: true, mayReport: ["name", "way"] }, news));
});

test("scanning the sheet again tells how to leave the wrong seat", async () => {
  const { seats } = newLink(STRING, NAMES);
  for (const seat of Object.values(seats)) seat.isOnPaper = true;
  const ana = await new Phone().openAs("B", fileLink(0, { seats }));
  await ana.open(fileLink(0, { seats }));
  assert.match(ana.sentence, /as Bogdan.*“I am Ana”/);
});
