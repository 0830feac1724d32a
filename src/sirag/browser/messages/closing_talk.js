// Talk after a chat's last move. No later move can show what it meant, so the child is asked.
// While the game is open, all talk that is not known to be harmless stops the reading. Once it is
// over, only talk about the game does. The board is asked before the words.

import { resultOf, totals } from "../rules/ending.js";
import { onTurn, rewound } from "../rules/game.js";
import { positionName } from "../rules/position.js";
import { without } from "../rules/tiles.js";
import { moveName } from "../rules/turn.js";
import { unknownWords } from "./placing.js";
import { seatOf } from "./replay.js";
import { isASquare, talkIn } from "./small_talk.js";
import { meaningOf } from "./turns.js";

/**
 * @import { Replay, Said, Step, Stop } from "./replay.js"
 */

/** Messages after the last move. Further on, a finished game is seldom what is spoken of. */
const NEAR = 12;
const NEAR_A_SCORE = 12;
const SHORTEST_WORD = 3;
const A_MOVE = /mutar|depuner|cuvantul|move/i;
const AGREES = /^\W*(?:da+|ok\w{0,3}|bine|bn|sigur|fie|yes)\b|👍/iu;
const ASSENTS = /^\W*da+\b/i;

/** @type {(replay: Replay, last: Step) => number[]} The last move's, the totals and the finals. */
const scoresOf = ({ game }, last) => [
  last.turn.score.points,
  ...Object.values(totals(game)),
  ...Object.values(resultOf(game)?.final ?? {}),
];

/** @type {(replay: Replay, last: Step) => Set<string>} */
const namesAndTrueFigures = (replay, last) => {
  const scores = scoresOf(replay, last);
  const figures = scores.flatMap((one) => [0, ...scores].map((other) => Math.abs(one - other)));
  const senders = replay.steps.map(({ sender }) => sender.toLowerCase()).join(" ");
  return new Set([...figures.map(String), ...(senders.match(/[a-z]{3,}/g) ?? [])]);
};

/** @type {(replay: Replay, last: Step, word: string) => boolean} `fă-l svat`. */
const fitsInItsPlace = ({ game, isWord }, { index, turn }, word) => {
  if (!turn.move.position || word === turn.move.word.toUpperCase()) return false;
  const move = `${positionName(turn.move.position)} ${word}`;
  const meaning = meaningOf(rewound(game, index), turn.player, move, isWord);
  return meaning.kind === "move" && !unknownWords(meaning.readings[0], isWord).length;
};

/** @type {(replay: Replay, last: Step, said: Said, word: string) => boolean} */
const couldPlay = (replay, last, { sender }, word) => {
  if (word.length < SHORTEST_WORD || !replay.isWord?.(word)) return false;
  if (sender === last.sender) return fitsInItsPlace(replay, last, word);
  const player = onTurn(replay.game);
  return player !== null && !without(word, replay.game.racks[player]);
};

/** @type {(replay: Replay, last: Step, said: Said) => boolean} A move, sent again or quoted. */
const isARepeat = ({ game, isWord, replaced }, last, { text }) =>
  /\d/.test(text) &&
  (replaced.some(({ turn }) => text.includes(moveName(turn.move))) ||
    meaningOf(game, last.turn.player, text, isWord).kind === "played");

/**
 * With only courtesies before it, so that it can speak of nothing but the last move.
 * @type {(said: Said, before: Said[], known: Set<string>) => boolean}
 */
const isItsSendersFirst = (said, before, known) =>
  before.every(({ sender, text }) => {
    const { isHarmless, hasATopic } = talkIn(text, false, known);
    return sender !== said.sender && isHarmless && !hasATopic;
  });

/** @type {(replay: Replay, said: Said, outcomes: string[]) => boolean} `ba eu am câștigat`. */
const hasAnotherWinner = (replay, { sender }, outcomes) => {
  const [result, seat] = [resultOf(replay.game), seatOf(replay, sender)];
  if (!result || !seat) return false;
  const decided = result.winner === seat ? "won" : "lost";
  return outcomes.some((outcome) => outcome !== (result.winner ? decided : "drew"));
};

/**
 * Straight after one's own move: `ba nu`, or strange words to which the partner agrees.
 * @type {(last: Step, talk: Said[], at: number, words: ReturnType<typeof talkIn>) => boolean}
 */
const mayBeARetraction = (last, talk, at, words) => {
  const answered = talk.findIndex(({ sender }) => sender !== last.sender);
  const answer = talk[answered]?.text ?? "";
  // To `s-a terminat`, a `da` says that it is so; an `ok` would give leave.
  const isAgreedTo = AGREES.test(answer) && !(words.isAReport && ASSENTS.test(answer));
  return (answered < 0 || at < answered) && (words.onlySaysNo || (words.isStrange && isAgreedTo));
};

/** @type {(replay: Replay, last: Step, talk: Said[], at: number) => boolean} */
const mayChangeTheGame = (replay, last, talk, at) => {
  const said = talk[at];
  const [seat, due] = [seatOf(replay, said.sender), onTurn(replay.game)];
  const isOnlooker = Boolean(said.sender) && !seat && replay.steps.every((one) => one.sender);
  const isLenient = !due || (isOnlooker && replay.steps.length > 1);
  const isOnTurn = due !== null && said.sender !== last.sender;
  const known = namesAndTrueFigures(replay, last);
  const words = talkIn(said.text, isOnTurn, known);
  if (isLenient && at >= NEAR) return A_MOVE.test(said.text) && words.questionsAMove;
  if (isARepeat(replay, last, said)) return false;

  const isAnAnswer = at > 0 && (talk[at - 1].sender !== said.sender || !said.sender);
  const answersSmallTalk = isAnAnswer && talkIn(talk[at - 1].text, false).hasATopic;
  if (!due && answersSmallTalk && /^\s*\d+\s*$/.test(said.text)) return false;
  const isNearAScore = (/** @type {number} */ number) =>
    scoresOf(replay, last).some((score) => Math.abs(number - score) <= NEAR_A_SCORE);
  if (words.points.some(isNearAScore)) return true;
  if (words.wordsToPlay.some((word) => couldPlay(replay, last, said, word))) return true;
  if (words.isHarmless || (words.isAPlainNo && isAnAnswer)) return false;
  if (!isLenient || words.isAboutTheGame) return true;

  const played = replay.steps.slice(-2).map(({ turn }) => turn.move.word.toUpperCase());
  const doubted = words.wordsToPlay.filter((word) => words.unknownWords.includes(word));
  if (doubted.some((word) => played.includes(word))) return true;
  const leans = !isOnlooker && words.leansOnWhatCameBefore;
  if (leans && isItsSendersFirst(said, talk.slice(0, at), known)) return true;
  if (hasAnotherWinner(replay, said, words.outcomes)) return true;
  return mayBeARetraction(last, talk, at, words);
};

/** @type {(replay: Replay, talk: Said[]) => Stop | null} `talk` is all since the last move. */
export const closingStop = (replay, talk) => {
  const last = replay.steps[replay.steps.length - 1];
  if (!last?.text) {
    // A table pasted with a cell on each line has squares, and no message that is a move.
    const square = talk.find(({ text }) => isASquare(text));
    return square ? { kind: "unreadable", text: square.text } : null;
  }
  const said = talk.find((_said, at) => mayChangeTheGame(replay, last, talk, at));
  return said ? { kind: "unsure", text: said.text, readings: [last] } : null;
};
