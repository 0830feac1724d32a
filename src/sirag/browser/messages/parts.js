// One message may hold several moves, as when bare lines of a chat are pasted.

import { A_PASS, BEFORE_A_TURN, cluesIn } from "./clues.js";

/** @param {string} text */
const hasAMove = (text) => {
  const { number, places } = cluesIn(text);
  return places.some(({ isFirm }) => isFirm || number) || text.search(A_PASS) >= 0;
};

/** @param {string} text `Tur 3`, with its move on the lines below. */
const isOnlyATurn = (text) => BEFORE_A_TURN.test(text) && !/[a-z]{2}/i.test(cluesIn(text).text);

/**
 * A message cut where another move begins: at a turn's number, or at a line with a position.
 * @param {string} message
 */
export const partsOf = (message) => {
  const parts = [""];
  let hasItsMove = false;
  for (const piece of message.split("\n").flatMap((line) => `${line}\n`.split(BEFORE_A_TURN))) {
    const isMove = hasAMove(piece);
    if (hasItsMove && (isMove || isOnlyATurn(piece))) {
      parts.push("");
      hasItsMove = false;
    }
    parts[parts.length - 1] += piece;
    hasItsMove ||= isMove;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
};
