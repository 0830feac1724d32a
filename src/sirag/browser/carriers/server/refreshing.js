// Asking the server for news: of one game, of all, and by itself while a game is open.

import { get, post } from "./network.js";
import { expectNews, lose, noteSignal, tell } from "./news.js";
import { deliver } from "./outbox.js";
import * as shelf from "./shelf.js";

/** @import { Sent } from "./snapshots.js" */

/** As many as the server's cookie holds. */
const MOST_GAMES = 150;
const SECONDS_BETWEEN_POLLS = 5;
const NOT_FOUND = 404;

const deliverAll = () =>
  Promise.all(
    shelf.idsOf(shelf.OUTBOX).map(async (id) => {
      if (await deliver(id)) tell(id);
    }),
  );

/** @type {(id: string, question: string) => Promise<void>} */
const askAbout = async (id, question) => {
  await deliverAll();
  const takeInAll = expectNews();
  const reply = await get(id + question);
  noteSignal(reply);
  if (reply?.status === NOT_FOUND) lose(id);
  else if (reply?.body.snapshot) takeInAll([reply.body.snapshot]);
};

/** @param {string} id */
export const refreshOne = (id) => askAbout(id, `snapshot?stamp=${shelf.keptGame(id)?.stamp ?? ""}`);

/**
 * The server then also renews its cookie, and carries the phone's notices over to the game.
 * @param {string} id
 */
export const reopen = (id) => askAbout(id, "open");

/**
 * It brings each new round's game, until the child has forgotten all that it brought.
 * @param {string} address
 */
const refreshPersonal = async (address) => {
  /** @type {string[]} */
  const brought = shelf.read(shelf.PERSONAL, address);
  const isWanted = !brought.length || brought.some(shelf.keptGame);
  const takeInAll = expectNews();
  const reply = isWanted ? await get(`${address}games`) : null;
  if (!isWanted || reply?.status === NOT_FOUND) shelf.write(shelf.PERSONAL, address, null);
  if (reply?.status !== 200) return;
  /** @type {Sent[]} */
  const fresh = reply.body.snapshots.filter((/** @type {Sent} */ { id }) => !brought.includes(id));
  takeInAll(fresh);
  shelf.write(shelf.PERSONAL, address, [...brought, ...fresh.map(({ id }) => id)]);
};

/** @param {Sent} game */
const lastPlayed = ({ days }) => days?.waitingSince ?? 0;

export const refreshAll = async () => {
  await deliverAll();
  const newest = shelf.keptGames().sort((one, other) => lastPlayed(other) - lastPlayed(one));
  const stamps = newest.slice(0, MOST_GAMES).map(({ id, stamp }) => [shelf.tokenOf(id), stamp]);
  const forgotten = shelf.idsOf(shelf.FORGOTTEN).slice(0, MOST_GAMES);
  const holdings = { held: Object.fromEntries(stamps), forgotten: forgotten.map(shelf.tokenOf) };
  const takeInAll = expectNews();
  const reply = await post("/app/games", holdings);
  noteSignal(reply);
  if (reply?.status !== 200) return;
  takeInAll(reply.body.snapshots);
  reply.body.gone.map(shelf.idOf).forEach(lose);
  for (const id of forgotten) shelf.write(shelf.FORGOTTEN, id, null);
  await Promise.all(shelf.idsOf(shelf.PERSONAL).map(refreshPersonal));
};

let isPolling = false;

const poll = async () => {
  if (isPolling || document.hidden) return;
  isPolling = true;
  const openId = location.pathname;
  try {
    if (shelf.keptGame(openId)) await refreshOne(openId);
    else await deliverAll();
  } finally {
    isPolling = false;
  }
};

/** @param {StorageEvent} event */
const followOtherTab = ({ key }) => {
  const kind = [shelf.GAME, shelf.OUTBOX, shelf.UNTOLD].find((one) => key?.startsWith(one));
  if (key && kind) tell(key.slice(kind.length));
};

export const keepRefreshing = () => {
  setInterval(poll, SECONDS_BETWEEN_POLLS * 1000);
  addEventListener("online", poll);
  document.addEventListener("visibilitychange", poll);
  addEventListener("storage", followOtherTab);
};
