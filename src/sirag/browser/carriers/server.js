// Games on a server. It keeps the ledger, and the phone keeps each game as it last saw it.

import { openPersonal, openSeat, welcome } from "./server/arrivals.js";
import { granted } from "./server/calls.js";
import { post } from "./server/network.js";
import { listeners, shown } from "./server/news.js";
import { keepRefreshing, refreshAll, refreshOne } from "./server/refreshing.js";
import { send } from "./server/sending.js";
import { drop, FORGOTTEN, keptGames, write } from "./server/shelf.js";

/**
 * @import { Carrier } from "./carrier.js"
 * @import { Seen } from "./server/snapshots.js"
 */

const ADDRESS = /^\/([gp])\/([A-Za-z0-9]{22})(?![A-Za-z0-9])/;

/** @type {Carrier} */
export const server = {
  kept: () => keptGames().map(shown),

  refresh: (id) => (id ? refreshOne(id) : refreshAll()),

  watch(listener) {
    if (!listeners.length) keepRefreshing();
    listeners.push(listener);
  },

  // Only the path is followed, so a pasted address never leads to another site.
  async open({ pathname }) {
    const [, kind, token] = ADDRESS.exec(pathname) ?? [];
    if (!token) return null;
    return kind === "g" ? openSeat(`/g/${token}/`) : openPersonal(`/p/${token}/`);
  },

  async start({ names, me, string, partnerOnPaper, lastDay }) {
    const game = { names, me, string, partnerOnPaper, lastDay };
    return welcome(granted(await post("/app/start", game)).snapshot);
  },

  send: (seen, command) => send(/** @type {Seen} */ (seen), command),

  async forget(id) {
    drop(id);
    write(FORGOTTEN, id, true);
    await refreshAll();
  },
};
