// The carriers that this page has, and what is asked of all of them at once.

import { link } from "../carriers/link.js";
import { practice } from "../carriers/practice.js";
import { IS_ON_A_SERVER } from "./site.js";

/**
 * @import { Arrival, Carrier } from "../carriers/carrier.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 */

/** @type {Record<string, Carrier>} By a snapshot's `carrier`. */
export const CARRIERS = { practice, link };

/** A pocket in a web space has no server, and not its code either. */
export const loadCarriers = async () => {
  if (IS_ON_A_SERVER) CARRIERS.server = (await import("../carriers/server.js")).server;
};

export const carrierOfNewGames = () => CARRIERS.server ?? link;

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
  for (const carrier of Object.values(CARRIERS)) {
    const arrival = await carrier.open(address);
    if (arrival) return arrival;
  }
  return null;
};
