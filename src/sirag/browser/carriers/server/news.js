// Taking in what the server says, and telling the page of it.

import { isAnswered } from "./network.js";
import { drop, FORGOTTEN, GAME, idsOf, keep, keptGames, read } from "./shelf.js";
import { snapshotOf } from "./snapshots.js";
import { dropNeedlessUntold } from "./untold.js";

/**
 * @import { Reply } from "./network.js"
 * @import { Sent } from "./snapshots.js"
 */

/** @type {((id: string) => void)[]} */
export const listeners = [];
let isOffline = false;

/** @param {string} id */
export const tell = (id) => {
  for (const listener of listeners) listener(id);
};

/**
 * Says whether it is news.
 * @param {Sent} sent
 */
export const takeIn = (sent) => {
  // The answer was on its way while the child forgot the game.
  if (read(FORGOTTEN, sent.id)) return false;
  const isNews = keep(sent);
  if (isNews) dropNeedlessUntold(sent);
  return isNews;
};

/**
 * The arbiter has cancelled the game, or replaced its link.
 * @param {string} id
 */
export const lose = (id) => {
  drop(id);
  tell(id);
};

/** @param {Reply | null} reply */
export const noteSignal = (reply) => {
  const wasOffline = isOffline;
  isOffline = !isAnswered(reply);
  if (isOffline !== wasOffline) idsOf(GAME).forEach(tell);
};

/** @param {Sent} sent */
export const shown = (sent) => snapshotOf(sent, isOffline);

/**
 * Call it before asking for news, and what it gives with the answer. A game that has changed on the
 * phone in between, as by a move, is newer there than in a slow answer.
 */
export const expectNews = () => {
  const stampsNow = () => new Map(keptGames().map(({ id, stamp }) => [id, stamp]));
  const before = stampsNow();
  /** @param {Sent[]} games */
  return (games) => {
    const after = stampsNow();
    for (const game of games) {
      if (after.get(game.id) === before.get(game.id) && takeIn(game)) tell(game.id);
    }
  };
};
