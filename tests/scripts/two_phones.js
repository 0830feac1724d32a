// Random histories of two phones whose links come late, twice, out of order or never, held to the
// promises of docs/links.md. `node two_phones.js COUNT [FIRST_SEED]`; one history prints its steps.

import assert from "node:assert/strict";

import { today } from "../../src/sirag/browser/days.js";
import { spell } from "../../src/sirag/browser/rules/board.js";
import { attempt, IllegalMove } from "../../src/sirag/browser/rules/errors.js";
import { corrected, onTurn, play, rewound } from "../../src/sirag/browser/rules/game.js";
import { moveName, partnerOf, PASS, PLAYERS } from "../../src/sirag/browser/rules/turn.js";
import { Phone, shared } from "./phone.js";

const [COUNT, FIRST_SEED = 0] = process.argv.slice(2).map(Number);
const FEWEST_STEPS = 6;
const MOST_STEPS = 22;
const MOST_ROUNDS = 12;
const CENTRE = 112;

// The carrier draws lots and reads the clock too, so both are the history's.
let state = 0;
Math.random = () => {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};
let now = 0;
Date.now = () => now;
Date.prototype.toLocaleDateString = () => new Date(now).toISOString().slice(0, 10);

const below = (count) => Math.floor(Math.random() * count);
const chance = (share) => Math.random() < share;
const anyOf = (items) => items[below(items.length)];

const randomMove = (game) => {
  const letters = [...game.racks[onTurn(game)].replaceAll("?", "e")];
  const taken = game.turns.flatMap(({ placement }) => [...(placement?.placed.keys() ?? [])]);
  const first = taken.length ? anyOf(taken) + anyOf([-15, -1, 1, 15]) : CENTRE;
  const placed = letters.slice(below(3)).slice(0, taken.length ? 1 + below(2) : 2);
  const squares = new Map(placed.map((letter, at) => [first + at, letter]));
  const move = attempt(() => play(game, spell(game.board, squares)).turns.at(-1).move);
  return move instanceof IllegalMove ? PASS : move;
};

const movesIn = (game) =>
  game.turns.map(({ player, move }, at) => `${player} ${at} ${moveName(move)}`);

const ownMovesLost = (player, before, after) => {
  const kept = movesIn(after);
  return movesIn(before).filter((move) => move[0] === player && !kept.includes(move));
};

const wording = ({ kind, index, move, words }) =>
  kind === "admission" ? `admit ${words}` : `change ${index} to ${move && moveName(move)}`;

const gist = ({ game, admitted, request }) =>
  JSON.stringify([movesIn(game), game.stop, admitted, request && wording(request)]);

class Child {
  phone = new Phone();
  /** Every link that she has sent, the newest last. */
  sent = [];
  /** Every request that she has made. */
  requests = [];
  /** Her moves that she has at some time agreed to lose, or that went with her storage. */
  givenUp = new Set();
  deeds = 0;
  /** How many of her deeds the partner has had a link of. */
  heard = 0;
  wasCleared = false;

  constructor(player) {
    this.player = player;
  }

  get seen() {
    return this.phone.seen;
  }
}

class History {
  children = { A: new Child("A"), B: new Child("B") };
  chat = [];
  made = [];
  /** Two honest children have come to hold games of which neither is the other's past. */
  mayDiffer = false;

  constructor(tally) {
    this.tally = tally;
    this.isForgetful = chance(0.4);
    this.isQuarrelsome = chance(0.75);
    this.passes = chance(0.2) ? 0.9 : 0.05;
  }

  note(kind, ...details) {
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
    if (COUNT === 1)
      console.log(kind, ...details, ...PLAYERS.map((one) => `\n    ${this.gistOf(one)}`));
  }

  gistOf(player) {
    const { seen } = this.children[player];
    return seen && `${gist(seen)} ${seen.request?.kind ?? ""} ${seen.request?.asker ?? ""}`;
  }

  partnerOf(child) {
    return this.children[partnerOf(child.player)];
  }

  async begin() {
    const { A, B } = this.children;
    await B.phone.start({ names: { A: "", B: "Bogdan" }, me: "B" });
    await A.phone.join("Ana", B.seen.addresses.invitation);
    await this.act(A, { kind: "move", move: randomMove(A.seen.game) });
    await this.send(A);
    await this.open(B, A.sent[0]);
  }

  async act(child, command) {
    const before = child.seen;
    now += 1000 * (1 + below(4000));
    child.deeds++;
    const saying = `${child.deeds}`;
    const after = await child.phone.do({ ...command, saying });
    this.note(command.kind, child.player, command.agrees ?? "");
    assert.deepEqual(after.untold, [...before.untold, saying], "an untold line was overwritten");
    if (command.kind === "move") this.made.push(movesIn(after.game).at(-1));
    if (command.kind === "correct" || command.kind === "admit") this.asked(child, after.request);
    if (command.kind === "withdraw") this.withdrew(child);
    if (command.kind === "answer") this.answered(child, before, command.agrees);
    else assert.deepEqual(ownMovesLost(child.player, before.game, after.game), []);
  }

  asked(child, request) {
    const offered = ownMovesLost(child.player, child.seen.game, request.after);
    for (const move of offered) child.givenUp.add(move);
    child.requests.push({ wording: wording(request), kind: request.kind, offered });
  }

  withdrew(child) {
    const { wording: asked } = child.requests.at(-1);
    for (const request of child.requests.filter((one) => one.wording === asked)) {
      request.withdrawnAt ??= child.deeds;
      if (request.isAgreed) this.crossed(request);
    }
  }

  /** A withdrawal and the agreement have passed each other. */
  crossed(request) {
    if (request.kind === "correction" || this.isForgetful) this.mayDiffer = true;
  }

  answered(child, { game, request }, agrees) {
    const expected = agrees ? request.after : game;
    assert.deepEqual(
      movesIn(child.seen.game),
      movesIn(expected),
      "it isn't the game that was shown",
    );
    for (const move of ownMovesLost(child.player, game, expected)) child.givenUp.add(move);
    if (request.kind === "copy") return;
    const asked = this.requestBehind(child, request);
    asked.isAnswered = true;
    asked.isAgreed ||= agrees;
    if (agrees && asked.withdrawnAt) this.crossed(asked);
  }

  /** The request that the partner made, and that this child has no reason to think closed. */
  requestBehind(child, request) {
    const partner = this.partnerOf(child);
    const made = partner.requests.filter((one) => one.wording === wording(request));
    const isOpen = (one) => !one.isAnswered && !(one.withdrawnAt <= partner.heard);
    return made.find(isOpen) ?? (child.wasCleared || partner.wasCleared ? made.at(-1) : undefined);
  }

  async send(child) {
    const address = child.seen.addresses.partner;
    const link = { address, from: child, deeds: child.deeds, heard: this.partnerOf(child).heard };
    child.sent.push(link);
    this.chat.push(link);
    await child.phone.do({ kind: "told" });
    this.note("send", child.player, this.chat.length - 1);
  }

  async open(child, link) {
    const before = child.seen;
    now += 1000 * below(100);
    await child.phone.openAs(child.player, link.address);
    const partner = this.partnerOf(child);
    if (link.from === partner) partner.heard = Math.max(partner.heard, link.deeds);
    this.note("open", child.player, this.chat.indexOf(link));
    assert.equal(child.phone.carrier.kept().length, 1, "one game has become two");
    this.checkNoMoveIsLost(child, before);
    this.checkTheQuestion(child, before);
    const dropped = before.untold.filter((line) => !child.seen.untold.includes(line));
    const wereHeard = link.from === partner && dropped.every((line) => !(line > link.heard));
    assert.ok(!dropped.length || wereHeard, "a line counts as told, but the partner hasn't heard");
  }

  checkNoMoveIsLost(child, before) {
    const last = child.requests.at(-1);
    const offered = last && !last.withdrawnAt ? last.offered : [];
    const mayLose = child.wasCleared ? [...child.givenUp] : offered;
    for (const move of ownMovesLost(child.player, before.game, child.seen.game)) {
      assert.ok(mayLose.includes(move), `${move} is lost without its maker's consent`);
    }
  }

  checkTheQuestion(child, before) {
    const { request } = child.seen;
    if (!request || request.asker === child.player) return;
    if (request.kind === "copy") {
      if (before.request?.kind !== "copy") this.note("differs");
      assert.ok(this.mayDiffer, "a link is said to differ, though nobody asked for that");
    } else {
      assert.ok(this.requestBehind(child, request), `nobody asks to ${wording(request)}`);
    }
  }

  async clear(child) {
    const before = child.seen;
    const hadUntold = before.untold.length > 0;
    now += 1000 * (1 + below(100));
    child.phone = await new Phone().openAs(child.player, this.chat.at(-1).address);
    child.wasCleared = true;
    for (const move of ownMovesLost(child.player, before.game, child.seen.game)) {
      child.givenUp.add(move);
    }
    const last = this.chat.at(-1);
    const hasForgotten = hadUntold || (last.from === child ? last.deeds : last.heard) < child.deeds;
    if (hasForgotten || gist(before) !== gist(child.seen)) this.mayDiffer = true;
    this.note("clear", child.player);
  }

  /** She types the partner's bare message, which has come before his link. */
  async report(child) {
    const { game, mayReport } = child.seen;
    const partner = this.partnerOf(child);
    const his = partner.seen.game;
    const isNext = String(movesIn(his).slice(0, -1)) === String(movesIn(game));
    if (!isNext || !his.turns.length || !mayReport.includes("move")) return;
    await child.phone.report({ kind: "move", move: his.turns.at(-1).move });
    // A bare message can't tell a new move from one that has been taken back.
    if (child.requests.length || partner.requests.length) this.mayDiffer = true;
    this.note("report", child.player);
    if (this.mayDiffer) await this.send(child);
  }

  correction({ game }) {
    const index = Math.max(game.turns.length - 1 - below(3), 0);
    const move = chance(0.4) ? null : randomMove(rewound(game, index));
    const isChange = String(movesIn(corrected(game, index, move))) !== String(movesIn(game));
    return { kind: "correct", index, move: isChange ? move : null };
  }

  command({ seen }) {
    const wish = this.isQuarrelsome ? 1 : 0;
    const absence = seen.seats[seen.me].absences[0];
    const choices = [
      ["move", 10, () => ({ move: chance(this.passes) ? PASS : randomMove(seen.game) })],
      ["answer", 10, () => ({ agrees: chance(0.65) })],
      ["confirm", 6, () => ({})],
      ["withdraw", 2, () => ({})],
      ["correct", 3 * wish, () => this.correction(seen)],
      ["admit", wish, () => ({ move: PASS, words: [anyOf(["AA", "BB", "CC"])] })],
      ["away", 1, () => ({ first: today() + below(3), last: today() + 3 + below(9) })],
      ["back", 1, () => absence],
      ["resign", 0.4, () => ({})],
    ].filter(([kind]) => seen.may.includes(kind));
    // The rest of the lot is for doing nothing.
    let lot = Math.random() * choices.reduce((all, [, weight]) => all + weight, 2);
    const [kind, , fields] = choices.find(([, weight]) => (lot -= weight) < 0) ?? [];
    return kind && { kind, ...fields() };
  }

  async step() {
    const child = this.children[anyOf(PLAYERS)];
    const { sent } = this.partnerOf(child);
    const lot = Math.random();
    if (lot < 0.03 && this.isForgetful) return this.clear(child);
    if (lot < 0.06) return child.phone.reload();
    if (lot < 0.1) return this.report(child);
    if (lot < 0.22) return this.open(child, anyOf(this.chat));
    if (lot < 0.6 && sent.length) await this.open(child, sent.at(-1));
    const command = this.command(child);
    if (command) await this.act(child, command);
    if (child.seen.untold.length && chance(0.8)) await this.send(child);
  }

  /** Each opens the other's newest link and answers, at the same time or one after the other. */
  async settle() {
    const children = Object.values(this.children);
    for (const child of children) {
      if (child.wasCleared && child.sent.length) await this.open(child, child.sent.at(-1));
      if (child.seen.untold.length || !child.sent.length) await this.send(child);
    }
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const chatted = this.chat.length;
      const crossing = chance(0.5) && children.map((child) => child.sent.at(-1));
      for (const [at, child] of children.entries()) {
        await this.open(child, crossing ? crossing[1 - at] : this.partnerOf(child).sent.at(-1));
        while (child.seen.may.includes("answer")) {
          await this.act(child, { kind: "answer", agrees: round > 2 || chance(0.6) });
        }
        if (child.seen.untold.length) await this.send(child);
      }
      if (this.chat.length === chatted) return;
    }
    assert.fail("they agree to everything, and are asked again and again");
  }

  checkTheEnd() {
    const { A, B } = this.children;
    assert.deepEqual(shared(A.seen), shared(B.seen));
    const kept = movesIn(A.seen.game);
    for (const move of this.made.filter((one) => !kept.includes(one))) {
      assert.ok(this.children[move[0]].givenUp.has(move), `${move} is lost`);
    }
    this.note(A.seen.phase);
  }
}

const tally = {};
for (let seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) {
  state = Math.imul(seed + 1, 0x9e3779b1);
  now = Date.UTC(2027, 6, 1);
  const history = new History(tally);
  try {
    await history.begin();
    const steps = FEWEST_STEPS + below(MOST_STEPS - FEWEST_STEPS + 1);
    for (let step = 0; step < steps; step++) await history.step();
    await history.settle();
    history.checkTheEnd();
  } catch (error) {
    console.error(`History ${seed}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(JSON.stringify(tally));
