// A word at one position, held against the message: which tiles are jokers, and what are slips.

import { fit } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { turnOf } from "../rules/game.js";
import { positionName, step } from "../rules/position.js";
import { JOKER, sameTiles, without } from "../rules/tiles.js";
import { PASS } from "../rules/turn.js";
import { crossedOut } from "./clues.js";
import { drawnAsWritten, drawsThatFollow, lettersIn } from "./letters.js";
import { toneOf } from "./talk.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 * @import { Move, Player, Turn } from "../rules/turn.js"
 * @import { Clues, Place, Word } from "./clues.js"
 * @import { Score } from "./score.js"
 *
 * @typedef {object} Claim One choice among a message's clues.
 * @property {Clues} clues
 * @property {Place | null} place
 * @property {Word} word
 * @property {Score | null} score
 * @property {string} rest The message, with all of these crossed out.
 *
 * @typedef {object} Slip
 * @property {"square" | "direction" | "score" | "letters" | "number"} kind
 * @property {string} written Empty for a square that was left out.
 *
 * @typedef {object} Reading
 * @property {number} index Its place among the game's turns. An earlier one is a correction.
 * @property {Turn} turn
 * @property {Slip[]} slips
 * @property {number} proofs How many of the score and the letters were given, and are right.
 * @property {Turn | null} asWritten The turn with the wrong letters, if the string has them.
 * @property {string} talk What the move leaves unexplained of the message.
 */

/** @type {(reading: Reading, ...kinds: Slip["kind"][]) => boolean} */
export const hasSlip = ({ slips }, ...kinds) => slips.some(({ kind }) => kinds.includes(kind));

/** @param {Reading} reading */
export const isBorneOut = (reading) => reading.proofs > 0 && !hasSlip(reading, "score", "letters");

/** @param {Reading} reading Other words may stand beside a move only if it has a score or letters. */
export const isMeant = (reading) => {
  const tone = toneOf(reading.talk);
  const isInFull = reading.proofs > 0 || hasSlip(reading, "score", "letters");
  if (tone === "strange") return reading.proofs > 1;
  return tone === "chatty" ? isInFull : tone !== "doubtful";
};

/** @type {(written: Position | undefined, meant: Position | null) => Slip[]} */
const placeSlips = (written, meant) => {
  if (!meant) return [];
  if (!written) return [{ kind: "square", written: "" }];
  if (written.square !== meant.square) return [{ kind: "square", written: positionName(written) }];
  if (written.across === meant.across) return [];
  return [{ kind: "direction", written: positionName(written) }];
};

/** @type {(game: Game, player: Player, claim: Claim, move: Move) => Reading} */
const readingOf = (game, player, { clues, place, score, rest }, move) => {
  const due = turnOf(game, player, move);
  const taking = (/** @type {string} */ drawn) => turnOf(game, player, { ...move, drawn });
  const isAsWritten = (/** @type {Turn} */ one) =>
    sameTiles(lettersIn(rest, one)?.tiles ?? "-", one.kept + one.drawn);
  const turn = [due, ...drawsThatFollow(game, due).map(taking)].find(isAsWritten) ?? due;

  const letters = lettersIn(rest, turn);
  const areLettersRight = letters && sameTiles(letters.tiles, turn.kept + turn.drawn);
  const isScoreRight = score && [score.points, ...score.terms].includes(turn.score.points);
  const slips = placeSlips(place?.position, move.position);
  if (score && !isScoreRight) slips.push({ kind: "score", written: String(score.points) });
  if (letters && !areLettersRight) slips.push({ kind: "letters", written: letters.tiles });
  if (clues.number && clues.number !== turn.number) {
    slips.push({ kind: "number", written: String(clues.number) });
  }
  const drawn = letters && !areLettersRight ? drawnAsWritten(game, turn, letters.tiles) : null;
  return {
    index: game.turns.length,
    turn,
    slips,
    proofs: [isScoreRight, areLettersRight].filter(Boolean).length,
    asWritten: drawn === null ? null : taking(drawn),
    talk: crossedOut(rest, ...(letters?.spans ?? [])),
  };
};

/** @type {(game: Game, player: Player, claim: Claim) => Reading} */
export const passReading = (game, player, claim) => readingOf(game, player, claim, PASS);

/** @type {(places: number[], most: number) => number[][]} */
const choicesOf = (places, most) => {
  const longer = places.flatMap((first, at) =>
    most ? choicesOf(places.slice(at + 1), most - 1).map((others) => [first, ...others]) : [],
  );
  return [[], ...longer];
};

/**
 * Those that no other outranks. Ranks are compared by their first number, then by their second…
 * @type {<T>(ranked: {item: T, rank: number[]}[]) => T[]}
 */
export const best = (ranked) => {
  /** @type {(these: number[], those: number[]) => number} */
  const lead = (these, those) => these.map((one, at) => one - those[at]).find(Boolean) ?? 0;
  const [top] = [...ranked].sort((one, other) => lead(other.rank, one.rank));
  return ranked.filter(({ rank }) => !lead(rank, top.rank)).map(({ item }) => item);
};

/**
 * One reading, or several if nothing tells which tile is the joker. It throws an `IllegalMove`.
 * @type {(game: Game, player: Player, claim: Claim, position: Position) => Reading[]}
 */
export const readingsAt = (game, player, claim, position) => {
  const { letters: typed, marked } = claim.word;
  const letters = [...typed.toUpperCase()];
  const { placed } = fit(game.board, position, letters.join(""));
  const rack = game.racks[player];
  const jokerCount = rack.split(JOKER).length - 1;
  const missing = without([...placed.values()].join(""), rack);
  if (missing.length > jokerCount) throw new IllegalMove("MissingTiles", { missing, rack });

  const fresh = [...letters.keys()].filter((at) =>
    placed.has(step(position.square, position.across, at)),
  );
  const small = fresh.filter((at) => typed[at] !== letters[at]);
  // A keyboard explains `venit` and `Venit`; only a joker explains `VArEZ`.
  const cased = /.[A-Z]/.test(typed) ? small : [];
  const ranked = choicesOf(fresh, jokerCount).flatMap((jokers) => {
    const word = letters.map((one, at) => (jokers.includes(at) ? one.toLowerCase() : one)).join("");
    const reading = attempt(() => readingOf(game, player, claim, { position, word }));
    if (reading instanceof IllegalMove) return [];
    /** @param {number[]} places */
    const covers = (places) => places.every((at) => jokers.includes(at) || !fresh.includes(at));
    const unnamed = without(claim.clues.namedJokers, jokers.map((at) => letters[at]).join(""));
    const rank = [
      Number(covers(marked)),
      -unnamed.length,
      -reading.slips.length,
      Number(covers(cased)),
      reading.proofs,
      -jokers.length,
      Number(String(small) === String(jokers)),
    ];
    return [{ item: reading, rank }];
  });
  return best(ranked);
};
