// What a child is shown of her finished game: what went well, and what to try again.

import { _, ngettext, points } from "../language.js";
import { sum } from "../rules/tiles.js";
import { deservesPraise } from "./replies.js";

/**
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Step } from "./engine/review.js"
 * @import { Exercise, Judge } from "./replies.js"
 * @typedef {{line: string, word: string}} Praise
 */

const MOST_PRAISES = 3;
const MOST_SECOND_TRIES = 3;
const LEAST_GAIN = 5;
const LONG_WORD = 5;

/** @type {(steps: Step[], player: Player) => Step[]} */
const stepsOf = (steps, player) => steps.filter(({ played }) => played.player === player);

/**
 * In per cent: the points made, of those that the top score at each of the same turns makes. A word
 * that the coach doesn't know may be the top. Null if there was nothing to score.
 * @type {(steps: Step[], player: Player) => number | null}
 */
export const shareOfTheTop = (steps, player) => {
  const own = stepsOf(steps, player);
  const made = sum(own.map(({ played }) => played.score.points));
  const top = sum(
    own.map(({ played, best }) => Math.max(played.score.points, best[0]?.score.points ?? 0)),
  );
  return top ? Math.floor((100 * made) / top) : null;
};

/** @type {(steps: Step[], topScore: number) => (Praise | false | undefined)[]} */
const praisesOf = (steps, topScore) => {
  const turns = steps.map(({ played }) => played).sort((a, b) => b.score.points - a.score.points);
  const [best] = turns;
  const [longest] = [...turns].sort((a, b) => b.move.word.length - a.move.word.length);
  const withAllTiles = turns.find(({ score }) => score.bonus);
  const withSeveralWords = turns.find(({ score }) => score.words.length > 1);
  const timesAsGood = steps.filter(
    ({ played, findable }) => findable && played.score.points >= findable.score.points,
  ).length;
  /** @param {Turn} turn */
  const factsOf = ({ score }) => ({ points: points(score.points) });
  return [
    withAllTiles && {
      line: _("You put down all seven tiles: %(points)s!", factsOf(withAllTiles)),
      word: withAllTiles.move.word,
    },
    {
      line:
        best.score.points === topScore
          ? _("Your best word: %(points)s", factsOf(best))
          : _("A fine word: %(points)s", factsOf(best)),
      word: best.move.word,
    },
    timesAsGood > 0 && {
      line: ngettext(
        "Once you scored at least what Șirag would have suggested.",
        "%(num)d times you scored at least what Șirag would have suggested.",
        timesAsGood,
      ),
      word: "",
    },
    longest.move.word.length >= LONG_WORD && {
      line: _("Your longest word"),
      word: longest.move.word,
    },
    withSeveralWords && {
      line: _("You made several words with one move."),
      word: withSeveralWords.move.word,
    },
  ];
};

/**
 * Only what is so, and no word twice.
 * @type {(steps: Step[], player: Player, judge: Judge) => Praise[]}
 */
export const whatWentWell = (steps, player, judge) => {
  const own = stepsOf(steps, player).filter(({ played }) => played.placement);
  const proud = own.filter(({ played }) => deservesPraise(played, judge));
  if (!proud.length) return [];
  /** @type {Map<string, Praise>} */
  const byWord = new Map();
  for (const praise of praisesOf(
    proud,
    Math.max(...own.map(({ played }) => played.score.points)),
  )) {
    if (praise && !byWord.has(praise.word.toUpperCase()))
      byWord.set(praise.word.toUpperCase(), praise);
  }
  return [...byWord.values()].slice(0, MOST_PRAISES);
};

/** @param {Exercise} exercise */
const gainOf = ({ answer, played }) => answer.score.points - (played?.score.points ?? 0);

/**
 * The same word, the same place, or both with all seven tiles, which is a lot to ask.
 * @type {(one: Turn, other: Turn) => boolean}
 */
const areAlike = (one, other) =>
  one.move.word.toUpperCase() === other.move.word.toUpperCase() ||
  [...(one.placement?.placed.keys() ?? [])].some((square) => other.placement?.placed.has(square)) ||
  Boolean(one.score.bonus && other.score.bonus);

/**
 * The turns with the most to gain, in their order. No two are alike.
 * @type {(steps: Step[], player: Player) => Exercise[]}
 */
export const secondTries = (steps, player) => {
  const worthATry = stepsOf(steps, player)
    .flatMap(({ before, findable, played }) =>
      findable ? { game: before, answer: findable, played } : [],
    )
    .filter((exercise) => gainOf(exercise) >= LEAST_GAIN)
    .sort((one, other) => gainOf(other) - gainOf(one));
  /** @type {Exercise[]} */
  const chosen = [];
  for (const exercise of worthATry) {
    if (!chosen.some(({ answer }) => areAlike(answer, exercise.answer))) chosen.push(exercise);
  }
  return chosen.slice(0, MOST_SECOND_TRIES).sort((a, b) => a.answer.number - b.answer.number);
};
