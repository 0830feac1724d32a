// What two copies must agree on: the moves, who resigned, the rulings and the admitted words.

import { resign, resignerOf, totals } from "../../rules/ending.js";
import { onTurn } from "../../rules/game.js";
import { scoredBy } from "../../rules/rulings.js";
import { moveName } from "../../rules/turn.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Ruling } from "../../rules/rulings.js"
 * @import { Player, Turn } from "../../rules/turn.js"
 * @typedef {Pick<Link, "game" | "rulings" | "admitted">} Play
 */

/** @type {(one: Turn, other: Turn) => boolean} */
export const isSameTurn = (one, other) =>
  one.drawn === other.drawn && moveName(one.move) === moveName(other.move);

/** @type {(one: Ruling, other: Ruling) => boolean} */
const isSameRuling = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether the shorter of two lists is the beginning of the longer.
 * @type {<T>(these: T[], those: T[], isSame: (one: T, other: T) => boolean) => boolean}
 */
const agreeAsFarAsBothGo = (these, those, isSame) =>
  these.slice(0, those.length).every((one, at) => isSame(one, those[at]));

/** @type {(one: Game, other: Game) => boolean} */
export const hasSameTurns = (one, other) =>
  one.turns.length === other.turns.length && agreeAsFarAsBothGo(one.turns, other.turns, isSameTurn);

/** @type {(one: Play, other: Play) => boolean} Admitting a word changes no result. */
export const hasSameResult = (one, other) =>
  hasSameTurns(one.game, other.game) &&
  resignerOf(one.game) === resignerOf(other.game) &&
  one.rulings.length === other.rulings.length &&
  agreeAsFarAsBothGo(one.rulings, other.rulings, isSameRuling);

/** @type {(one: Play, other: Play) => boolean} */
export const isSamePlay = (one, other) =>
  hasSameResult(one, other) &&
  String([...one.admitted].sort()) === String([...other.admitted].sort());

/** @type {(words: string[], more: string[]) => string[]} */
export const withWords = (words, more) => [...new Set([...words, ...more])].sort();

/**
 * If both have resigned, each unaware of the other, the one who is behind loses.
 * @type {(one: Game, other: Game, longer: Game) => Player | null}
 */
const resignerIn = (one, other, longer) => {
  const first = resignerOf(one);
  const second = resignerOf(other);
  if (!first || !second || first === second) return first ?? second;
  const { A, B } = totals(longer);
  return B < A ? "B" : "A";
};

/**
 * All that either holds, or null if they tell a turn or a ruling differently.
 * @type {(one: Play, other: Play) => Play | null}
 */
export const united = (one, other) => {
  if (!agreeAsFarAsBothGo(one.game.turns, other.game.turns, isSameTurn)) return null;
  if (!agreeAsFarAsBothGo(one.rulings, other.rulings, isSameRuling)) return null;
  const longer = other.game.turns.length > one.game.turns.length ? other.game : one.game;
  const rulings = other.rulings.length > one.rulings.length ? other.rulings : one.rulings;
  const resigner = resignerIn(one.game, other.game, longer);
  const played = { ...longer, stop: null };
  const ended = resigner && onTurn(played) ? resign(played, resigner) : played;
  return {
    game: scoredBy(rulings, ended),
    rulings,
    admitted: withWords(one.admitted, other.admitted),
  };
};
