// Players, what one decides (a move) and what comes of it (a turn).

import { positionName } from "./position.js";
import { tilesOf } from "./tiles.js";

/**
 * @import { Placement } from "./board.js"
 * @import { Position } from "./position.js"
 * @import { Score } from "./scoring.js"
 * @typedef {"A" | "B"} Player
 *
 * @typedef {object} Move
 * @property {Position | null} position None for a pass.
 * @property {string} word The whole word, with a joker in lower case.
 * @property {string | null} [drawn] In a game accepted as played: the tiles taken instead.
 *
 * @typedef {object} Turn
 * @property {number} number Each player counts their own turns from 1.
 * @property {Player} player
 * @property {Move} move
 * @property {Placement | null} placement
 * @property {Score} score
 * @property {number} total The sum of this player's moves so far.
 * @property {string} kept
 * @property {string} drawn
 */

/** @type {Player[]} */
export const PLAYERS = ["A", "B"];

/** @type {Move} */
export const PASS = { position: null, word: "" };

/** @type {(player: Player) => Player} */
export const partnerOf = (player) => (player === "A" ? "B" : "A");

/** @type {<T>(of: (player: Player) => T) => Record<Player, T>} */
export const byPlayer = (of) => ({ A: of("A"), B: of("B") });

/** @param {Placement | null} placement */
export const tilesUsed = (placement) => tilesOf([...(placement?.placed.values() ?? [])].join(""));

/** @param {Move} move */
export const moveName = ({ position, word }) =>
  position ? `${positionName(position)} ${word}` : "PAS";

/** @param {Turn} turn */
export const nextLetters = ({ kept, drawn }) => [kept, drawn].filter(Boolean).join("+");

/** @param {Turn} turn */
export const messageOf = (turn) =>
  `Tur ${turn.number}. ${moveName(turn.move)} ${turn.score.points}. ${nextLetters(turn)}`.trim();
