// The advisory word list: a graph that `pocket/word_graph.py` writes, fetched once play has begun.

import { inForce } from "../rules/rulings.js";
import { ALPHABET } from "../rules/tiles.js";

/**
 * @import { Doubts } from "../board/board.js"
 * @import { Link } from "../notation/link_fields.js"
 */

const CACHE = "sirag-words";
const [ENDS_WORD, IS_LAST, LETTER] = [32, 64, 31];
const MOST_WAIT = 1500;

/** @type {(edges: Uint32Array) => void} */
let arrive;
/** @type {Promise<Uint32Array>} */
const graph = new Promise((resolve) => (arrive = resolve));

/** @type {(edges: Uint32Array, word: string) => boolean} */
export const holds = (edges, word) => {
  let edge = edges[0];
  for (const letter of word) {
    let at = edge >>> 7;
    if (!at) return false;
    while (ALPHABET[(edge = edges[at++]) & LETTER] !== letter) if (edge & IS_LAST) return false;
  }
  return Boolean(edge & ENDS_WORD);
};

/** @param {string} address */
const fetched = async (address) => {
  const cache = await self.caches?.open(CACHE).catch(() => null);
  const held = await cache?.match(address);
  const response = held ?? (await fetch(address));
  if (!response.ok) throw new Error(response.statusText);
  const bytes = await response.arrayBuffer();
  if (cache && !held) {
    for (const older of await cache.keys()) await cache.delete(older);
    await cache.put(address, new Response(bytes)).catch(() => {});
  }
  return new Uint32Array(bytes);
};

/** @param {string} address */
export const fetchWords = (address) => {
  const tryLater = () => addEventListener("online", () => fetchWords(address), { once: true });
  fetched(address).then(arrive, tryLater);
};

/** @type {(words: string[], wait?: number) => ReturnType<Doubts>} */
export const unknownAmong = async (words, wait = MOST_WAIT) => {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, wait, null));
  const edges = await Promise.race([graph, tooLate]);
  return edges && words.filter((word) => !holds(edges, word));
};

/** @param {Link} link */
export const admittedIn = ({ admitted, rulings }) => [
  ...admitted,
  ...inForce(rulings).map(({ word }) => word),
];

/** @type {(link: Link) => Doubts} */
export const doubtsIn = (link) => (words) =>
  unknownAmong(words.filter((word) => !admittedIn(link).includes(word)));
