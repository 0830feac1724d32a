// From a claim to the move that was meant: which tiles are jokers, and what agrees.

import { fit } from "../rules/board.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { turnOf } from "../rules/game.js";
import { step } from "../rules/position.js";
import { JOKER, sameTiles, without } from "../rules/tiles.js";
import { moveName, PASS } from "../rules/turn.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Claim } from "./claims.js"
 *
 * @typedef {object} Reading What the claim leaves out neither agrees nor disagrees: null.
 * @property {Claim} claim
 * @property {Turn} turn
 * @property {boolean | null} scoreAgrees
 * @property {boolean | null} lettersAgree
 */

/** @type {(rest: string, rack: string) => boolean | null} */
const lettersAgree = (rest, rack) => {
  const pieces = (rest.match(/[a-z?]+/gi) ?? []).slice(0, 20);
  for (let first = 0; first < pieces.length; first++) {
    let run = "";
    for (const piece of pieces.slice(first)) {
      if (sameTiles((run += piece.toUpperCase()), rack)) return true;
    }
  }
  // A word after a move is taken for its letters only if it has most of them.
  const isClose = (piece = "") => piece.length > 3 && without(piece.toUpperCase(), rack).length < 3;
  return /[a-z?] ?\+ ?[a-z?]/i.test(rest) || pieces.some(isClose) ? false : null;
};

/** @type {(claim: Claim, turn: Turn) => Reading} */
const readingOf = (claim, turn) => ({
  claim,
  turn,
  scoreAgrees: claim.scores.length ? claim.scores.includes(turn.score.points) : null,
  lettersAgree: lettersAgree(claim.rest, turn.kept + turn.drawn),
});

/** @param {Reading} reading */
export const slips = (reading) =>
  +(reading.scoreAgrees === false) + +(reading.lettersAgree === false);

/** @type {(game: Game, player: Player, claim: Claim) => {reading: Reading, rank: number[]}[]} */
const ranked = (game, player, claim) => {
  const { position, marked, named } = claim;
  if (!position) return [{ reading: readingOf(claim, turnOf(game, player, PASS)), rank: [] }];
  const letters = [...claim.word.toUpperCase()];
  const { placed } = fit(game.board, position, letters.join(""));
  const fresh = [...letters.keys()].filter((at) =>
    placed.has(step(position.square, position.across, at)),
  );
  const rack = game.racks[player];
  const missing = without([...placed.values()].join(""), rack);
  if (missing.length > rack.split(JOKER).length - 1) {
    throw new IllegalMove("MissingTiles", { missing, rack });
  }
  const small = fresh.filter((at) => claim.word[at] !== letters[at]);
  // A keyboard explains `venit` and `Venit`; only a joker explains `VArEZ`.
  const cased = /.[A-Z]/.test(claim.word) ? small : [];
  const pairs = fresh.flatMap((one) =>
    fresh.filter((other) => other > one).map((other) => [one, other]),
  );
  return [[], ...fresh.map((one) => [one]), ...pairs].flatMap((/** @type {number[]} */ jokers) => {
    const word = letters.map((one, at) => (jokers.includes(at) ? one.toLowerCase() : one)).join("");
    const turn = attempt(() => turnOf(game, player, { position, word }));
    if (turn instanceof IllegalMove) return [];
    const reading = readingOf(claim, turn);
    /** @param {number[]} places */
    const covers = (places) => +places.every((at) => jokers.includes(at) || !fresh.includes(at));
    const rank = [
      covers(marked),
      -without(named, jokers.map((at) => letters[at]).join("")).length,
      -slips(reading),
      covers(cased),
      +(reading.lettersAgree === true),
      -jokers.length,
      +(String(small) === String(jokers)),
    ];
    return [{ reading, rank }];
  });
};

/** @type {(these: number[], those: number[]) => number} */
const lead = (these, those) => these.map((one, at) => one - those[at]).find(Boolean) ?? 0;

/**
 * The best readings of one message: several if it is ambiguous. With none, why the first claim fails.
 * @type {(game: Game, player: Player, claims: Claim[]) => Reading[] | IllegalMove}
 */
export const readings = (game, player, claims) => {
  const tried = claims.map((claim) => attempt(() => ranked(game, player, claim)));
  const all = tried.flatMap((one) => (one instanceof IllegalMove ? [] : one));
  if (!all.length && tried[0] instanceof IllegalMove) return tried[0];
  all.sort((one, other) => lead(other.rank, one.rank));
  const best = all.filter(({ rank }) => !lead(rank, all[0].rank)).map((one) => one.reading);
  return [...new Map(best.map((reading) => [moveName(reading.turn.move), reading])).values()];
};
