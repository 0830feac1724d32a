// A position with a score to reach, and what is said to each try.

import { _, points } from "../language.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 *
 * @typedef {object} Exercise
 * @property {Game} game
 * @property {Turn} answer Any move that scores as much is a solution too.
 * @property {Turn} [played] What the child did here in her game.
 *
 * @typedef {object} Judge
 * @property {(word: string) => boolean} knows
 * @property {(word: string) => boolean} isObscene
 */

/** @param {Turn} turn */
const wordsIn = ({ score }) => score.words.map(({ word }) => word.toUpperCase());

/** @type {(turn: Turn, judge: Judge) => boolean} */
export const deservesPraise = (turn, { knows, isObscene }) =>
  wordsIn(turn).every((word) => knows(word) && !isObscene(word));

/** @type {(turn: Turn, judge: Judge) => boolean} */
export const isUnfit = (turn, { isObscene }) => wordsIn(turn).some(isObscene);

/** @param {Exercise} exercise */
export const taskOf = ({ answer, played }) => {
  const goal = points(answer.score.points);
  if (!played) return _("Find a word that makes at least %(goal)s.", { goal });
  if (!played.placement) return _("You passed here. Can you make %(goal)s?", { goal });
  return _("You made %(had)s here. Can you make %(goal)s?", {
    had: points(played.score.points),
    goal,
  });
};

/** @type {(exercise: Exercise, turn: Turn) => string} */
const praiseOf = ({ answer, played }, { move, score }) => {
  const goal = answer.score.points;
  const facts = { word: move.word.toUpperCase(), points: points(score.points), goal };
  if (score.points > goal) return _("%(points)s! That is even more than my word makes.", facts);
  if (score.points === goal) return _("%(points)s. You found it!", facts);
  if (played && score.points > played.score.points) {
    return _("%(points)s, more than in the game! Can you reach %(goal)d?", facts);
  }
  return _("Nice, %(word)s makes %(points)s! Can you reach %(goal)d?", facts);
};

/** @type {(exercise: Exercise, turn: Turn, judge: Judge) => {line: string, isSolved: boolean}} */
export const replyTo = (exercise, turn, judge) => {
  if (isUnfit(turn, judge)) {
    return { line: _("Let's look for another word."), isSolved: false };
  }
  const word = wordsIn(turn).find((one) => !judge.knows(one));
  if (word) {
    return { line: _("I don't know the word %(word)s. Try another!", { word }), isSolved: false };
  }
  const isSolved = turn.score.points >= exercise.answer.score.points;
  return { line: praiseOf(exercise, turn), isSolved };
};
