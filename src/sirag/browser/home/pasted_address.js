// Finding a game's address in a pasted message.

import { codesIn } from "../notation/link.js";

/** A seat, a contest's personal link, or the links of a game that an adult has set up. */
const ON_A_SERVER =
  /(https?:\/\/[^\s/@]{1,255})?\/(g|p|links)\/([A-Za-z0-9]{22}(?:\.[A-Za-z0-9]{22}){0,2})(?![A-Za-z0-9])/g;

/**
 * - `code`: a game by link. Its code is empty if the link is cut short or changed.
 * - `server`: `site` is empty if the message lost it.
 * @typedef {{kind: "code", code: string} | {kind: "server", site: string, path: string}} Pasted
 */

/**
 * The last one, since a pasted chat ends with its newest.
 * @type {(text: string) => Pasted | null}
 */
export const addressIn = (text) => {
  const address = [...text.matchAll(ON_A_SERVER)].pop();
  const code = codesIn(text.slice(address?.index)).pop();
  if (code !== undefined) return { kind: "code", code };
  if (!address) return null;
  const [, site = "", folder, tokens] = address;
  return { kind: "server", site, path: `/${folder}/${tokens}/` };
};

/** @param {string} text All of it, if it has no link. */
export const belowLastLink = (text) => text.split(/(?:\/\/|#sirag)\S*/).pop() ?? "";
