// From the JSON of `web/games/snapshots.py`, and what only the phone knows, to a snapshot.

import { gameOf, moveOf } from "../../game_json.js";
import { isUnsaved, OUTBOX, read, UNTOLD } from "./shelf.js";

/**
 * @import { GameJson, MoveJson } from "../../game_json.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Request, Snapshot, Trouble } from "../snapshot.js"
 * @import { Waiting } from "./outbox.js"
 *
 * @typedef {Omit<Request, "after" | "move">
 *   & {id: number | string, after?: GameJson, move?: MoveJson | null}} SentRequest
 *
 * @typedef {object} Extras
 * @property {GameJson} game
 * @property {SentRequest | null} request
 * @property {number} version It rises when the moves, scores or ending change.
 * @property {string} stamp It changes when anything does.
 * @property {string[]} aliases The tokens in the players' chat, which lead to this seat.
 *
 * @typedef {Omit<Snapshot, "game" | "request" | "untold" | "troubles"> & Extras} Sent
 * @typedef {Snapshot & {version: number, request: {id: number | string} | null}} Seen
 */

/** @type {Map<string, {stamp: string, game: Game}>} Home draws all of a phone's games, often. */
const replays = new Map();

/** @param {Sent} sent */
const replayed = ({ id, stamp, game }) => {
  const known = replays.get(id);
  const replay = known?.stamp === stamp ? known : { stamp, game: gameOf(game) };
  replays.set(id, replay);
  return replay.game;
};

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
  const game = replayed(sent);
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
