// What an address of this server opens.

import { _ } from "../../language.js";
import { granted } from "./calls.js";
import { get, isAnswered, post } from "./network.js";
import { noteSignal, shown, takeIn } from "./news.js";
import { deliver } from "./outbox.js";
import { reopen } from "./refreshing.js";
import * as shelf from "./shelf.js";

/**
 * @import { Arrival } from "../carrier.js"
 * @import { Snapshot } from "../snapshot.js"
 * @import { Reply } from "./network.js"
 * @import { Sent } from "./snapshots.js"
 */

/**
 * The child has asked for this game, even if she once forgot it.
 * @param {Sent} sent
 */
export const welcome = (sent) => {
  shelf.write(shelf.FORGOTTEN, sent.id, null);
  takeIn(sent);
  return shown(sent);
};

/**
 * It is kept, so that asking again after a lost answer gives the same seat.
 * @param {string} invitation
 */
const keyFor = (invitation) => {
  const key =
    shelf.read(shelf.KEY, invitation) ?? crypto.getRandomValues(new Uint8Array(20)).join();
  shelf.write(shelf.KEY, invitation, key);
  return key;
};

/**
 * The phone's own seats at the game to which a token from a chat leads, an awaited one first.
 * @param {string} id
 */
const seatsLedToBy = (id) => {
  const own = shelf.keptGames().filter((game) => game.aliases.includes(shelf.tokenOf(id)));
  const awaited = own.filter(({ me, awaited }) => me && awaited.includes(me));
  return [...awaited, ...own];
};

/** @type {(sent: Sent) => Arrival} */
const gameArrival = (sent) => ({ kind: "game", snapshot: welcome(sent), sentence: "" });

/** @type {(id: string, body: any) => Arrival} */
const arrivalOf = (id, { kind, snapshot, inviter, guest }) => {
  /** @type {(action: string, facts?: object) => Promise<Arrival>} */
  const ask = async (action, facts) =>
    arrivalOf(id, granted(await post(id + action, { ...facts, key: keyFor(id) })));
  const reclaim = async () => {
    const own = shelf.keptGames().find((game) => game.addresses.invitation.endsWith(id));
    return own ? gameArrival(own) : ask("reclaim");
  };
  switch (kind) {
    case "game":
      // The key would give the seat again to whoever has this phone, even once it is forgotten.
      if (snapshot.me) shelf.write(shelf.KEY, id, null);
      return gameArrival(snapshot);
    case "invitation":
      return { kind, inviter, reclaim, join: (name) => ask("join", { name }) };
    case "taken":
      return { kind, inviter, guest, reclaim };
    default:
      // An arbiter has a page of the server's own. On a slow line the worker gives the app instead,
      // unless the query tells it not to.
      if (!location.search.includes("arbiter")) location.assign(`${id}?arbiter`);
      return { kind: "problem", sentence: _("This link is the arbiter's.") };
  }
};

/** @type {(reply: Reply | null) => Arrival} */
const problemOf = (reply) => ({
  kind: "problem",
  sentence: reply?.body.detail ?? _("This needs a signal. Try again when you have one."),
});

/** @type {(id: string) => Promise<Arrival>} */
export const openSeat = async (id) => {
  const kept = seatsLedToBy(id)[0] ?? shelf.keptGame(id);
  if (kept) {
    reopen(kept.id);
    return gameArrival(kept);
  }
  await deliver(id);
  const reply = await get(`${id}open`);
  noteSignal(reply);
  return reply?.status === 200 ? afterAsking(id, reply.body) : problemOf(reply);
};

/**
 * A phone that has asked to join may be the guest who has taken the invitation.
 * @type {(id: string, body: any) => Promise<Arrival>}
 */
const afterAsking = async (id, body) => {
  const key = body.kind === "taken" && shelf.read(shelf.KEY, id);
  const again = key && (await post(`${id}join`, { name: body.guest, key }));
  return arrivalOf(id, again?.status === 200 ? again.body : body);
};

/** @type {(address: string) => Promise<Arrival>} */
export const openPersonal = async (address) => {
  const reply = await get(`${address}games`);
  noteSignal(reply);
  if (reply?.status === 200) {
    /** @type {Snapshot[]} */
    const snapshots = reply.body.snapshots.map(welcome);
    shelf.write(
      shelf.PERSONAL,
      address,
      snapshots.map(({ id }) => id),
    );
    return { ...reply.body, kind: "games", snapshots };
  }
  /** @type {string[] | null} */
  const brought = shelf.read(shelf.PERSONAL, address);
  if (isAnswered(reply) || !brought) return problemOf(reply);
  const kept = shelf.keptGames().filter(({ id }) => brought.includes(id));
  return { kind: "games", snapshots: kept.map(shown) };
};
