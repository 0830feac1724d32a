// A QR code (ISO/IEC 18004) of a link, so that the sheet's picture can be read back.
// It makes only what that needs: bytes, error correction level L, one mask, and three sizes.

/** Blocks are counted as [how many, data bytes in each]. */
const SIZES = [
  { version: 11, anchors: [6, 30, 54], checkBytes: 20, blocks: [[4, 81]] },
  {
    version: 15,
    anchors: [6, 26, 48, 70],
    checkBytes: 22,
    blocks: [
      [5, 87],
      [1, 88],
    ],
  },
  {
    version: 20,
    anchors: [6, 34, 62, 90],
    checkBytes: 28,
    blocks: [
      [3, 107],
      [5, 108],
    ],
  },
];
const [BYTE_MODE, LEVEL_L_MASK_0, PADDING] = [4, 0b01000, [0xec, 0x11]];

/** @type {(value: number, count: number) => number[]} The highest first. */
const bitsOf = (value, count) =>
  Array.from({ length: count }, (_bit, at) => (value >> (count - 1 - at)) & 1);

/** @type {(x: number, y: number) => number} In GF(256). */
const product = (x, y) =>
  bitsOf(y, 8).reduce((sum, bit) => (sum << 1) ^ ((sum >> 7) * 0x11d) ^ (bit * x), 0);

/** @type {(data: number[], count: number) => number[]} Reed and Solomon's remainder. */
const checkBytesOf = (data, count) => {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = product(root, 2)) {
    divisor = [...divisor, 0].map((term, at, terms) => term ^ product(terms[at - 1] ?? 0, root));
  }
  const rest = [...data, ...Array(count).fill(0)];
  data.forEach((_byte, at) => {
    const factor = rest[at];
    divisor.forEach((term, by) => (rest[at + by] ^= product(term, factor)));
  });
  return rest.slice(data.length);
};

/** @type {(value: number, generator: number) => number} The value, then its BCH remainder. */
const guarded = (value, generator) => {
  const degree = 31 - Math.clz32(generator);
  let rest = value << degree;
  while (rest >> degree) rest ^= generator << (Math.clz32(generator) - Math.clz32(rest));
  return (value << degree) | rest;
};

/** @type {(blocks: number[][]) => number[]} */
const interleaved = (blocks) =>
  blocks[blocks.length - 1].flatMap((_byte, at) =>
    blocks.flatMap((block) => block.slice(at, at + 1)),
  );

/** @type {(bytes: Uint8Array, lengths: number[], checkBytes: number) => number[]} */
const dataBits = (bytes, lengths, checkBytes) => {
  const bits = [
    bitsOf(BYTE_MODE, 4),
    bitsOf(bytes.length, 16),
    [...bytes].flatMap((byte) => bitsOf(byte, 8)),
    bitsOf(0, 4),
  ].flat();
  let padded = 0;
  const next = () =>
    bits.length ? parseInt(bits.splice(0, 8).join(""), 2) : PADDING[padded++ % 2];
  const blocks = lengths.map((length) => Array.from({ length }, next));
  const checks = blocks.map((block) => checkBytesOf(block, checkBytes));
  return [...interleaved(blocks), ...interleaved(checks)].flatMap((byte) => bitsOf(byte, 8));
};

/** @type {(version: number, anchors: number[]) => (boolean | null)[][]} Null where the data goes. */
const fixedPatterns = (version, anchors) => {
  const side = 4 * version + 17;
  /** @type {(boolean | null)[][]} */
  const dots = Array.from({ length: side }, () => Array(side).fill(null));
  /** @type {(row: number, column: number, rings: number[]) => void} */
  const target = (row, column, rings) =>
    dots.forEach((line, y) =>
      line.forEach((_dot, x) => {
        const ring = rings[Math.max(Math.abs(y - row), Math.abs(x - column))];
        if (ring !== undefined) line[x] = ring === 1;
      }),
    );
  for (const [row, column] of [
    [3, 3],
    [3, side - 4],
    [side - 4, 3],
  ])
    target(row, column, [1, 1, 0, 1, 0]);
  for (const row of anchors) {
    for (const column of anchors) if (dots[row][column] === null) target(row, column, [1, 0, 1]);
  }
  for (let at = 8; at < side - 8; at++) dots[6][at] = dots[at][6] = at % 2 === 0;
  const format = guarded(LEVEL_L_MASK_0, 0x537) ^ 0x5412;
  for (let at = 0; at < 15; at++) {
    const isDark = Boolean((format >> at) & 1);
    dots[at < 6 ? at : at < 8 ? at + 1 : side - 15 + at][8] = isDark;
    dots[8][at < 8 ? side - 1 - at : at === 8 ? 7 : 14 - at] = isDark;
  }
  dots[side - 8][8] = true;
  for (let at = 0; at < 18; at++) {
    const [near, far] = [Math.floor(at / 3), side - 11 + (at % 3)];
    dots[near][far] = dots[far][near] = Boolean((guarded(version, 0x1f25) >> at) & 1);
  }
  return dots;
};

/**
 * Its rows of dots, true for a dark one; none for a text of more than 858 bytes.
 * @type {(text: string) => (boolean | null)[][]}
 */
export const qrCode = (text) => {
  const bytes = new TextEncoder().encode(text);
  for (const { version, anchors, checkBytes, blocks } of SIZES) {
    const lengths = blocks.flatMap(([count, length]) => Array(count).fill(length));
    if (bytes.length + 3 > lengths.reduce((sum, length) => sum + length)) continue;
    const [dots, bits] = [fixedPatterns(version, anchors), dataBits(bytes, lengths, checkBytes)];
    // Two columns at a time, from the right, up and down in turn. Column 6 holds no data.
    for (
      let right = dots.length - 1, isUp = true;
      right > 0;
      right -= right === 8 ? 3 : 2, isUp = !isUp
    ) {
      for (const y of isUp ? [...dots.keys()].reverse() : dots.keys()) {
        for (const x of [right, right - 1]) {
          if (dots[y][x] === null) dots[y][x] = Boolean(bits.shift()) !== ((x + y) % 2 === 0);
        }
      }
    }
    return dots;
  }
  return [];
};
