// Which turn one message is about: the next, one that is on the board, or one that it corrects.

import { IllegalMove } from "../rules/errors.js";
import { onTurn, rewound } from "../rules/game.js";
import { moveName } from "../rules/turn.js";
import { cluesIn, crossedOut } from "./clues.js";
import { mentionsIn } from "./mentions.js";
import { hasSlip, isBorneOut, isMeant } from "./readings.js";
import { hasOtherTalk, toneOf } from "./talk.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Mention } from "./mentions.js"
 * @import { IsWord } from "./placing.js"
 * @import { Reading } from "./readings.js"
 *
 * Why a move may not be written without the child's own choice.
 * - `talk`: the words around it may deny it or take it back.
 * - `several`: there are other moves, places or jokers that would do.
 * - `place`: the position is a guess.
 * - `turn`: it fits as a correction, but doesn't say that it is one.
 * @typedef {"talk" | "several" | "place" | "turn"} Doubt
 *
 * @typedef {{kind: "move", readings: Reading[], doubt: Doubt | null}
 *   | {kind: "illegal", error: IllegalMove}
 *   | {kind: "missing", player: Player, number: number}
 *   | {kind: "unreadable"} | {kind: "played"} | {kind: "nothing"}} Meaning
 */

/** @type {(mention: Mention) => Reading[]} */
const readingsOf = ({ outcome }) =>
  outcome === "played" || outcome instanceof IllegalMove ? [] : outcome.readings;

/** @type {(mention: Mention, others: Mention[]) => Meaning} */
const moveOf = (mention, others) => {
  const { outcome } = mention;
  const rivals = others.filter((other) => other !== mention && other.outcome !== "played");
  const readings = [mention, ...rivals].flatMap(readingsOf);
  if (!isMeant(readings[0]) && !rivals.length) return { kind: "move", readings, doubt: "talk" };
  if (readings.length > 1 || rivals.length) return { kind: "move", readings, doubt: "several" };
  const isGuess = typeof outcome === "object" && "isGuess" in outcome && outcome.isGuess;
  const guess = readings[0].turn.placement ? "place" : "talk";
  return { kind: "move", readings, doubt: isGuess ? guess : null };
};

/** @type {(game: Game, player: Player, text: string, isWord: IsWord) => Meaning} */
const meaningAt = (game, player, text, isWord) => {
  const mentions = mentionsIn(game, player, text, isWord);
  const fresh = mentions.find(({ outcome }) => outcome !== "played");
  if (fresh && !(fresh.outcome instanceof IllegalMove)) return moveOf(fresh, mentions);
  if (fresh?.outcome instanceof IllegalMove) {
    const { place, score, rest } = fresh.claim;
    const tone = toneOf(rest.replace(/[a-z?* ]{0,14}\+[a-z?*]{1,7}/i, ""));
    const isMove =
      tone !== "doubtful" && (!hasOtherTalk(tone) || score || fresh.claim.clues.number);
    if (isMove) return place ? { kind: "illegal", error: fresh.outcome } : { kind: "unreadable" };
  }
  if (mentions.some(({ outcome }) => outcome === "played")) return { kind: "played" };
  return lacksItsWord(text) ? { kind: "unreadable" } : { kind: "nothing" };
};

/** @param {string} text `Tur 4. D8 42`. */
const lacksItsWord = (text) => {
  const { places, number, text: rest } = cluesIn(text);
  const place = places.find(({ isFirm }) => isFirm);
  return Boolean(place && (number || /^\W*\d+[^a-z]*$/.test(crossedOut(rest, place))));
};

/** @type {(meaning: Meaning) => Reading | null} */
const firstOf = (meaning) => (meaning.kind === "move" ? meaning.readings[0] : null);

/** @param {Reading | null} reading How badly it fits, whatever the turn's number. */
const misfit = (reading) =>
  reading
    ? reading.slips.filter(({ kind }) => kind !== "number").length - reading.proofs
    : Infinity;

/** @type {(game: Game) => Meaning} */
const missingTurn = (game) => {
  const player = onTurn(game);
  if (!player) return { kind: "illegal", error: new IllegalMove("GameOver") };
  return { kind: "missing", player, number: Math.floor(game.turns.length / 2) + 1 };
};

/**
 * A number from the future is only a slip if the move fits now, where it says and with its letters.
 * @type {(game: Game, player: Player, now: Meaning) => Meaning}
 */
const fromTheFuture = (game, player, now) => {
  if (now.kind === "nothing" || now.kind === "played") return now;
  const reading = onTurn(game) === player && firstOf(now);
  const fitsNow =
    reading &&
    !hasSlip(reading, "letters") &&
    (!hasSlip(reading, "square", "direction") || reading.proofs > 1) &&
    (reading.turn.placement || reading.proofs > 0);
  return fitsNow ? now : missingTurn(game);
};

/** @type {(game: Game, then: Meaning) => boolean} It is sent again, perhaps with its old slip. */
const repeats = (game, then) =>
  then.kind === "move" &&
  then.readings.some(({ index, turn }) => moveName(turn.move) === moveName(game.turns[index].move));

/** @type {(game: Game, player: Player, text: string, isWord: IsWord) => Meaning} */
export const meaningOf = (game, player, text, isWord) => {
  const { number } = cluesIn(text);
  const said = number && 2 * (number - 1) + Number(player === "B");
  const isDue = onTurn(game) === player;
  const now = meaningAt(game, player, text, isWord);
  if (said !== null && said > game.turns.length) return fromTheFuture(game, player, now);
  if (said === game.turns.length) return isDue ? now : fromTheFuture(game, player, now);

  const earlier = said ?? game.turns.map((turn) => turn.player).lastIndexOf(player);
  if (earlier < 0) return isDue ? now : fromTheFuture(game, player, now);
  const then = meaningAt(rewound(game, earlier), player, text, isWord);
  const [next, correction] = [isDue ? firstOf(now) : null, firstOf(then)];
  // A word extended, or a second pass, fits both turns. With no number it is the next.
  const isNext =
    said === null ? misfit(next) <= misfit(correction) : misfit(next) < misfit(correction);
  if (next && isNext) return now;
  if (repeats(game, then)) return { kind: "played" };
  if (now.kind === "played" && !(correction && isBorneOut(correction))) return now;
  if (said !== null || !isDue) {
    if (next && then.kind === "move" && misfit(next) === misfit(correction)) {
      return { kind: "move", readings: [next, ...then.readings], doubt: "several" };
    }
    const isOutOfTurn = said === null && then.kind !== "move" && now.kind === "move";
    return isOutOfTurn ? missingTurn(game) : then;
  }
  // The partner is on turn, and names no turn: only a move that is right as a correction is one.
  if (then.kind === "move" && correction && !correction.slips.length) {
    const readings = [...then.readings, ...(next ? [next] : [])];
    return { ...then, readings, doubt: then.doubt ?? "turn" };
  }
  return now;
};
