// A whole pasted chat: the string, the players, the game so far and its first slip.

import { start } from "../rules/game.js";
import { byPlayer } from "../rules/turn.js";
import { LONGEST_MESSAGE, messagesIn, MOST_PASTED } from "./chat.js";
import { closingStop } from "./closing_talk.js";
import { partsOf } from "./parts.js";
import { unknownWords } from "./placing.js";
import { afterMessage, seatOf } from "./replay.js";
import { stringsIn } from "./tile_strings.js";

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
 * @property {string[]} strings Those that the chat itself holds, the newest last.
 * @property {Step[]} steps The turns that were read from it.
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
 * A chat may hold an earlier game, a string is often resent, and an arbiter sends several at once.
 * @type {(said: Said[], given: string) => {strings: string[], games: Map<string, Said[]>}}
 */
const gamesIn = (said, given) => {
  const games = new Map([[given, /** @type {Said[]} */ ([])]]);
  const found = new Set();
  let current = [given];
  for (const { sender, text } of said) {
    const { strings, rest } = stringsIn(text);
    if (strings.length) current = [...new Set(strings)];
    for (const string of strings) {
      found.delete(string);
      found.add(string);
      if (!games.has(string)) games.set(string, []);
    }
    for (const string of current)
      games.get(string)?.push({ sender, text: rest.replace(A_NAME, "") });
  }
  return { strings: [...found], games };
};

/** @type {(replay: Replay, chat: Said[]) => {replay: Replay, stop: Stop | null}} */
const replayed = (replay, chat) => {
  let talkFrom = 0;
  for (const [at, said] of chat.entries()) {
    const next = afterMessage(replay, said, chat.slice(at + 1, at + 1 + LOOK_AHEAD), chat[at - 1]);
    if ("kind" in next) return { replay, stop: next };
    if (next !== replay) talkFrom = at + 1;
    replay = next;
  }
  return { replay, stop: closingStop(replay, chat.slice(talkFrom)) };
};

/** @type {(game: Game, isWord: IsWord) => Replay} No message stands behind its turns. */
const replayFrom = (game, isWord) => {
  const unsaid = { slips: [], proofs: 0, asWritten: null, talk: "", sender: "", text: "" };
  const steps = game.turns.map((turn, index) => ({ ...unsaid, index, turn }));
  return { game, steps, replaced: [], isWord };
};

/**
 * @param {string} pasted
 * @param {object} [knowledge]
 * @param {IsWord} [knowledge.isWord]
 * @param {string} [knowledge.string] The string, if it came apart.
 * @param {Game} [knowledge.earlier] The game as it stood where the chat begins.
 * @param {string} [knowledge.wanted] Which of the chat's own strings to read. By default the newest.
 * @returns {Chat}
 */
export const readChat = (
  pasted,
  { isWord = null, string: given = "", earlier, wanted = "" } = {},
) => {
  if (pasted.length > MOST_PASTED) return { kind: "too_long" };
  if (/^> ?>/m.test(pasted)) return { kind: "newest_first" };
  const apart = earlier?.string ?? given;
  const { strings, games } = gamesIn(messagesIn(pasted), apart);
  const string = strings.includes(wanted) ? wanted : (strings[strings.length - 1] ?? apart);
  if (!string) return { kind: "no_string" };
  const chat = (games.get(string) ?? []).flatMap(({ sender, text }) =>
    // With no senders, an empty line is all that parts two messages.
    (sender ? [text] : text.split(/\n\n+/))
      .flatMap(partsOf)
      .map((part) => ({ sender, text: part })),
  );
  const isTooLong =
    chat.length > MOST_MESSAGES || chat.some(({ text }) => text.length > LONGEST_MESSAGE);
  if (isTooLong) return { kind: "too_long" };

  const beginning = earlier?.string === string ? earlier : start(string);
  const { replay, stop } = replayed(replayFrom(beginning, isWord), chat);
  const steps = replay.steps.filter(({ text }) => text);
  return {
    kind: "game",
    game: replay.game,
    names: namesIn(replay, pasted),
    strings,
    steps,
    firstSlip: steps.find(({ slips }) => slips.some(({ kind }) => kind !== "number")) ?? null,
    unknownWords: steps.flatMap((step) =>
      unknownWords(step, isWord).map((word) => ({ index: step.index, word })),
    ),
    stop,
  };
};
