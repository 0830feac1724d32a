import assert from "node:assert/strict";
import { test } from "node:test";

import * as state from "../../src/sirag/browser/board/state.js";
import { layTyped } from "../../src/sirag/browser/board/typing.js";
import { start } from "../../src/sirag/browser/rules/game.js";
import { parsePosition } from "../../src/sirag/browser/rules/position.js";
import { messageOf, moveName } from "../../src/sirag/browser/rules/turn.js";
import { MESSAGES, played } from "./support.js";

const at = (name) => parsePosition(name).square;

/** A tap is a square's name or a tile's face. */
const tapped = (taps, scratch = state.scratchOf(played(0), "A")) => {
  for (const tap of taps.split(" ")) {
    if (tap.length > 1) state.tapSquare(scratch, at(tap));
    else
      state.tapTile(
        scratch,
        scratch.tiles.find((tile) => tile.face === tap && !state.isLaid(tile)),
      );
  }
  return scratch;
};

for (const [taps, move] of [
  ["H8 V I8 I J8 N", "8H VIN"],
  ["H8 V H9 I H10 N", "H8 VIN"],
  ["H8 V I8 I N", "8H VIN"],
  ["H8 V I N", "H8 VIN"],
  ["H8 H8 V I N", "8H VIN"],
  ["H8 H8 V I8 I J8 N", "8H VIN"],
  ["V H8 I I8 N J8", "8H VIN"],
  ["V H8 I8 I N", "8H VIN"],
  ["H8 H8 H8 V H7 I H8", "H7 VI"],
  ["H8 V T H9 I N", "H8 VIN"],
]) {
  test(`tapping ${taps} gives ${move}`, () => {
    assert.equal(moveName(state.trialOf(tapped(taps)).move), move);
  });
}

test("taking all back lets go of the chosen tile too", () => {
  const scratch = tapped("V H8 I");
  state.lay(scratch);
  assert.equal(state.trialOf(tapped("H9", scratch)), null);
});

test("the cursor steps over tiles, and ends at the edge", () => {
  const scratch = tapped("G5 G5 R I", state.scratchOf(played(1), "B"));
  assert.equal(moveName(state.trialOf(scratch).move), "5G REI");
  assert.equal(tapped("H15 V").cursor, null);
});

test("a joker waits for its letter, and typing uses it last", () => {
  const scratch = tapped("? H8", state.scratchOf(start("?AERTISNUMAROSE"), "A"));
  assert.deepEqual([scratch.joker.square, state.laidLetters(scratch).size], [at("H8"), 0]);
  for (const [square, letter] of [
    ["H8", "A"],
    ["H9", "A"],
    ["H10", "Z"],
  ])
    state.typeLetter(scratch, at(square), letter);
  assert.equal(moveName(state.trialOf(scratch).move), "H8 Aa");
});

test("looking ahead plays both sides and leaves the real board alone", () => {
  const real = state.scratchOf(played(0), "A");
  assert.equal(state.lookAhead(real), null);
  layTyped(real, "h4 venit");
  const ahead = state.lookAhead(real);
  layTyped(ahead, "g5 tiv");
  assert.equal(messageOf(state.trialOf(ahead)), MESSAGES[1]);
  assert.equal(
    state
      .lookAhead(ahead)
      .tiles.map(({ face }) => face)
      .join(""),
    "CUETMAN",
  );
  assert.deepEqual([ahead.behind, real.game.turns], [real, []]);
});

test("off turn, looking ahead starts with the partner's move", () => {
  assert.equal(state.lookAhead(state.scratchOf(played(1), "A")).player, "B");
});

test("a typed move that can't be played leaves no tile, and says why", () => {
  const scratch = tapped("V H8");
  assert.match(layTyped(scratch, "H8 ZAR"), /You don't have the letters Z, A, R/);
  assert.equal(state.trialOf(scratch), null);
});
