// The least of a browser that the coach needs. Its modules are loaded after it, by `browser`.

import { readFileSync } from "node:fs";

import { cases } from "../support.js";

const FILES = { "words.bin": cases().listed, "words.coach.bin": cases().coachs };
export const storage = {};
export const page = { dataset: { words: "words.bin" } };
Object.setPrototypeOf(storage, {
  getItem: (key) => storage[key] ?? null,
  setItem: (key, value) => (storage[key] = value),
  removeItem: (key) => delete storage[key],
});
Object.assign(globalThis, {
  self: globalThis,
  localStorage: storage,
  location: new URL("http://127.0.0.1/"),
  document: { documentElement: { hasAttribute: () => false }, querySelector: () => page },
  addEventListener() {},
  fetch: async (address) => new Response(readFileSync(FILES[address])),
  Worker: class {
    constructor() {
      setTimeout(() => this.onerror());
    }
  },
});

export const browser = (name) => import(`../../../src/sirag/browser/${name}.js`);
