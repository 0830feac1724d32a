// Version 1 of the link's number: the twin of `notation/links/fields.py`.

import { resign, resignerOf } from "../rules/ending.js";
import { corrected, onTurn } from "../rules/game.js";
import { scoredBy } from "../rules/rulings.js";
import { ALPHABET } from "../rules/tiles.js";
import { byPlayer, PASS } from "../rules/turn.js";
import { among, codeGame, codePosition, times } from "./choices.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Ruling } from "../rules/rulings.js"
 * @import { Move, Player } from "../rules/turn.js"
 * @import { Coder } from "./choices.js"
 * @typedef {{asker: Player, index: number, move: Move | null}} Correction
 * @typedef {{first: number, last: number}} Absence
 * @typedef {{name: string, hasConfirmed: boolean, absence: Absence | null}} Seat
 *
 * @typedef {object} Link Its days are counted from 1 January 2020.
 * @property {Game} game As agreed.
 * @property {Player | null} sender
 * @property {Player | null} receiver
 * @property {number} revision It rises with each answer to a request; 0 has no history.
 * @property {number} reference The arbiter's own number for the game.
 * @property {number | null} firstDay
 * @property {number | null} movedOn
 * @property {number | null} lastDay
 * @property {Record<Player, Seat>} seats
 * @property {string} wordList
 * @property {boolean} asPlayed
 * @property {string[]} admitted
 * @property {Ruling[]} rulings
 * @property {Correction | null} request
 */

export const NAME_LENGTH = 60;
export const LONGEST_ABSENCE = 365;
const LETTERS = ALPHABET.toLowerCase() + ALPHABET;
const CHARACTERS = `${LETTERS} -.ăâîșțȘȚ`;
const KINDS = "keep replay zero adjust admit as_played award extend close from_sheet resume undo";

/** @param {string} text A name on one line, with nothing invisible, and the right ș and ț. */
export const tidy = (text) =>
  text
    .normalize("NFC")
    .replace(/\s/g, " ")
    .replace(/\p{C}/gu, "")
    .replace(/[şţŞŢ]/g, (letter) => "șțȘȚ"["şţŞŢ".indexOf(letter)])
    .replace(/ +/g, " ")
    .trim();

/**
 * Writes the link that it is given, or with none reads one.
 * @type {(coder: Coder, link?: Link) => Link}
 */
export const codeLink = (coder, link) => {
  /** @param {unknown} value */
  const flag = (value) => coder.oneOf(2, value ? 1 : 0) === 1;
  /** @param {Player | null} [player] */
  const seat = (player) => among(coder, /** @type {const} */ ([null, "A", "B"]), player);
  /** @type {(number?: number) => number} */
  const count = (number = 0) =>
    coder.oneOf(8, number % 8) + (flag(number >= 8) ? 8 * count(Math.floor(number / 8)) : 0);
  const signed = (number = 0) => (flag(number < 0) ? -1 : 1) * count(Math.abs(number));
  /** @param {number | null} [number] */
  const day = (number) =>
    flag(typeof number === "number") ? coder.oneOf(2 ** 16, number ?? 0) : null;
  /** @type {<T>(most: number, items: T[] | undefined, each: (item?: T) => T) => T[]} */
  const list = (most, items, each) =>
    times(coder.oneOf(most + 1, items?.length), (at) => each(items?.[at]));
  const word = (value = "", letters = ALPHABET) =>
    list(15, [...value], (letter) => among(coder, [...letters], letter)).join("");
  const character = (one = "") => {
    const place = coder.oneOf(CHARACTERS.length + 1, CHARACTERS.indexOf(one) + 1);
    return CHARACTERS[place - 1] ?? String.fromCodePoint(coder.oneOf(0x110000, one.codePointAt(0)));
  };
  const text = (value = "", most = NAME_LENGTH) =>
    tidy(list(most, [...value].slice(0, most), character).join(""));

  /** @param {Absence | null} [away] */
  const absence = (away) => {
    const first = day(away?.first);
    if (first === null) return null;
    return { first, last: first + coder.oneOf(LONGEST_ABSENCE + 1, (away?.last ?? first) - first) };
  };
  /** @type {(one?: Ruling) => Ruling} */
  const ruling = (one) => ({
    kind: among(coder, KINDS.split(" "), one?.kind),
    player: seat(one?.player),
    number: signed(one?.number),
    word: word(one?.word),
    scores: flag(one?.scores) ? times(2, (at) => signed(one?.scores?.[at])) : null,
  });
  /** @param {Move | null} [one] */
  const move = (one) =>
    flag(one?.position)
      ? { position: codePosition(coder, one?.position), word: word(one?.word, LETTERS) }
      : PASS;
  /** @param {Correction | null} [one] */
  const correction = (one) => {
    const asker = seat(one?.asker);
    return (
      asker && { asker, index: count(one?.index), move: flag(one?.move) ? move(one?.move) : null }
    );
  };

  const [sender, receiver] = [seat(link?.sender), seat(link?.receiver)];
  const resigner = seat(link && resignerOf(link.game));
  const fields = {
    revision: count(link?.revision),
    reference: coder.oneOf(2 ** 32, link?.reference),
    firstDay: day(link?.firstDay),
    movedOn: day(link?.movedOn),
    lastDay: day(link?.lastDay),
    seats: byPlayer((player) => ({
      name: text(link?.seats[player].name),
      hasConfirmed: flag(link?.seats[player].hasConfirmed),
      absence: absence(link?.seats[player].absence),
    })),
    wordList: text(link?.wordList, 80),
    asPlayed: flag(link?.asPlayed),
    admitted: list(200, link?.admitted, word),
    rulings: list(200, link?.rulings, ruling),
    request: correction(link?.request),
  };
  const played = codeGame(coder, link?.game);
  const game = scoredBy(fields.rulings, resigner ? resign(played, resigner) : played);
  const { request, seats } = fields;
  if (request && request.index >= game.turns.length) throw new RangeError();
  if (request) corrected(game, request.index, request.move);
  if (onTurn(game)) seats.A.hasConfirmed = seats.B.hasConfirmed = false;
  return { game, sender, receiver, ...fields };
};
