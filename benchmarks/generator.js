// What `generator.py` runs in Node: `node generator.js POSITIONS.jsonl GRAPH`.

import { readFileSync } from "node:fs";

import { generate } from "../src/sirag/browser/coach/engine/generator.js";
import { lexiconsOf } from "../src/sirag/browser/coach/engine/lexicon.js";

const PASSES = 15;

const [positionsFile, graphFile] = process.argv.slice(2);
const positions = readFileSync(positionsFile, "utf-8").trim().split("\n").map(JSON.parse);
const [lexicon] = lexiconsOf(new Uint32Array(new Uint8Array(readFileSync(graphFile)).buffer), 1);

let placements = 0;
let fastest = Infinity;
for (let pass = 0; pass < PASSES; pass++) {
  const before = process.cpuUsage();
  placements = 0;
  for (const { board, rack } of positions) placements += generate(lexicon, board, rack);
  const { user, system } = process.cpuUsage(before);
  fastest = Math.min(fastest, user + system);
}
console.log(JSON.stringify({ placements, microseconds: fastest / positions.length }));
