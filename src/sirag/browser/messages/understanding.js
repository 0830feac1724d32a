// What a partner on paper means by all that was pasted: one message, or a piece of a chat.

import { onTurn } from "../rules/game.js";
import { messageOf, moveName, partnerOf } from "../rules/turn.js";
import { LONGEST_MESSAGE, messagesIn, MOST_PASTED, tidied } from "./chat.js";
import { partsOf } from "./parts.js";
import { statementIn } from "./statements.js";
import { isSecondThought } from "./talk.js";
import { meaningOf } from "./turns.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Message } from "./chat.js"
 * @import { IsWord } from "./placing.js"
 * @import { Statement } from "./statements.js"
 * @import { Meaning } from "./turns.js"
 * @typedef {Meaning | Statement | {kind: "too_long"}} Understanding
 * @typedef {{text: string, meaning: Meaning}} Part
 */

/** Of a whole chat only the end can be news. */
const LAST_PARTS = 30;
const LAST_CHARACTERS = 3000;
const A_GREETING = /\b(sal|salut|buna|hei|hey|hi) ([a-z]+)\b/gi;

/** @type {(text: string, name: string) => string} In `sal ana g5 tiv` the name is no talk. */
const ungreeted = (text, name) => {
  const names = tidied(name).toLowerCase().split(" ");
  return text.replace(A_GREETING, (whole, greeting, word) =>
    names.includes(word.toLowerCase()) ? `${greeting}!` : whole,
  );
};

/**
 * A sender is the reader by her name, or by having sent a message that Sirag wrote for her.
 * @type {(messages: Message[], game: Game, reader: Player, name: string) => Message[]}
 */
const fromOthers = (messages, game, reader, name) => {
  const written = game.turns.filter(({ player }) => player === reader).map(messageOf);
  const own = messages
    .filter(({ text }) => written.some((message) => text.startsWith(message)))
    .map(({ sender }) => sender);
  const hasOneSender = messages.every(({ sender }) => sender === messages[0].sender);
  const isOwn = (/** @type {string} */ sender) =>
    sender === tidied(name) || (own.includes(sender) && !hasOneSender);
  return messages.map((message) => {
    if (!(message.sender && isOwn(message.sender))) return message;
    return { ...message, text: written.find((one) => message.text.includes(one)) ?? "" };
  });
};

/** @type {(parts: Part[]) => Part[]} Above a move that is on the board, only a word can be news. */
const news = (parts) => {
  const lastPlayed = parts.map(({ meaning }) => meaning.kind).lastIndexOf("played");
  return parts.filter(
    ({ meaning }, at) =>
      at >= lastPlayed ||
      (meaning.kind === "move" &&
        !meaning.doubt &&
        meaning.readings[0].turn.placement &&
        !meaning.readings[0].slips.length),
  );
};

/** @type {(parts: Part[], game: Game) => Statement | null} The last one. */
const lastStatement = (parts, game) => {
  const texts = parts.map(({ text }) => text).reverse();
  const at = texts.findIndex((text) => statementIn(text, !onTurn(game)));
  const statement = at < 0 ? null : statementIn(texts[at], !onTurn(game));
  return statement && texts.slice(0, at).some(isSecondThought)
    ? { ...statement, isSure: false }
    : statement;
};

/** @type {(parts: Part[]) => Meaning | null} */
const theMove = (parts) => {
  const moves = parts.flatMap(({ meaning }, at) =>
    meaning.kind === "move" ? [{ ...meaning, at }] : [],
  );
  const last = moves[moves.length - 1];
  if (!last) return null;
  // Of a move that is sent twice the later stands, since it may mend a score.
  const latestFirst = moves.reverse().flatMap(({ readings }) => readings);
  const names = latestFirst.map(({ index, turn }) => `${index} ${moveName(turn.move)}`);
  const readings = latestFirst.filter((_reading, at) => names.indexOf(names[at]) === at);
  if (readings.length > last.readings.length) return { kind: "move", readings, doubt: "several" };
  const isTakenBack = parts
    .slice(last.at + 1)
    .some(
      ({ text, meaning }) =>
        meaning.kind === "illegal" || (meaning.kind !== "played" && isSecondThought(text)),
    );
  return { kind: "move", readings, doubt: last.doubt ?? (isTakenBack ? "talk" : null) };
};

/**
 * @param {Game} game
 * @param {Player} partner Who sent it.
 * @param {string} pasted
 * @param {{isWord?: IsWord, ownName?: string}} [knowledge]
 * @returns {Understanding}
 */
export const understand = (game, partner, pasted, { isWord = null, ownName = "" } = {}) => {
  if (pasted.length > MOST_PASTED) return { kind: "too_long" };
  const messages = fromOthers(messagesIn(pasted), game, partnerOf(partner), ownName);
  const texts = messages
    .slice(-LAST_PARTS)
    .flatMap(({ text }) => partsOf(ungreeted(text.slice(-LAST_CHARACTERS), ownName)))
    .slice(-LAST_PARTS);
  if (texts.some((text) => text.length > LONGEST_MESSAGE)) return { kind: "too_long" };
  const own = game.turns.filter(({ player }) => player !== partner).map(messageOf);
  const parts = news(
    texts.map((text) => ({
      text,
      meaning: own.includes(text) ? { kind: "played" } : meaningOf(game, partner, text, isWord),
    })),
  );
  const problem = parts
    .map(({ meaning }) => meaning)
    .find(({ kind }) => ["illegal", "missing", "unreadable"].includes(kind));
  // The last move and the confirmation may come together, but a move's numbers are no final scores.
  const talk = parts.filter(
    ({ text, meaning }) => meaning.kind === "nothing" || /confirm|retrag|anul/i.test(text),
  );
  const isPlayed = parts.some(({ meaning }) => meaning.kind === "played");
  return (
    theMove(parts) ??
    problem ??
    lastStatement(talk, game) ??
    (isPlayed ? { kind: "played" } : { kind: "nothing" })
  );
};
