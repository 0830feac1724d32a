import { readFileSync } from "node:fs";

import { start } from "../../../src/sirag/browser/rules/game.js";
import { TILES, without } from "../../../src/sirag/browser/rules/tiles.js";

export const edgesIn = (file) => new Uint32Array(new Uint8Array(readFileSync(file)).buffer);

/** The other tiles follow backwards, so that it is like no other string. */
export const gameStarting = (tiles) => start(tiles + [...without(TILES, tiles)].reverse().join(""));
