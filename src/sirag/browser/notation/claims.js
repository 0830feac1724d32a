// What a typed message says, before anyone has checked it.
//
// Python reads whole conversations. A phone is given a message or two, and shows what it read.

import { parsePosition } from "../rules/position.js";
import { plain } from "../rules/tiles.js";

/**
 * @typedef {object} Claim
 * @property {number | null} number
 * @property {import("../rules/position.js").Position | null} position None for a pass.
 * @property {string} word In the case it was typed in.
 * @property {number[]} marked Places in the word that carry brackets or a zero.
 * @property {string} named The letters that a joker is said to be.
 * @property {number[]} scores One, or each number of a sum.
 * @property {number} line Its line in the message.
 * @property {boolean} hasTalk Whether any words stand before it, or before its score.
 * @property {string} rest What follows the score: the letters for the next turn, or talk.
 */

export const MOST_TYPED = 5000;
const STAMP = /^\s*(?:\[[^\]\n]*\]|[\d./]{6,},? [\d:]{4,}[^-\n]{0,4}-)[^:\n]*:/gm;
const NUMBER = /(?:\bt(?:ur\w{0,2})?\.? ?|^\s*(?=\d\d?[.)]\s))(\d\d?)\b/im;
const JOKER_NAMED = /\(?joker\w*\s*[=:]?\s*([a-z](?:\s*(?:,|si)\s*[a-z])?)\b\)?/gi;
// A zero may stand for row O. Each match is empty, because `4 H 4` holds two positions.
const POSITION = /\b(?=([a-o][ -]?\d\d?|\d\d?[ -]?[a-o]|0\d\d?|\d\d?0)\b)/gi;
const WORD = "((?:[a-z]0?|\\([a-z]+\\)|\\[[a-z]+\\])+)";
const WORD_AFTER = new RegExp(`^[\\s.,:;*_~"-]*${WORD}`, "i");
const WORD_BEFORE = new RegExp(`${WORD}[\\s.,:;*_~"(-]+(?:(?:la|pe|in) )?$`, "i");
const SCORE = /^[^\d+]{0,16}?(\d+(?: ?[+=] ?\d+)*)(?: ?(?:de )?(?:puncte|punct|pct|p)\b)?/i;

/** @type {(before: string, typed: string, after: string) => Pick<Claim, "word" | "marked" | "scores" | "rest" | "hasTalk">} */
const parts = (before, typed, after) => {
  let word = "";
  const marked = [];
  for (const [piece, letters] of typed.matchAll(/[([]?([a-z]+?(?=[)\]])|[a-z])[)\]0]?/gi)) {
    for (const letter of letters) {
      if (piece !== letters) marked.push(word.length);
      word += letter;
    }
  }
  const score = SCORE.exec(after);
  const scores = (score?.[1].match(/\d+/g) ?? []).map(Number);
  const rest = after.slice(score?.[0].length).replace(/total\w*\W*\d+ ?p?\b/i, "");
  const hasTalk = /[a-z]/i.test(before + (score?.[0].replace(/\d.*/, "") ?? ""));
  return { word, marked, scores, hasTalk, rest: rest.replace(/[*☺]/gu, "?") };
};

/** @type {(message: string) => Claim[]} */
const possibleClaims = (message) => {
  const number = Number(NUMBER.exec(message)?.[1]) || null;
  const jokers = [...message.matchAll(JOKER_NAMED)].flatMap(([, said]) => said.match(/\b\w\b/g));
  const text = message.replace(NUMBER, " ").replace(JOKER_NAMED, " ");
  const common = { number, named: jokers.join("").toUpperCase() };
  /** @type {Claim[]} */
  const claims = [];
  for (const { 1: typed, index } of text.matchAll(POSITION)) {
    const squeezed = typed.replace(/[ -]/, "");
    const position = parsePosition(squeezed) ?? parsePosition(squeezed.replace(/^0|0$/, "O"));
    const [before, after] = [text.slice(0, index), text.slice(index + typed.length)];
    const placed = { ...common, position, line: before.split("\n").length };
    const [next, previous] = [WORD_AFTER.exec(after), WORD_BEFORE.exec(before.slice(-40))];
    if (position && next)
      claims.push({ ...placed, ...parts(before, next[1], after.slice(next[0].length)) });
    if (position && previous)
      claims.push({
        ...placed,
        ...parts(before.slice(0, -previous[0].length), previous[1], after),
      });
  }
  const pass = /\bpas\b/i.exec(text);
  if (!pass || claims.some(({ word }) => word.toUpperCase() === "PAS" && !/pas\W*0/i.test(text))) {
    return claims;
  }
  const [before, after] = [text.slice(0, pass.index), text.slice(pass.index + 3)];
  return [{ ...common, position: null, line: 1, ...parts(before, "", after) }];
};

/**
 * For each message in the text, the claims that it may be making, the likeliest first.
 * @param {string} text
 */
export const claimsIn = (text) =>
  plain(text.slice(-MOST_TYPED))
    .replace(STAMP, "")
    .replace(/https?:\S+/g, "")
    .split(/(?=\btur\w{0,2}\.? ?\d)/i)
    .map(possibleClaims)
    .filter((claims) => claims.length);
