// The project's own ESLint settings must refuse what the oldest browsers lack, and no more.

import assert from "node:assert/strict";
import test from "node:test";

import { ESLint } from "eslint";

const STYLESHEET = "src/sirag/browser/styles/example.css";
const ADULTS_STYLESHEET = "src/sirag/web/static/example.css";
const SCRIPT = "src/sirag/browser/example.js";

// A file, its text, and the feature that is refused, if any.
const CASES = [
  [SCRIPT, 'document.querySelector(":focus-visible");', ":focus-visible"],
  [SCRIPT, "document.body.closest(`li:has([value=${document.title}])`);", ":has"],
  [SCRIPT, 'export const OPEN = "dialog:modal, .panel";', ":modal"],
  [SCRIPT, 'document.body.matches("li:nth-child(2 of .tile)");', "of"],
  [SCRIPT, 'document.querySelector(":is(a, button):not([inert] *)");'],
  [SCRIPT, 'export const TEXT = "Your turn: move!";'],
  [STYLESHEET, "a:has(b) { color: red }", ":has"],
  [ADULTS_STYLESHEET, "a:has(b) { color: red }"],
  [ADULTS_STYLESHEET, "a:has(b), i { color: red }", ":has"],
  [STYLESHEET, "a:focus-visible, a:hover { color: red }", ":focus-visible"],
  [STYLESHEET, "a { aspect-ratio: 1 }", "aspect-ratio"],
  [STYLESHEET, "@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }"],
  [STYLESHEET, "@supports not (aspect-ratio: 1) { a { height: 1dvh } }", "dvh"],
  [STYLESHEET, "a { overflow: clip }", "overflow: clip"],
  [STYLESHEET, "a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  [STYLESHEET, "a { height: 100dvh }", "dvh"],
  [STYLESHEET, "a { height: 100vh; height: 100dvh }"],
  [STYLESHEET, "a { height: 100dvh; height: 100vh }", "dvh"],
  [STYLESHEET, "a { height: 100vh; height: calc(100dvh - var(--bar)) }", "dvh"],
  [STYLESHEET, "a { --tall: 100vh; --tall: 100dvh }", "dvh"],
  [STYLESHEET, "a { user-select: none }", "user-select"],
  [STYLESHEET, "a { -webkit-user-select: none; user-select: none }"],
  [STYLESHEET, "@layer base { a { color: red } }", "@layer"],
  [STYLESHEET, "@media (width < 40rem) { a { color: red } }", "A range in a query"],
  [STYLESHEET, "a { & b { color: red } }", "Nesting"],
  [STYLESHEET, "a { .b { color: red } }", "Nesting"],
];

const eslint = new ESLint();

for (const [filePath, text, refused] of CASES) {
  test(text, async () => {
    const [{ messages }] = await eslint.lintText(text, { filePath });
    assert.equal(messages[0]?.message.split(" is missing from ")[0], refused);
  });
}
