// SHA-256, as in FIPS 180-4. The browser's own is missing from pages served without HTTPS.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, by: number) => number} */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** @type {(hash: number[], block: number[]) => number[]} */
const compress = (hash, block) => {
  for (let at = 16; at < 64; at++) {
    const [x, y] = [block[at - 15], block[at - 2]];
    const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    block[at] = (block[at - 16] + block[at - 7] + mixed) | 0;
  }
  const last = block.reduce(([a, b, c, d, e, f, g, h], word, at) => {
    const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const carried = h + choice + CONSTANTS[at] + word;
    return [(carried + majority) | 0, a, b, c, (d + carried) | 0, e, f, g];
  }, hash);
  return hash.map((word, at) => (word + last[at]) | 0);
};

/** @type {(text: string) => number[]} The digest's 32 bytes. */
export const sha256 = (text) => {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  view.setUint32(padded.length - 4, bytes.length * 8);
  let hash = INITIAL;
  for (let at = 0; at < padded.length; at += 64) {
    const block = Array.from({ length: 16 }, (_word, index) => view.getInt32(at + 4 * index));
    hash = compress(hash, block);
  }
  return hash.flatMap((word) => [24, 16, 8, 0].map((by) => (word >>> by) & 255));
};
