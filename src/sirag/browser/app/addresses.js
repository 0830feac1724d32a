// What the address bar holds.

import { HOME, IS_ON_A_SERVER } from "./site.js";

/** On a phone that remembers nothing, the query holds these. */
const PREFERENCES = ["language", "theme"];

/**
 * The address on this site, wherever a pasted link began. Only a server's seats have paths.
 * @param {string} address Whole, or relative to home, or a link's bare code.
 */
export const ownAddress = (address) => {
  const isCode = /^sirag\w+$/.test(address);
  const { pathname, hash } = new URL(isCode ? `#${address}` : address, HOME);
  const own = new URL(HOME);
  own.hash = hash;
  if (IS_ON_A_SERVER && !hash) own.pathname = pathname;
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (PREFERENCES.includes(name)) own.searchParams.set(name, value);
  }
  return own;
};

/** @param {string} address It becomes the newest entry of the tab's history. */
export const goTo = (address) => {
  const url = ownAddress(address);
  if (url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
};

/**
 * The entry remembers its game. So going back or reloading shows the game as it is now, and doesn't
 * take the entry's old link for one that has just come.
 * @param {import("../carriers/snapshot.js").Snapshot} snapshot
 */
export const stayAt = ({ id, addresses }) =>
  history.replaceState({ game: id }, "", ownAddress(addresses.here));

export const stayAtHome = () => history.replaceState(null, "", ownAddress(""));

/** @returns {string | undefined} */
export const gameOfThisEntry = () => history.state?.game;
