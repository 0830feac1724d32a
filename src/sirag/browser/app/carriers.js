// The carriers, and what is asked of all of them at once. A first move loads only those it needs.

import { keysFrom } from "../storage.js";
import { IS_ON_A_SERVER } from "./site.js";

/**
 * @import { Arrival, Carrier } from "../carriers/carrier.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @typedef {Snapshot["carrier"]} Name
 */

/**
 * @typedef {object} Kind
 * @property {string} keys How the keys of its games in the phone's storage begin.
 * @property {string} hash How the addresses that it opens begin, after the path.
 * @property {() => Promise<Carrier>} load
 */

/** @type {Record<Name, Kind>} */
const KINDS = {
  practice: {
    keys: "sirag:practice:",
    hash: "#practice",
    load: async () => (await import("../carriers/practice.js")).practice,
  },
  link: {
    keys: "sirag:game:",
    hash: "#sirag",
    load: async () => (await import("../carriers/link.js")).link,
  },
  server: {
    keys: "sirag:server:",
    hash: "",
    load: async () => (await import("../carriers/server.js")).server,
  },
};

/** @type {Name[]} A pocket in a web space has no server, and not its code either. */
const NAMES = IS_ON_A_SERVER ? ["practice", "link", "server"] : ["practice", "link"];

/** @type {Name} */
export const FOR_NEW_GAMES = IS_ON_A_SERVER ? "server" : "link";

/** @type {Record<string, Carrier>} Those that are loaded. All that have games on the phone are. */
export const CARRIERS = {};

let onNews = () => {};

/** @param {Name} name */
export const carrierNamed = async (name) => {
  const carrier = await KINDS[name].load();
  if (!CARRIERS[name]) carrier.watch(() => onNews());
  CARRIERS[name] = carrier;
  return carrier;
};

/** Another tab may have stored a first game of some kind, so it is asked again on any news. */
export const loadCarriers = () => {
  const needed = NAMES.filter(
    (name) => name === FOR_NEW_GAMES || keysFrom(KINDS[name].keys).length,
  );
  return Promise.all(needed.map(carrierNamed));
};

/** @param {() => void} listener */
export const watchAll = (listener) => {
  onNews = listener;
};

/** @returns {Snapshot[]} */
export const keptGames = () => Object.values(CARRIERS).flatMap((carrier) => carrier.kept());

/** @param {string} id */
export const keptGame = (id) => keptGames().find((snapshot) => snapshot.id === id);

export const refreshAll = () =>
  Promise.all(Object.values(CARRIERS).map((carrier) => carrier.refresh()));

/**
 * Null if it is no carrier's.
 * @type {(address: URL) => Promise<Arrival | null>}
 */
export const arrivalAt = async (address) => {
  for (const name of NAMES) {
    // A practice game that began on a server has kept its address there.
    const mayBeIts = CARRIERS[name] || address.hash.startsWith(KINDS[name].hash);
    const arrival = mayBeIts && (await (await carrierNamed(name)).open(address));
    if (arrival) return arrival;
  }
  return null;
};
