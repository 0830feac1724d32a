// Which game and which seat a link opens, and what a phone keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Refusal } from "../../src/sirag/browser/carriers/commands.js";
import { rematchString } from "../../src/sirag/browser/carriers/link/beginnings.js";
import { today } from "../../src/sirag/browser/days.js";
import { freshString, isFriendly } from "../../src/sirag/browser/rules/tile_string.js";
import { sameTiles, TILES } from "../../src/sirag/browser/rules/tiles.js";
import { PASS } from "../../src/sirag/browser/rules/turn.js";
import { fileLink, letTimePass, NAMES, Phone, phones, shared, Storage } from "./phone.js";
import { MESSAGES, MOVES, played } from "./support.js";

letTimePass();

const RELEASED = JSON.parse(readFileSync(new URL("../data/format-2/phones.json", import.meta.url)));
const STRING = played(0).string;
const CAMP = { kind: "away", first: today() + 2, last: today() + 5 };
const games = (phone) => phone.carrier.kept().length;
const inviter = () => new Phone().start({ names: { A: "", B: "Bogdan" }, me: "B" });

test("both type the arbiter's string, and spell a name differently", async () => {
  const ana = await new Phone().start({
    names: { A: "Ana", B: "Stefan" },
    me: "A",
    string: STRING,
  });
  const names = { A: "ana pop", B: "Ștefan" };
  const stefan = await new Phone().start({ names, me: "B", string: STRING });
  await stefan.open(await ana.move(MOVES[0]));
  await ana.open(await stefan.move(MOVES[1]));
  assert.deepEqual([games(ana), games(stefan), ana.seen.seats.B.name], [1, 1, "Ștefan"]);
  assert.deepEqual(shared(ana.seen), shared(stefan.seen));
});

test("one string may serve two pairs, and a game started twice is one", async () => {
  const ana = new Phone();
  for (const B of ["Bogdan", "Carla", "Bogdan"]) {
    await ana.start({ names: { A: "Ana", B }, me: "A", string: STRING });
  }
  assert.equal(games(ana), 2);
  const [bogdan] = await phones(0, { reference: 1 });
  await bogdan.openAs("A", fileLink(0, { reference: 2 }));
  assert.equal(games(bogdan), 2);
});

test("a game needs a name, two that differ, and a whole string", async () => {
  for (const game of [
    { names: { A: " ", B: "" } },
    { names: { A: "Ana", B: "ana" } },
    { names: { A: "Ana", B: "" }, string: STRING },
    { names: NAMES, string: STRING.slice(1) },
  ]) {
    await assert.rejects(new Phone().start({ ...game, me: "A" }), Refusal);
  }
});

test("saying who she is twice keeps the game once", async () => {
  const ana = new Phone();
  const arrival = await ana.tap(fileLink());
  await Promise.all([arrival.choose("A"), arrival.choose("A")]);
  await ana.openAs("A", fileLink());
  assert.equal(games(ana), 1);
});

test("a link that is cut, newer or not a link says so", async () => {
  assert.match((await new Phone().tap(fileLink(3).slice(0, -4))).sentence, /cut short/);
  assert.equal(await new Phone().carrier.open(new URL("https://club.example/#learn")), null);
});

test("every fresh string and every rematch keeps the rule on vowels", async () => {
  for (let count = 0; count < 100; count++) {
    const string = freshString();
    for (const one of [string, rematchString(string)]) {
      assert.ok(isFriendly(one) && sameTiles(one, TILES), one);
    }
  }
});

test("both ask for a rematch, and get one game with the colours changed", async () => {
  const [ana, bogdan] = await phones();
  const finished = ana.seen;
  await ana.do({ kind: "rematch", saying: "Again?" });
  await bogdan.do({ kind: "rematch" });
  assert.deepEqual([ana.seen.me, ana.seen.untold], ["B", ["Again?"]]);
  await ana.open(await bogdan.move(PASS));
  await ana.carrier.send(finished, { kind: "rematch" });
  assert.deepEqual([games(ana), games(bogdan), ana.messages.length], [2, 2, 1]);
});

test("siblings who play each other on one phone have a seat each", async () => {
  const phone = await new Phone().openAs("A", fileLink(0, { receiver: "A" }));
  const forBogdan = fileLink(0, { receiver: "B" });
  assert.equal((await phone.tap(forBogdan)).kind, "who");
  const first = await phone.move(MOVES[0]);
  assert.equal((await phone.tap(first)).kind, "who");
  await phone.openAs("B", first);
  const second = await phone.move(MOVES[1]);
  assert.equal((await phone.open(second)).me, "A");
  assert.equal((await phone.open(await phone.move(MOVES[2]))).me, "B");
  assert.equal((await phone.open(forBogdan)).me, "B");
  assert.deepEqual([games(phone), phone.messages], [2, MESSAGES.slice(0, 3)]);
});

test("her own link asks nothing once the partner has played on another phone", async () => {
  const [ana, bogdan] = await phones(1);
  await ana.open(await bogdan.move(MOVES[1]));
  assert.equal((await ana.open(await ana.move(MOVES[2]))).me, "A");
  assert.match(ana.sentence, /This is your link for Bogdan/);
});

test("a child who took the wrong seat takes the other", async () => {
  const phone = await new Phone().openAs("A", fileLink(1));
  assert.ok((await phone.do({ kind: "swap_seats" })).may.includes("move"));
  assert.deepEqual([phone.seen.me, games(phone)], ["B", 1]);
});

test("with her storage cleared she gets her seat from the last link, whoever sent it", async () => {
  for (const sender of ["A", "B"]) {
    const [ana, bogdan] = await phones(2);
    const links = { A: await ana.move(MOVES[2]), B: await bogdan.tell(CAMP) };
    const cleared = new Phone();
    const { kind, names, ...arrival } = await cleared.tap(links[sender]);
    assert.deepEqual([kind, names, arrival.sender], ["who", NAMES, sender]);
    assert.notEqual(arrival.receiver, sender);
    await cleared.openAs("A", links[sender]);
    // His link had crossed her move, which comes back with his next.
    await bogdan.open(links.A);
    await cleared.open(await bogdan.move(MOVES[3]));
    assert.deepEqual([cleared.seen.request, cleared.messages], [null, MESSAGES.slice(0, 4)]);
    await bogdan.open(await cleared.ask(0, null));
    assert.equal(bogdan.seen.request.asker, "A");
  }
});

test("a move that comes late, from before its maker's storage was cleared, is sent back", async () => {
  const [ana, bogdan] = await phones(2);
  const late = await ana.move(MOVES[2]);
  const cleared = await new Phone().openAs("A", bogdan.seen.addresses.partner);
  await bogdan.open(await cleared.tell(CAMP));
  assert.deepEqual((await bogdan.open(late)).untold, ["Here is our game."]);
  await cleared.open(bogdan.seen.addresses.partner);
  await cleared.answer(true);
  assert.deepEqual(shared(cleared.seen), shared(bogdan.seen));
});

test("her own invitation gives the inviter her seat back", async () => {
  const { invitation } = (await inviter()).seen.addresses;
  const ana = await new Phone().join("Ana", invitation);
  const cleared = new Phone();
  const arrival = await cleared.tap(invitation);
  assert.deepEqual([arrival.kind, arrival.inviter], ["invitation", "Bogdan"]);
  assert.equal((await arrival.reclaim()).snapshot.me, "B");
  await cleared.open(await ana.move(PASS));
  assert.deepEqual([games(cleared), cleared.seen.seats.A.name], [1, "Ana"]);
});

test("a second guest, even of the same name, doesn't get into the first one's game", async () => {
  for (const name of ["Sofia", "Maria"]) {
    const bogdan = await inviter();
    const { invitation } = bogdan.seen.addresses;
    const first = await new Phone().join("Maria", invitation);
    const second = await new Phone().join(name, invitation);
    const { id, addresses } = await bogdan.open(await first.tell(CAMP));
    assert.equal(addresses.invitation, "");
    await bogdan.openAs("B", await second.move(PASS));
    assert.match(bogdan.sentence, /a second game/);
    assert.equal(bogdan.carrier.kept().find((one) => one.id === id).game.turns.length, 0);
    assert.equal((await bogdan.open(await first.move(PASS))).id, id);
    assert.equal((await first.open(invitation)).me, "A");
    const { kind, guest } = await bogdan.tap(invitation);
    assert.deepEqual([kind, guest], ["taken", "Maria"]);
  }
});

test("a guest may be given a name, and still come under her own", async () => {
  const bogdan = await inviter();
  const { invitation } = bogdan.seen.addresses;
  await assert.rejects(new Phone().join("bogdan", invitation), Refusal);
  assert.equal((await bogdan.report({ kind: "name", name: " Sofi " })).seats.A.name, "Sofi");
  await bogdan.open(await (await new Phone().join("Ana Sofia", invitation)).move(PASS));
  assert.deepEqual([games(bogdan), bogdan.seen.seats.A.name], [1, "Ana Sofia"]);
});

test("a guest who was named is one guest on two phones, and uses the invitation up", async () => {
  const bogdan = await inviter();
  const { invitation } = bogdan.seen.addresses;
  const { addresses } = await bogdan.report({ kind: "name", name: "Sofia" });
  for (const phone of [new Phone(), new Phone()]) {
    await phone.openAs("A", addresses.partner);
    await bogdan.open(await phone.tell(CAMP));
  }
  assert.equal(games(bogdan), 1);
  const other = await new Phone().join("Maria", invitation);
  assert.equal((await bogdan.tap(await other.move(PASS))).kind, "who");
});

test("a contest's round and its ban on look-ups travel from phone to phone", async () => {
  const contest = { round: 3, mayLookUp: false, sharesString: true };
  const [ana] = await phones(0, { reference: 7, contest });
  const bogdan = await new Phone().openAs("B", await ana.move(MOVES[0]));
  assert.deepEqual(bogdan.seen.contest, { name: "", ...contest });
});

test("a stale tab never writes over a newer copy", async () => {
  const [ana, bogdan] = await phones(0);
  const stale = await new Phone(ana.storage).openAs("A", ana.seen.addresses.here);
  const address = stale.seen.addresses.here;
  await bogdan.open(await ana.move(MOVES[0]));
  await ana.open(await bogdan.move(MOVES[1]));
  await assert.rejects(stale.do({ kind: "move", move: PASS }), /changed meanwhile/);
  await stale.do({ kind: "told" });
  await stale.open(address);
  assert.deepEqual([stale.messages, stale.sentence], [MESSAGES.slice(0, 2), ""]);
  await ana.carrier.forget(ana.seen.id);
  await assert.rejects(stale.do({ kind: "resign" }), Refusal);
  assert.equal(ana.storage.items.size, 0);
});

test("where storage is blocked or fills up, a reload loses neither seat nor message", async () => {
  for (const isFullAtOnce of [true, false]) {
    const storage = Object.assign(new Storage(), { isFull: isFullAtOnce });
    const ana = await new Phone(storage).openAs("A", fileLink(0));
    storage.isFull = true;
    await ana.move(MOVES[0]);
    ana.reload();
    const { me, untold, troubles, request, addresses } = await ana.open(ana.seen.addresses.here);
    assert.deepEqual([me, untold, request], ["A", [MESSAGES[0]], null]);
    assert.deepEqual([troubles, games(ana)], [[{ kind: "unsaved" }], 1]);
    assert.equal((await new Phone().tap(addresses.here)).kind, "who");
    storage.isFull = false;
    assert.deepEqual((await ana.do({ kind: "told" })).troubles, []);
  }
});

test("a damaged entry in the storage hides no other game", async () => {
  const [ana] = await phones(1);
  for (const [at, value] of [7, "x", {}, { link: "sirag2x" }].entries()) {
    ana.storage.save(`sirag:game:${at}`, value);
  }
  assert.equal(games(ana), 1);
});

const released = (name) => {
  const phone = new Phone();
  phone.storage.save("sirag:game:released", RELEASED.stored[name]);
  [phone.seen] = phone.carrier.kept();
  return phone;
};
const first = (name) => `#${RELEASED.links[name]}`;
const asked = ({ seen }) => seen.request && [seen.request.kind, seen.request.asker];

test("a released phone's unsent move is still to be sent, until a link shows it heard", async () => {
  const ana = released("Ana has not sent turn 3");
  await ana.open(first("Bogdan plays turn 2"));
  assert.deepEqual([ana.seen.id, ana.seen.untold], ["released", [MESSAGES[2]]]);
  await ana.open(first("Bogdan plays turn 4"));
  assert.deepEqual([ana.messages, ana.seen.untold], [MESSAGES.slice(0, 4), []]);
});

test("a released phone's request is answered by a link of either version", async () => {
  for (const [agrees, link, count] of [
    [true, "Bogdan agrees", 2],
    [false, "Bogdan refuses", 3],
  ]) {
    const bogdan = released("Bogdan after 3 turns");
    await bogdan.open(released("Ana asks to take back turn 3").seen.addresses.partner);
    for (const answer of [first(link), await bogdan.answer(agrees)]) {
      const ana = released("Ana asks to take back turn 3");
      await ana.open(first("Bogdan will be away"));
      assert.deepEqual([asked(ana), ana.seen.seats.B.absences.length], [["correction", "A"], 1]);
      await ana.open(answer);
      await ana.open(first("Bogdan will be away"));
      assert.deepEqual([asked(ana), ana.messages.length], [null, count]);
      assert.deepEqual(ana.seen.news, [{ kind: agrees ? "agreed" : "refused", by: "B" }]);
    }
  }
});

test("a request in version 1 is asked once, and its withdrawal costs no move", async () => {
  for (const close of [(ana) => ana.answer(false), (ana) => ana.open(first("Bogdan withdraws"))]) {
    const ana = released("Ana after 3 turns");
    await ana.open(first("Bogdan asks to pass turn 2"));
    assert.deepEqual(asked(ana), ["correction", "B"]);
    await close(ana);
    await ana.open(first("Bogdan asks to pass turn 2"));
    assert.equal(asked(ana), null);
  }
  const ana = released("Ana has withdrawn a request");
  const bogdan = released("Bogdan after 3 turns");
  const move = await bogdan.move(MOVES[3]);
  await bogdan.open(await ana.tell(CAMP));
  await ana.open(move);
  assert.deepEqual([asked(bogdan), ana.messages], [null, MESSAGES.slice(0, 4)]);
  assert.deepEqual(shared(ana.seen), shared(bogdan.seen));
});

test("a released phone's link that differs can still be agreed to", async () => {
  const ana = released("Ana has a link that differs");
  assert.deepEqual(asked(ana), ["copy", "B"]);
  await ana.answer(true);
  assert.match(ana.messages.at(-1), /^Tur 1. PAS/);
});

test("an invitation, a printed sheet and a rematch of version 1 play on", async () => {
  const bogdan = released("Bogdan has invited someone");
  await bogdan.open(await (await new Phone().join("Ana", first("Bogdan invites"))).move(MOVES[0]));
  assert.deepEqual([games(bogdan), bogdan.messages], [1, [MESSAGES[0]]]);

  const ana = await new Phone().openAs("A", first("a printed sheet"));
  const partner = await new Phone().openAs("B", await ana.move(MOVES[0]));
  await partner.openAs("B", first("a printed sheet"));
  assert.deepEqual([games(partner), asked(partner), partner.messages], [1, null, [MESSAGES[0]]]);
  assert.equal(partner.seen.contest.round, null);

  const { rematch } = RELEASED;
  assert.equal(rematchString(STRING), isFriendly(rematch) ? rematch : rematchString(rematch));
});
