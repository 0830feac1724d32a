// Drawing lots.

/** @typedef {() => number} Random From 0 up to 1, like `Math.random`. */

/**
 * The same numbers on every phone. This is Tommy Ettinger's Mulberry32.
 * @type {(seed: number) => Random}
 */
export const seeded = (seed) => () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};

/** @type {(least: number, most: number, random: Random) => number} */
export const between = (least, most, random) => least + (most - least) * random();

/** @type {<T>(items: T[], random: Random) => T} */
export const oneOf = (items, random) => items[Math.floor(random() * items.length)];

/**
 * In the order drawn.
 * @type {<T>(count: number, items: T[], random: Random) => T[]}
 */
export const someOf = (count, items, random) => {
  const left = [...items];
  const draw = () => left.splice(Math.floor(random() * left.length), 1)[0];
  return Array.from({ length: Math.min(count, items.length) }, draw);
};
