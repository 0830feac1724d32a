// A phone with the real link carrier, a storage of its own, and no screens.

import assert from "node:assert/strict";

import { createCarrier } from "../../src/sirag/browser/carriers/link/carrier.js";
import { newLink } from "../../src/sirag/browser/carriers/link/copy.js";
import { encode } from "../../src/sirag/browser/notation/link.js";
import { lastTurn, play } from "../../src/sirag/browser/rules/game.js";
import { messageOf } from "../../src/sirag/browser/rules/turn.js";
import { played } from "./support.js";

export const HOME = "https://club.example/joc/";
const SITE = { home: HOME, words: () => ({ name: "", isStrict: false, graph: "" }) };

/** As `storage.js`, over a map. */
export class Storage {
  items = new Map();
  isFull = false;

  load(key) {
    return JSON.parse(this.items.get(key) ?? "null");
  }

  save(key, value) {
    if (value === null) this.items.delete(key);
    else if (this.isFull) return false;
    else this.items.set(key, JSON.stringify(value));
    return true;
  }

  keysFrom(prefix) {
    return [...this.items.keys()].filter((key) => key.startsWith(prefix));
  }
}

export class Phone {
  /** The open game. */
  seen = null;
  sentence = "";

  /** Two phones with one storage are two tabs. */
  constructor(storage = new Storage()) {
    this.storage = storage;
    this.reload();
  }

  reload() {
    this.carrier = createCarrier(this.storage, SITE);
  }

  async start(game) {
    this.seen = await this.carrier.start(game);
    return this;
  }

  #arrived(arrival) {
    if (arrival.kind === "game") [this.seen, this.sentence] = [arrival.snapshot, arrival.sentence];
    return arrival;
  }

  async tap(address) {
    return this.#arrived(await this.carrier.open(new URL(address, HOME)));
  }

  /** The link must open a game with no question about who is holding the phone. */
  async open(address) {
    assert.equal((await this.tap(address)).kind, "game");
    return this.seen;
  }

  /** Taps the link, and says who she is if she is asked. */
  async openAs(me, address) {
    const arrival = await this.tap(address);
    if (arrival.kind !== "game") this.#arrived(await (arrival.choose?.(me) ?? arrival.reclaim()));
    return this;
  }

  async join(name, address) {
    this.#arrived(await (await this.tap(address)).join(name));
    return this;
  }

  async do(command) {
    this.seen = await this.carrier.send(this.seen, command);
    return this.seen;
  }

  /** Gives the command as the screens do, with its sentence, and gives the link to send. */
  async tell(command, saying = command.kind) {
    if (command.kind === "move") saying = messageOf(lastTurn(play(this.seen.game, command.move)));
    return (await this.do({ ...command, saying })).addresses.partner;
  }

  move(move) {
    return this.tell({ kind: "move", move });
  }

  ask(index, move) {
    return this.tell({ kind: "correct", index, move });
  }

  answer(agrees) {
    return this.tell({ kind: "answer", agrees });
  }

  report(command) {
    return this.do({ ...command, forPartner: true });
  }

  get messages() {
    return this.seen.game.turns.map(messageOf);
  }
}

/** What two copies of a game must have in common once all is settled. */
export const shared = ({ game, admitted, rulings, seats, request }) => ({
  messages: game.turns.map(messageOf),
  stop: game.stop,
  admitted,
  rulings,
  seats,
  request,
});

export const NAMES = { A: "Ana", B: "Bogdan" };

/** The rulebook's game after `count` turns, as a link from a file, a server or the desk. */
export const fileLink = (count, fields) => {
  const link = { ...newLink(played(0).string, NAMES), revision: 0, floor: 0 };
  return `#${encode({ ...link, game: played(count), ...fields })}`;
};

/** Ana's phone and Bogdan's, each with the rulebook's game after `count` turns. */
export const phones = (count, fields) =>
  Promise.all(["A", "B"].map((me) => new Phone().openAs(me, fileLink(count, fields))));

/** A minute passes whenever the clock is read. */
export const letTimePass = () => {
  let now = Date.now();
  Date.now = () => (now += 60_000);
};
