// What the phone keeps of its games on a server. A game's id is its seat's address, `/g/<token>/`.

import { keysFrom, load, save } from "../../storage.js";

/** @import { Sent } from "./snapshots.js" */

/** The snapshot as the server sent it. */
export const GAME = "sirag:server:";
/** The move that waits for a signal. */
export const OUTBOX = "sirag:outbox:";
/** What the holder has yet to tell the partner. */
export const UNTOLD = "sirag:untold:";
/** A game that the server's cookie has yet to forget too. */
export const FORGOTTEN = "sirag:forgotten:";
/** A contest's personal link, with the ids of the games that it has brought. */
export const PERSONAL = "sirag:personal:";
/** The key with which this phone asked for a seat at an invitation. */
export const KEY = "sirag:key:";

/** @type {Map<string, any>} For as long as the page is open, where storage takes nothing. */
const unsaved = new Map();

/** @type {(kind: string, id: string) => any} */
export const read = (kind, id) => unsaved.get(kind + id) ?? load(kind + id);

/** @type {(kind: string, id: string, value: unknown) => void} Null removes. */
export const write = (kind, id, value) => {
  if (save(kind + id, value) || value === null) unsaved.delete(kind + id);
  else unsaved.set(kind + id, value);
};

/** @param {string} kind */
export const idsOf = (kind) => {
  const keys = new Set([...keysFrom(kind), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(kind)).map((key) => key.slice(kind.length));
};

/** @param {string} id */
export const isUnsaved = (id) => [GAME, OUTBOX, UNTOLD].some((kind) => unsaved.has(kind + id));

/** @type {(id: string) => Sent | null} */
export const keptGame = (id) => read(GAME, id);

/** @returns {Sent[]} */
export const keptGames = () => idsOf(GAME).flatMap((id) => keptGame(id) ?? []);

/**
 * Says whether it is news.
 * @param {Sent} sent
 */
export const keep = (sent) => {
  const known = keptGame(sent.id);
  write(GAME, sent.id, sent);
  return JSON.stringify(known) !== JSON.stringify(sent);
};

/** @param {string} id */
export const drop = (id) => {
  for (const kind of [GAME, OUTBOX, UNTOLD]) write(kind, id, null);
};

/** @param {string} id */
export const tokenOf = (id) => id.split("/")[2];

/** @param {string} token */
export const idOf = (token) => `/g/${token}/`;
