// From the JSON of `web/games/snapshots.py`, and what only the phone knows, to a snapshot.

import { play, start } from "../../rules/game.js";
import { parsePosition, positionName } from "../../rules/position.js";
import { isUnsaved, OUTBOX, read, UNTOLD } from "./shelf.js";

/**
 * @import { Game, Stop } from "../../rules/game.js"
 * @import { Move, Player } from "../../rules/turn.js"
 * @import { Request, Snapshot, Trouble } from "../snapshot.js"
 * @import { Waiting } from "./outbox.js"
 *
 * @typedef {{position: string, word: string, drawn?: string | null}} SentMove
 * @typedef {{string: string, moves: SentMove[], adjustments: Record<Player, number>,
 *   stop: Stop | null}} SentGame
 * @typedef {Omit<Request, "after" | "move">
 *   & {id: number | string, after?: SentGame, move?: SentMove | null}} SentRequest
 *
 * @typedef {object} Extras
 * @property {SentGame} game
 * @property {SentRequest | null} request
 * @property {number} version It rises when the moves, scores or ending change.
 * @property {string} stamp It changes when anything does.
 * @property {string[]} aliases The tokens in the players' chat, which lead to this seat.
 *
 * @typedef {Omit<Snapshot, "game" | "request" | "untold" | "troubles"> & Extras} Sent
 * @typedef {Snapshot & {version: number, request: {id: number | string} | null}} Seen
 */

/** @type {(move: SentMove) => Move} */
const moveOf = ({ position, word, drawn }) => ({ position: parsePosition(position), word, drawn });

/** @type {(move: Move) => SentMove} */
export const moveToSend = ({ position, word, drawn }) => ({
  position: position ? positionName(position) : "",
  word,
  drawn,
});

/** @type {(game: SentGame) => Game} */
const gameOf = ({ string, moves, adjustments, stop }) => ({
  ...moves.map(moveOf).reduce(play, start(string)),
  adjustments,
  stop,
});

/** @type {(request: SentRequest, game: Game) => Request & {id: number | string}} */
const requestOf = ({ after, move, ...facts }, game) => ({
  ...facts,
  after: after ? gameOf(after) : game,
  move: move && moveOf(move),
});

/** @type {(waiting: Waiting) => Trouble} */
const troubleOf = ({ fields, refusal }) =>
  refusal
    ? { kind: "refused", move: moveOf(fields), sentence: refusal }
    : { kind: "waiting", move: moveOf(fields) };

/** @type {(sent: Sent, isOffline: boolean) => Seen} */
export const snapshotOf = (sent, isOffline) => {
  const game = gameOf(sent.game);
  /** @type {Waiting | null} */
  const waiting = read(OUTBOX, sent.id);
  /** @type {string[]} */
  const untold = read(UNTOLD, sent.id) ?? [];
  /** @type {Trouble[]} */
  const troubles = waiting ? [troubleOf(waiting)] : [];
  if (isOffline) troubles.push({ kind: "offline" });
  if (isUnsaved(sent.id)) troubles.push({ kind: "unsaved" });

  // Nothing else is sent ahead of a move that waits.
  const isHeldUp = waiting && !waiting.refusal;
  const may = isHeldUp ? [] : [...sent.may];
  if (waiting) may.push("dismiss");
  if (untold.length) may.push("told");
  return {
    ...sent,
    game,
    request: sent.request && requestOf(sent.request, game),
    untold,
    troubles,
    may,
    mayReport: isHeldUp ? [] : sent.mayReport,
  };
};
