// Each module, as a phone gets it in English, parses to the same tree as its source.

import assert from "node:assert/strict";

import { parse } from "acorn";

import { cases } from "./support.js";

const tree = (text) =>
  JSON.stringify(parse(text, { ecmaVersion: 2021, sourceType: "module" }), (key, value) =>
    ["start", "end"].includes(key) ? undefined : typeof value === "bigint" ? String(value) : value,
  );

for (const [path, source, lean] of cases()) assert.ok(tree(source) === tree(lean), path);
