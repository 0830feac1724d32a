// The advisory word list: a graph that `pocket/word_graph.py` writes, fetched once play has begun.

import { inForce } from "../rules/rulings.js";
import { ALPHABET } from "../rules/tiles.js";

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

/** @type {(link: import("../notation/link_fields.js").Link) => import("../board/board.js").Doubts} */
export const doubtsIn = (link) => async (words) => {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, MOST_WAIT, null));
  const edges = await Promise.race([graph, tooLate]);
  const admitted = [...link.admitted, ...inForce(link.rulings).map(({ word }) => word)];
  return edges && words.filter((word) => !admitted.includes(word) && !holds(edges, word));
};
