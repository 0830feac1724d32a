import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { codesIn, decode } from "../../src/sirag/browser/notation/link.js";
import { sha256 } from "../../src/sirag/browser/notation/sha256.js";
import { fileLink } from "./phone.js";

test("a cut or changed link is damaged, and a wrapped one is whole", () => {
  const code = fileLink(9).slice(1);
  for (let at = 6; at < code.length; at++) {
    for (const harmed of [
      code.slice(0, at),
      code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1),
    ]) {
      assert.equal(decode(codesIn(`x#${harmed}`)[0]), "damaged");
    }
  }
  assert.deepEqual(codesIn(`_https://a.example/#${code.slice(0, 50)}\n> ${code.slice(50)}_. Pa`), [
    code,
  ]);
});

test("SHA-256 at every length around a block's end", () => {
  for (let length = 0; length < 140; length++) {
    const text = "ș".repeat(length % 3) + "a".repeat(length);
    assert.deepEqual(sha256(text), [...createHash("sha256").update(text).digest()]);
  }
});
