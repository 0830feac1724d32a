import { resultOf, scoresOf } from "../rules/ending.js";
import { messageOf } from "../rules/turn.js";
import { sha256 } from "./sha256.js";

/**
 * Six digits that two copies share only if their string, turns and result are the same.
 * @param {import("../rules/game.js").Game} game
 */
export const checkCode = (game) => {
  const { A, B } = scoresOf(game);
  const facts = [game.string, ...game.turns.map(messageOf), A, B, resultOf(game)?.winner ?? "None"];
  const number = sha256(facts.join("\n")).reduce((rest, byte) => (rest * 256 + byte) % 1e6, 0);
  const digits = String(number).padStart(6, "0");
  return `${digits.slice(0, 3)} ${digits.slice(3)}`;
};
