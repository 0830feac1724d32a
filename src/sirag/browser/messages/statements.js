// What a message says of the game that is no move: a resignation, a confirmation, a take-back.

import { crossedOut, spanOf } from "./clues.js";
import { hasOtherTalk, toneOf } from "./talk.js";

/**
 * @typedef {{kind: "resignation" | "take_back", isSure: boolean}
 *   | {kind: "confirmation", isSure: boolean, scores: number[]}} Statement
 */

const RESIGNS =
  /\b(?:abandon(?:ez)?|ma dau batut\w?|ma predau|cedez|ma retrag|renunt|nu mai (?:vreau sa )?joc|resign|give up)\b(?: (?:la |din |the )?(?:joc|partid|meci|game)\w*)?/i;
const CONFIRMS =
  /\b(?:confirm\w{0,2}|(?:sunt )?de acord|agreed?)\b(?: cu)?(?: scor\w*)?(?: final\w*)?/i;
const TAKES_BACK =
  /\b(?:retrag|anulez|anuleaza|iau (?:\w+ ){0,2}inapoi|razgandit|take (?:\w+ ){0,2}back)\b(?: (?:ultima )?(?:mutarea|cuvantul))?/i;
const TWO_SCORES = /\b(\d{2,4})\b\D{1,30}?\b(\d{2,4})\b/;

/** @type {(text: string, ...matches: (RegExpMatchArray | null)[]) => import("./talk.js").Tone} */
const toneAround = (text, ...matches) =>
  toneOf(crossedOut(text, ...matches.flatMap((match) => (match ? [spanOf(match)] : []))));

/**
 * Two scores with no word of agreement are a confirmation only once the game is over.
 * @type {(text: string, isOver: boolean) => Statement | null}
 */
export const statementIn = (text, isOver) => {
  const [resigns, confirms, takesBack] = [RESIGNS, CONFIRMS, TAKES_BACK].map((one) =>
    one.exec(text),
  );
  const scores = TWO_SCORES.exec(text);
  if (resigns && !isOver) {
    // Other words in its clause may say what is given up: `renunț la înghețată`.
    return { kind: "resignation", isSure: ["bare", "plain"].includes(toneAround(text, resigns)) };
  }
  if (isOver ? confirms || scores : confirms && scores) {
    const tone = toneAround(text, confirms, scores);
    const isSure = tone !== "doubtful" && (!hasOtherTalk(tone) || Boolean(scores));
    return { kind: "confirmation", isSure, scores: scores?.slice(1).map(Number) ?? [] };
  }
  return takesBack && { kind: "take_back", isSure: false };
};
