// Python's cases, and games for the tests to start from.

import { readFileSync } from "node:fs";

import { checkCode } from "../../src/sirag/browser/notation/check_code.js";
import { resultOf, totals } from "../../src/sirag/browser/rules/ending.js";
import { onTurn, play, start } from "../../src/sirag/browser/rules/game.js";
import { parsePosition } from "../../src/sirag/browser/rules/position.js";
import { messageOf } from "../../src/sirag/browser/rules/turn.js";

const json = (path) => JSON.parse(readFileSync(path, "utf-8"));
const RULEBOOK = json(new URL("../data/games/rulebook.json", import.meta.url));

export const cases = () => json(process.env.CASES);

export const moveOf = (move) =>
  move && { position: parsePosition(move[0] ?? ""), word: move[1] ?? "", drawn: move[2] ?? null };

export const MOVES = RULEBOOK.turns.map(({ position, word }) => moveOf([position, word]));
export const MESSAGES = RULEBOOK.turns.map(({ message }) => message);

export const played = (count = MOVES.length) =>
  MOVES.slice(0, count).reduce(play, start(RULEBOOK.string));

export const outcome = (game) => {
  const result = resultOf(game);
  return {
    messages: game.turns.map(messageOf),
    board: game.board,
    racks: game.racks,
    totals: totals(game),
    next: onTurn(game),
    result: result && [result.ending, result.final, result.winner],
    code: checkCode(game),
  };
};
