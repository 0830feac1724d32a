// Asking the coach, at an address that also gives a page.

import { jsonIn, reach } from "../server/network.js";

/** @param {string} address Null with no signal, and for any answer but JSON. */
export const askFor = async (address) =>
  jsonIn(await reach(address, 10, { headers: { Accept: "application/json" }, cache: "no-store" }));
