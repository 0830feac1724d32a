// Prints each script whose lean form parses otherwise than its source.

import { readFileSync } from "node:fs";
import { parse } from "acorn";

const withoutPlaces = (key, value) => {
  if (key === "start" || key === "end") return undefined;
  return typeof value === "bigint" ? String(value) : value;
};

const treeOf = (source) =>
  JSON.stringify(parse(source, { ecmaVersion: "latest", sourceType: "module" }), withoutPlaces);

for (const [path, lean] of Object.entries(JSON.parse(readFileSync(process.argv[2], "utf8")))) {
  if (treeOf(lean) !== treeOf(readFileSync(path, "utf8"))) console.log(path);
}
