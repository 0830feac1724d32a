// The letters that a message gives for the next turn: `ROIP+ESO`, `îmi rămân ROIP, iau ESO`.

import { JOKER, RACK_SIZE, without } from "../rules/tiles.js";
import { CROSSED, spanOf } from "./clues.js";
import { isEveryday } from "./talk.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Span } from "./clues.js"
 * @typedef {Span & {typed: string, tiles: string}} Piece
 * @typedef {{tiles: string, spans: Span[]}} Letters
 */

const MOST_PIECES = 50;
const MOST_WORDS_BETWEEN = 5;
const TAKEN = /\b(?:iau|luat|trag|tras|noi|take|took|drew)\b/i;
const KEPT = /\b(?:raman|ramas\w?|pastrez|keep|left)\b/i;
const LABEL = new RegExp(String.raw`\b(?:liter\w+|letters)\b|${TAKEN.source}|${KEPT.source}`, "i");
const A_JOKER = /^(?:[?*]|[jg]oc?ker\w*)$/i;

/** @type {(text: string) => Piece[]} Those after the move's first part, or after a label. */
const piecesIn = (text) => {
  const starts = [text.indexOf(CROSSED), text.search(LABEL)].filter((start) => start >= 0);
  return [...text.matchAll(/[a-z]+|[?*]/gi)]
    .filter((match) => match.index > Math.min(...starts))
    .slice(0, MOST_PIECES)
    .map((match) => {
      const [typed] = match;
      return { ...spanOf(match), typed, tiles: A_JOKER.test(typed) ? JOKER : typed.toUpperCase() };
    });
};

/**
 * Pieces that make up just these tiles, from the first on, with only everyday words between them.
 * @type {(pieces: Piece[], tiles: string, skipped?: number) => Piece[] | null}
 */
const spelling = ([piece, ...others], tiles, skipped = 0) => {
  if (!tiles) return [];
  if (!piece) return null;
  const rest = !without(piece.tiles, tiles) && spelling(others, without(tiles, piece.tiles));
  if (rest) return [piece, ...rest];
  const maySkip = skipped < MOST_WORDS_BETWEEN && (isEveryday(piece.typed) || piece.typed === "*");
  return maySkip ? spelling(others, tiles, skipped + 1) : null;
};

/** @type {(text: string, tiles: string) => Letters | null} */
const exactly = (text, tiles) => {
  const pieces = piecesIn(text);
  for (const first of pieces.keys()) {
    const spans = tiles && spelling(pieces.slice(first, first + 3 * RACK_SIZE), tiles);
    if (spans) return { tiles, spans };
  }
  return null;
};

/** @type {(text: string, piece: Piece, rack: string) => boolean} */
const looksLikeTiles = (text, { start, end, typed, tiles }, rack) => {
  const [before, after] = [text.slice(Math.max(start - 20, 0), start), text.slice(end, end + 20)];
  if (tiles === JOKER) return rack.includes(JOKER) || /^[A-Z+]/.test(after);
  if (/\+ ?[?*]*$/.test(before) || /^[?*]* ?\+/.test(after)) return true;
  if (typed.length === 1)
    return /\b[a-z][ ,-]{1,2}$/i.test(before) || /^[ ,-]{1,2}[a-z]\b/i.test(after);
  if (isEveryday(typed) || typed.length > RACK_SIZE + 1) return false;
  const foreign = without(tiles, rack).length;
  const isMarked = typed === tiles || LABEL.test(before);
  if (isMarked) return 2 * foreign < typed.length;
  const followsTheMove = /§[\s.,]*$/.test(before);
  return followsTheMove && typed.length >= RACK_SIZE - 1 && foreign < 2;
};

/** @type {(text: string, rack: string) => Letters | null} What looks like letters, right or not. */
const roughly = (text, rack) => {
  const spans = piecesIn(text).filter((piece) => looksLikeTiles(text, piece, rack));
  const tiles = spans.map((piece) => piece.tiles).join("");
  const shared = rack.length - without(rack, tiles).length;
  const isEnough = /[a-z?*] ?\+ ?[a-z?*]/i.test(text) || (shared > 1 && 2 * shared >= rack.length);
  return tiles && isEnough ? { tiles, spans } : null;
};

/** @type {(text: string) => Letters | null} `iau SOT`, however few of them are right. */
const inCapitals = (text) => {
  const piece = piecesIn(text).find(
    ({ start, typed }) =>
      /^[A-Z]{1,7}$/.test(typed) && LABEL.test(text.slice(Math.max(start - 8, 0), start)),
  );
  return piece && /[a-z]/.test(text) ? { tiles: piece.tiles, spans: [piece] } : null;
};

/**
 * The letters as written, or null if the message gives none. One who names only the tiles taken,
 * or only those kept, is taken to be right about the others.
 * @param {string} text With the move's other parts crossed out.
 * @param {Turn} turn
 * @returns {Letters | null}
 */
export const lettersIn = (text, { kept, drawn }) => {
  const rack = kept + drawn;
  const whole = exactly(text, rack);
  if (whole) return whole;
  const [namesTaken, namesKept] = [TAKEN.test(text) || /§[\s.,]*\+/.test(text), KEPT.test(text)];
  if (namesTaken === namesKept) return roughly(text, rack);
  const [named, others] = namesTaken ? [drawn, kept] : [kept, drawn];
  const [right, written] = [exactly(text, named), roughly(text, rack)];
  if (written && written.tiles.length > named.length + 1) return written;
  if (right) return { tiles: rack, spans: right.spans };
  const wrong = roughly(text, named) ?? inCapitals(text);
  return wrong && { ...wrong, tiles: namesTaken ? others + wrong.tiles : wrong.tiles + others };
};

/** @type {(game: Game) => string} The string after the last tile that anyone took. */
const beyondSkipped = (game) => {
  let ahead = game.string.slice(2 * RACK_SIZE);
  let skipped = "";
  for (const tile of game.turns.map(({ drawn }) => drawn).join("")) {
    if (skipped.includes(tile) && !ahead.startsWith(tile)) {
      skipped = without(skipped, tile);
    } else {
      const at = ahead.indexOf(tile);
      skipped += ahead.slice(0, at);
      ahead = ahead.slice(at + 1);
    }
  }
  return ahead;
};

/**
 * Draws that are no new slip after an earlier one: past a skipped tile, or back up to seven.
 * @type {(before: Game, turn: Turn) => string[]}
 */
export const drawsThatFollow = (before, turn) => {
  if (before.turns.every(({ move }) => typeof move.drawn !== "string")) return [];
  const counts = [turn.placement?.placed.size ?? 0, RACK_SIZE - turn.kept.length];
  return [before.remaining, beyondSkipped(before)].flatMap((tiles) =>
    counts.map((count) => tiles.slice(0, count)),
  );
};

/**
 * What the player took, in the string's order, if they really hold `letters`. Null if they can't.
 * @type {(before: Game, turn: Turn, letters: string) => string | null}
 */
export const drawnAsWritten = (before, { kept }, letters) => {
  const taken = without(letters, kept);
  const isPossible = !without(kept, letters) && !without(taken, before.remaining);
  if (!isPossible || letters.length > RACK_SIZE) return null;
  let drawn = "";
  for (const tile of before.remaining) if (without(taken, drawn).includes(tile)) drawn += tile;
  return drawn;
};
