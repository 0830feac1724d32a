// The language and the theme. On a server they are cookies too, which the adults' pages follow.

import { load, save } from "../storage.js";
import { IS_ON_A_SERVER } from "./site.js";

const CHOICES = { language: ["ro", "en"], theme: ["light", "dark", "auto"] };
const A_YEAR = 365 * 24 * 60 * 60;

/** @typedef {keyof typeof CHOICES} Preference */

/** @param {Preference} name */
const inCookie = (name) => new RegExp(`(?:^|; )${name}=(\\w+)`).exec(document.cookie)?.[1];

/**
 * Says whether the phone will remember it.
 * @type {(name: Preference, value: string) => boolean}
 */
export const remember = (name, value) => {
  const isSaved = save(`sirag:${name}`, value);
  if (!IS_ON_A_SERVER) return isSaved;
  document.cookie = `${name}=${value}; path=/; max-age=${A_YEAR}; samesite=lax`;
  return inCookie(name) === value;
};

/** @type {(name: Preference) => string | undefined} */
export const preferred = (name) => {
  const inAddress = new URLSearchParams(location.search).get(name);
  const given = [inAddress, IS_ON_A_SERVER && inCookie(name), load(`sirag:${name}`)];
  return given.find((value) => CHOICES[name].includes(value));
};

/** @type {(name: Preference, value: string) => void} */
export const prefer = (name, value) => {
  const query = new URLSearchParams(location.search);
  // The address carries the choice for a phone that remembers nothing.
  if (remember(name, value)) query.delete(name);
  else query.set(name, value);
  const address = new URL(location.href);
  address.search = String(query);
  history.replaceState(history.state, "", address);
  location.reload();
};
