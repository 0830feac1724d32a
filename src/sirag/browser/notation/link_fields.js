// The fields of a link's number, in order: the twin of `notation/links/fields.py`.

import { resign, resignerOf } from "../rules/ending.js";
import { corrected, onTurn } from "../rules/game.js";
import { scoredBy } from "../rules/rulings.js";
import { byPlayer, PLAYERS } from "../rules/turn.js";
import { among, codeGame } from "./choices.js";
import * as values from "./link_values.js";

export { tidy } from "./link_values.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Ruling } from "../rules/rulings.js"
 * @import { Move, Player } from "../rules/turn.js"
 * @import { Coder } from "./choices.js"
 * @import { Absence } from "./link_values.js"
 *
 * @typedef {{kind: "correction", askedAt: number, index: number, move: Move | null}} Correction
 * @typedef {{kind: "admission", askedAt: number, words: string[]}} Admission
 * @typedef {Correction | Admission} Request `askedAt` is its asker's stamp when they asked.
 * @typedef {{round: number | null, mayLookUp: boolean, sharesString: boolean}} Contest
 *
 * @typedef {object} Seat A player, as far as the link's sender has heard.
 * @property {string} name
 * @property {"no" | "yes" | "reported"} confirmation
 * @property {boolean} isOnPaper
 * @property {Absence[]} absences
 * @property {number} stamp It rises with everything that the player does on their own phone.
 * @property {Request | null} request What the player asks, until it is answered or withdrawn.
 *
 * @typedef {object} Link Its days are counted from 1 January 2020.
 * @property {Game} game As agreed.
 * @property {Player | null} sender
 * @property {Player | null} receiver
 * @property {number} revision It rises with each change to what was played; 0 has no history.
 * @property {number} floor Links of a lower revision are from before a change.
 * @property {number} reference The arbiter's own number for the game.
 * @property {number} guest Of a game that began with an invitation: who took it, as a number.
 * @property {Contest | null} contest
 * @property {number | null} firstDay
 * @property {number | null} movedOn
 * @property {number | null} lastDay
 * @property {Record<Player, Seat>} seats
 * @property {string} wordList
 * @property {boolean} asPlayed
 * @property {string[]} admitted
 * @property {Ruling[]} rulings
 */

export const NAME_LENGTH = 60;
export const MOST_ABSENCES = 15;
export const GUESTS = 2 ** 16;
export const STAMPS = 2 ** 31;
const REFERENCES = 2 ** 32;
const LIST_NAME_LENGTH = 80;
export const MOST_ITEMS = 200;
const CONFIRMATIONS = /** @type {const} */ (["no", "yes", "reported"]);
const REQUESTS = /** @type {const} */ ([null, "correction", "admission"]);

/** @type {(coder: Coder, askedAt: number, one?: Correction) => Correction} */
const codeCorrection = (coder, askedAt, one) => {
  const index = values.count(coder, one?.index);
  const move = values.replacement(coder, one?.move);
  const drawn = move && values.drawnInstead(coder, one?.move?.drawn);
  return { kind: "correction", askedAt, index, move: move && { ...move, drawn } };
};

/** @type {(coder: Coder, stamp: number, request?: Request | null) => Request | null} */
const codeRequest = (coder, stamp, request) => {
  const kind = among(coder, REQUESTS, request?.kind);
  if (!kind) return null;
  const askedAt = stamp - values.signed(coder, stamp - (request?.askedAt ?? stamp));
  if (kind === "correction") {
    return codeCorrection(coder, askedAt, request?.kind === kind ? request : undefined);
  }
  const words = request?.kind === kind ? request.words : undefined;
  return { kind, words: values.list(coder, MOST_ITEMS, words, values.word), askedAt };
};

/** @type {(coder: Coder, seat?: Seat) => Seat} */
const codeSeat = (coder, seat) => {
  const stamp = values.optional(coder, STAMPS, seat?.stamp);
  return {
    stamp,
    name: values.text(coder, NAME_LENGTH, seat?.name),
    confirmation: among(coder, CONFIRMATIONS, seat?.confirmation),
    isOnPaper: values.flag(coder, seat?.isOnPaper),
    absences: values.list(coder, MOST_ABSENCES, seat?.absences, values.absence),
    request: codeRequest(coder, stamp, seat?.request),
  };
};

/** @type {(coder: Coder, contest?: Contest | null) => Contest | null} */
const codeContest = (coder, contest) => {
  if (!values.flag(coder, contest)) return null;
  return {
    round: values.count(coder, contest?.round ?? 0) || null,
    mayLookUp: values.flag(coder, contest?.mayLookUp),
    sharesString: values.flag(coder, contest?.sharesString),
  };
};

/** @type {(coder: Coder, link?: Link) => Pick<Link, "firstDay" | "movedOn" | "lastDay">} */
const codeDays = (coder, link) => ({
  firstDay: values.day(coder, link?.firstDay),
  movedOn: values.day(coder, link?.movedOn),
  lastDay: values.day(coder, link?.lastDay),
});

/** @type {(coder: Coder, link?: Link) => Pick<Link, "wordList" | "asPlayed" | "admitted" | "rulings">} */
const codeTerms = (coder, link) => ({
  wordList: values.text(coder, LIST_NAME_LENGTH, link?.wordList),
  asPlayed: values.flag(coder, link?.asPlayed),
  admitted: values.list(coder, MOST_ITEMS, link?.admitted, values.word),
  rulings: values.list(coder, MOST_ITEMS, link?.rulings, values.ruling),
});

/**
 * Adds the game to what was read before it. It throws if the two don't go together.
 * @type {(fields: Omit<Link, "game">, played: Game, resigner: Player | null) => Link}
 */
const withGame = (fields, played, resigner) => {
  const game = scoredBy(fields.rulings, resigner ? resign(played, resigner) : played);
  for (const player of PLAYERS) {
    const seat = fields.seats[player];
    if (onTurn(game)) seat.confirmation = "no";
    if (seat.request?.kind !== "correction") continue;
    if (seat.request.index >= game.turns.length) throw new RangeError();
    corrected(game, seat.request.index, seat.request.move);
  }
  return { ...fields, game };
};

/**
 * Writes the link that it is given, or with none reads one.
 * @type {(coder: Coder, link?: Link) => Link}
 */
export const codeLink = (coder, link) => {
  const sender = values.someone(coder, link?.sender);
  const receiver = values.someone(coder, link?.receiver);
  const resigner = values.someone(coder, link && resignerOf(link.game));
  const fields = {
    sender,
    receiver,
    revision: values.count(coder, link?.revision),
    floor: values.count(coder, link?.floor),
    reference: values.optional(coder, REFERENCES, link?.reference),
    guest: values.optional(coder, GUESTS, link?.guest),
    contest: codeContest(coder, link?.contest),
    ...codeDays(coder, link),
    seats: byPlayer((player) => codeSeat(coder, link?.seats[player])),
    ...codeTerms(coder, link),
  };
  return withGame(fields, codeGame(coder, link?.game), resigner);
};

/** @type {(coder: Coder) => Seat} */
const readFirstSeat = (coder) => ({
  name: values.text(coder, NAME_LENGTH),
  confirmation: values.flag(coder, null) ? "yes" : "no",
  absences: values.flag(coder, null) ? [values.absence(coder)] : [],
  isOnPaper: false,
  stamp: 0,
  request: null,
});

/**
 * Version 1, which printed sheets and old chats still hold.
 * @type {(coder: Coder) => Link}
 */
export const readFirstVersion = (coder) => {
  const sender = values.someone(coder);
  const receiver = values.someone(coder);
  const resigner = values.someone(coder);
  const fields = {
    sender,
    receiver,
    revision: values.count(coder),
    floor: 0,
    reference: coder.oneOf(REFERENCES),
    guest: 0,
    contest: null,
    ...codeDays(coder),
    seats: byPlayer(() => readFirstSeat(coder)),
    ...codeTerms(coder),
  };
  const asker = values.someone(coder);
  if (asker) {
    const index = values.count(coder);
    const move = values.replacement(coder);
    fields.seats[asker].request = { kind: "correction", askedAt: 0, index, move };
  }
  return withGame(fields, codeGame(coder), resigner);
};
