// A chat's messages, played one by one. The game stops before the first that is in doubt, unless
// the next move goes on from it.

import { onTurn, play, rewound } from "../rules/game.js";
import { moveName, partnerOf } from "../rules/turn.js";
import { isBorneOut } from "./readings.js";
import { talkIn } from "./small_talk.js";
import { statementIn } from "./statements.js";
import { isEveryday } from "./talk.js";
import { meaningOf } from "./turns.js";

/**
 * @import { IllegalMove } from "../rules/errors.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { IsWord } from "./placing.js"
 * @import { Reading } from "./readings.js"
 * @import { Meaning } from "./turns.js"
 *
 * @typedef {{sender: string, text: string}} Said
 * @typedef {Reading & Said} Step A turn, and the message that it was read from.
 * @typedef {{game: Game, steps: Step[], replaced: Step[], isWord: IsWord}} Replay
 *
 * Why the game is not read further. `text` is the message at which it stops.
 * @typedef {{text: string} & (
 *   | {kind: "illegal", error: IllegalMove}
 *   | {kind: "unsure", readings: Reading[]}
 *   | {kind: "missing" | "unreadable" | "resignation"})} Stop
 */

const MAY_BE_A_MOVE = /\d|pa+s|sar |trec|skip/i;
/** `*CLON`, `scuze, CLON` or `CLON, nu CLNO`. */
const A_RESPELLING =
  /^(?:(?:scuze|scz|sorry|pardon|adica|corect|de fapt)[ ,:!]+)?\*?([a-z]{3,15})(?:[*.! ]*$|,? not? |,? nu )/i;
const MOST_LOOKED_AHEAD = 6;

/** @type {(replay: Replay, sender: string) => Player | null} Nobody, if one person sent both sides. */
export const seatOf = ({ steps }, sender) => {
  const seats = new Set(
    steps.filter((step) => step.sender === sender).map(({ turn }) => turn.player),
  );
  return sender && seats.size === 1 ? [...seats][0] : null;
};

/** @type {(replay: Replay, step: Step) => Replay} An earlier turn's step replaces it and the rest. */
const withStep = (replay, step) => {
  const isNext = step.index === replay.steps.length;
  const game = play(isNext ? replay.game : rewound(replay.game, step.index), step.turn.move);
  const replaced = [...replay.replaced, ...replay.steps.slice(step.index)];
  return { ...replay, game, replaced, steps: [...replay.steps.slice(0, step.index), step] };
};

/** @type {(replay: Replay, step: Step) => boolean} A quote or a “like” repeats a withdrawn move. */
const isWithdrawn = ({ steps, replaced }, { index, turn }) =>
  index < steps.length &&
  replaced.some((old) => old.index === index && moveName(old.turn.move) === moveName(turn.move));

/** @param {Meaning} meaning */
const isProved = (meaning) => meaning.kind === "move" && isBorneOut(meaning.readings[0]);

/**
 * A message is its sender's move, or with no sender the move of whoever is on turn. One that is
 * right in every part as the other player's is theirs: a forwarded move, or a correction.
 * @type {(replay: Replay, said: Said) => Meaning}
 */
const meaningIn = (replay, { sender, text }) => {
  if (!MAY_BE_A_MOVE.test(text)) return { kind: "nothing" };
  const { game, isWord } = replay;
  const seat = seatOf(replay, sender);
  const player = seat ?? (game.turns.length % 2 ? "B" : "A");
  const meaning = meaningOf(game, player, text, isWord);
  if (meaning.kind === "nothing" || isProved(meaning) || !game.turns.length) return meaning;
  if (seat && meaning.kind !== "illegal") return meaning;
  const other = meaningOf(game, partnerOf(player), text, isWord);
  return isProved(other) && meaning.kind !== "played" ? other : meaning;
};

/**
 * How well the next moves go on from here: one for each that is right, until one is not.
 * @type {(replay: Replay, later: Said[], most?: number) => number}
 */
const support = (replay, later, most = 1) => {
  let count = 0;
  for (const said of later) {
    const meaning = meaningIn(replay, said);
    if (meaning.kind === "nothing" || meaning.kind === "played") continue;
    if (meaning.kind !== "move") break;
    const [reading] = meaning.readings;
    if (meaning.doubt === "talk" && !isBorneOut(reading)) continue;
    if (reading.slips.length || reading.index < replay.steps.length || ++count === most) break;
    replay = withStep(replay, { ...reading, ...said });
  }
  return count;
};

/**
 * The one of these that the later messages go on from. Null if they don't tell.
 * @type {(choices: Replay[], later: Said[]) => Replay | null}
 */
const settled = (choices, later) => {
  const counts = choices.map((choice) => support(choice, later, MOST_LOOKED_AHEAD));
  const best = choices.filter((_choice, at) => counts[at] === Math.max(...counts));
  return best.length === 1 ? best[0] : null;
};

/** @type {(replay: Replay, said: Said, move: Meaning & {kind: "move"}, later: Said[]) => Replay | Stop} */
const afterMove = (replay, said, { readings, doubt }, later) => {
  const steps = readings.map((reading) => ({ ...reading, ...said }));
  const [step] = steps;
  const isAnswered = step.index < replay.steps.length - 1;
  const isFromAStranger =
    Boolean(said.sender) && !seatOf(replay, said.sender) && replay.steps.length > 1;
  if (doubt || isAnswered || isWithdrawn(replay, step) || (isFromAStranger && !isBorneOut(step))) {
    const choices = [replay, ...steps.map((one) => withStep(replay, one))];
    return settled(choices, later) ?? { kind: "unsure", text: said.text, readings };
  }
  const mended = withStep(replay, step);
  if (!step.asWritten) return mended;
  const asPlayed = { ...withStep(replay, { ...step, turn: step.asWritten }), steps: mended.steps };
  return settled([mended, asPlayed], later) ?? mended;
};

/** @type {(replay: Replay, said: Said) => Replay} A move sent again may mend its own slip. */
const afterRepeat = (replay, said) => {
  const last = replay.steps[replay.steps.length - 1];
  if (!last?.slips.length || last.sender !== said.sender) return replay;
  const again = meaningOf(
    rewound(replay.game, last.index),
    last.turn.player,
    said.text,
    replay.isWord,
  );
  const reading = again.kind === "move" && !again.doubt && again.readings[0];
  const isSame = reading && moveName(reading.turn.move) === moveName(last.turn.move);
  return isSame && isBorneOut(reading) ? withStep(replay, { ...reading, ...said }) : replay;
};

/** @param {string} word */
const sortedLetters = (word) => [...word.toUpperCase()].sort().join("");

/** @type {(replay: Replay, said: Said) => Replay | null} The last mover has mistyped their word. */
const afterRespelling = (replay, { sender, text }) => {
  const last = replay.steps[replay.steps.length - 1];
  const word = A_RESPELLING.exec(text)?.[1];
  if (!word || last?.sender !== sender || isEveryday(word)) return null;
  const typed = last.turn.move.word;
  if (sortedLetters(word) !== sortedLetters(typed)) return null;
  const respelt = last.text.replace(new RegExp(typed, "i"), word.toUpperCase());
  const before = rewound(replay.game, last.index);
  const again = meaningOf(before, last.turn.player, respelt, replay.isWord);
  if (again.kind !== "move" || again.doubt) return null;
  return withStep(replay, { ...again.readings[0], sender, text: respelt });
};

/** @type {(replay: Replay, said: Said, later: Said[]) => Replay | Stop} */
const afterTalk = (replay, { text }, later) => {
  const resigns = statementIn(text, !onTurn(replay.game))?.kind === "resignation";
  return resigns && !support(replay, later) ? { kind: "resignation", text } : replay;
};

/**
 * `zic pas` also turns down an invitation: `vii la bazin?`
 * @type {(reading: Reading, said: Said, before?: Said) => boolean}
 */
const mayDecline = ({ turn, proofs }, { sender, text }, before) => {
  const question = before && before.sender !== sender && before.text.includes("?");
  const around = question ? `${before.text} ${text}` : text;
  return !turn.placement && !proofs && talkIn(around, false).hasATopic;
};

/** @type {(replay: Replay, said: Said, later: Said[], before?: Said) => Replay | Stop} */
export const afterMessage = (replay, said, later, before) => {
  const meaning = meaningIn(replay, said);
  switch (meaning.kind) {
    case "move": {
      const doubt = mayDecline(meaning.readings[0], said, before) ? "talk" : meaning.doubt;
      return afterMove(replay, said, { ...meaning, doubt }, later);
    }
    case "played":
      return afterRepeat(replay, said);
    case "nothing":
      return afterRespelling(replay, said) ?? afterTalk(replay, said, later);
    default:
      // What can't be played does no harm if the move that is due comes next.
      return support(replay, later) ? replay : { ...meaning, text: said.text };
  }
};
