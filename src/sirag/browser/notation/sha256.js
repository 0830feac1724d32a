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

/** @type {(hash: number[], block: Int32Array) => number[]} */
const compress = (hash, block) => {
  for (let at = 16; at < 64; at++) {
    const x = block[at - 15];
    const y = block[at - 2];
    const mixed = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    block[at] = (block[at - 16] + block[at - 7] + mixed) | 0;
  }
  let [a, b, c, d, e, f, g, h] = hash;
  for (let at = 0; at < 64; at++) {
    const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const carried = h + choice + CONSTANTS[at] + block[at];
    h = g;
    g = f;
    f = e;
    e = (d + carried) | 0;
    d = c;
    c = b;
    b = a;
    a = (carried + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + hash[at]) | 0);
};

/** @type {(text: string) => number[]} The digest's 32 bytes. */
export const sha256 = (text) => {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 4, bytes.length * 8);
  const block = new Int32Array(64);
  let hash = INITIAL;
  for (let at = 0; at < padded.length; at += 64) {
    for (let index = 0; index < 16; index++) block[index] = view.getInt32(at + 4 * index);
    hash = compress(hash, block);
  }
  hash.forEach((word, at) => view.setInt32(4 * at, word));
  return Array.from(padded.subarray(0, 32));
};
