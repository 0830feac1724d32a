// The word graphs that the phone keeps. Each is fetched when first wanted, and then needs no signal.

/** @import { WordList } from "../carriers/snapshot.js" */

const CACHE = "sirag-words";
const MOST_KEPT = 8;

/** @type {Map<string, Promise<Uint32Array | null>>} */
const graphs = new Map();

/** @type {(cache: Cache, address: string, bytes: ArrayBuffer) => Promise<void>} */
const keep = async (cache, address, bytes) => {
  await cache.put(address, new Response(bytes));
  const oldestFirst = await cache.keys();
  for (const request of oldestFirst.slice(0, -MOST_KEPT)) await cache.delete(request);
};

/** @param {string} address */
const fetchGraph = async (address) => {
  // A page that came over plain HTTP has no caches, and a private window may refuse them.
  const cache = await self.caches?.open(CACHE).catch(() => null);
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address));
  // A Wi-Fi's sign-in page answers every address, and must not be kept as a word list.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`No word graph at ${address}`);
  const bytes = await response.arrayBuffer();
  const edges = new Uint32Array(bytes);
  if (cache && !kept) await keep(cache, address, bytes).catch(() => {});
  return edges;
};

/**
 * Null if it can't be had now. It is then tried again at the next call, and when a signal comes.
 * @type {(address: string) => Promise<Uint32Array | null>}
 */
export const graphAt = (address) => {
  const tryLater = () => {
    graphs.delete(address);
    addEventListener("online", () => graphAt(address), { once: true });
    return null;
  };
  const graph = graphs.get(address) ?? fetchGraph(address).catch(tryLater);
  graphs.set(address, graph);
  return graph;
};

/**
 * The coach's words for a list, which `pocket/word_files.py` puts beside its graph.
 * @param {WordList} list
 */
export const coachsGraph = ({ graph }) => graphAt(graph.replace(/\.bin$/, ".coach.bin"));

/**
 * Fetches both of a list's files ahead of a day with no signal, the one for moves first.
 * @param {WordList} list
 */
export const stockUp = (list) => graphAt(list.graph).then(() => coachsGraph(list));

/**
 * The list that came with the page. Games by link, practice and the puzzle use it.
 * @returns {WordList}
 */
export const pageWords = () => {
  const page = /** @type {HTMLElement} */ (document.querySelector("[data-words]"));
  const { words = "", wordsName = "" } = page.dataset;
  return { name: wordsName, isStrict: Boolean(wordsName), graph: words };
};
