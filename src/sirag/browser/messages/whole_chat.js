// A whole pasted chat: the string, the players, the game so far and its first slip.

import { start } from "../rules/game.js";
import { byPlayer } from "../rules/turn.js";
import { LONGEST_MESSAGE, messagesIn, MOST_PASTED } from "./chat.js";
import { partsOf } from "./parts.js";
import { unknownWords } from "./placing.js";
import { afterMessage, seatOf } from "./replay.js";
import { stringIn } from "./tile_strings.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { IsWord } from "./placing.js"
 * @import { Replay, Said, Step, Stop } from "./replay.js"
 *
 * @typedef {object} ChatGame
 * @property {"game"} kind
 * @property {Game} game With its slips mended, up to any stop.
 * @property {Record<Player, string>} names Empty where the chat doesn't tell.
 * @property {Step | null} firstSlip Its turn is as it should have been. A wrong number is no slip.
 * @property {{index: number, word: string}[]} unknownWords
 * @property {Stop | null} stop
 *
 * `newest_first` is a mail thread, whose quoted lines hold the older messages.
 * @typedef {ChatGame | {kind: "no_string" | "too_long" | "newest_first"}} Chat
 */

const MOST_MESSAGES = 3000;
const LOOK_AHEAD = 40;
const A_NAME = /^([AB]): ?(.{1,60})$/gm;
const A_PHONE_NUMBER = /^[+\d][\d ()-]+$/;

/** @type {(replay: Replay, pasted: string) => Record<Player, string>} */
const namesIn = (replay, pasted) =>
  byPlayer((player) => {
    const heading = [...pasted.matchAll(A_NAME)].find((match) => match[1] === player)?.[2];
    const sender =
      replay.steps.find((step) => seatOf(replay, step.sender) === player)?.sender ?? "";
    return heading?.trim() ?? (A_PHONE_NUMBER.test(sender) ? "" : sender);
  });

/**
 * From the last string that is new: a chat may hold an earlier game, and a string is often resent.
 * @type {(messages: Said[], given: string) => {string: string, messages: Said[]}}
 */
const lastGame = (messages, given) => {
  let game = { string: given, messages: /** @type {Said[]} */ ([]) };
  for (const { sender, text } of messages) {
    const found = stringIn(text);
    if (found && found.string !== game.string) game = { string: found.string, messages: [] };
    game.messages.push({ sender, text: (found?.rest ?? text).replace(A_NAME, "") });
  }
  return game;
};

/** @type {(replay: Replay, chat: Said[]) => {replay: Replay, stop: Stop | null}} */
const replayed = (replay, chat) => {
  for (const [at, said] of chat.entries()) {
    const next = afterMessage(replay, said, chat.slice(at + 1, at + 1 + LOOK_AHEAD));
    if ("kind" in next) return { replay, stop: next };
    replay = next;
  }
  return { replay, stop: null };
};

/**
 * @param {string} pasted
 * @param {{isWord?: IsWord, string?: string}} [knowledge] The string, if it came apart.
 * @returns {Chat}
 */
export const readChat = (pasted, { isWord = null, string: given = "" } = {}) => {
  if (pasted.length > MOST_PASTED) return { kind: "too_long" };
  if (/^> ?>/m.test(pasted)) return { kind: "newest_first" };
  const { string, messages } = lastGame(messagesIn(pasted), given);
  if (!string) return { kind: "no_string" };
  const chat = messages.flatMap(({ sender, text }) =>
    // With no senders, an empty line is all that parts two messages.
    (sender ? [text] : text.split(/\n\n+/))
      .flatMap(partsOf)
      .map((part) => ({ sender, text: part })),
  );
  const isTooLong =
    chat.length > MOST_MESSAGES || chat.some(({ text }) => text.length > LONGEST_MESSAGE);
  if (isTooLong) return { kind: "too_long" };

  const { replay, stop } = replayed({ game: start(string), steps: [], isWord }, chat);
  return {
    kind: "game",
    game: replay.game,
    names: namesIn(replay, pasted),
    firstSlip:
      replay.steps.find(({ slips }) => slips.some(({ kind }) => kind !== "number")) ?? null,
    unknownWords: replay.steps.flatMap((step) =>
      unknownWords(step, isWord).map((word) => ({ index: step.index, word })),
    ),
    stop,
  };
};
