// The board of a puzzle or a second try, and the cheer that takes its place.

import { createExercise } from "../board/exercise.js";
import { isLaid, shuffle } from "../board/state.js";
import { element, iconButton, paragraph } from "../dom.js";
import { boardAndCard } from "../game/card.js";
import { _ } from "../language.js";
import { celebrate } from "../motion.js";
import { play } from "../rules/game.js";
import { createHints } from "./hints.js";
import { wordTiles } from "./parts.js";
import { replyTo, taskOf } from "./replies.js";

/**
 * @import { Scratch } from "../board/state.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Exercise, Judge } from "./replies.js"
 */

/** @type {(exercise: Exercise, turn: Turn, line: string, onwards: HTMLElement[]) => HTMLElement[]} */
const solvedCard = ({ game, answer }, { move }, line, onwards) => {
  const word = answer.move.word.toUpperCase();
  const mine = move.word.toUpperCase() !== word && ` ${_("I had thought of %(word)s.", { word })}`;
  return boardAndCard(
    play(game, move),
    {},
    element("h2", { class: "cheer", tabindex: -1 }, _("Well done!")),
    wordTiles(move.word),
    element("p", {}, line, mine),
    ...onwards,
  );
};

/**
 * @param {Exercise} exercise
 * @param {Judge} judge
 * @param {HTMLElement[]} onwards What is offered once it is solved.
 * @param {{onHint?: () => void, onSolved?: () => void}} [listeners]
 */
export const exerciseParts = (exercise, judge, onwards, { onHint, onSolved } = {}) => {
  const hints = createHints(async () => {
    onHint?.();
    return exercise.answer;
  });
  const task = paragraph(taskOf(exercise), "task");

  /** @param {Turn} turn */
  const run = (turn) => {
    const { line, isSolved } = replyTo(exercise, turn, judge);
    if (!isSolved) {
      board.lay();
      board.say(element("b", {}, line));
      return;
    }
    onSolved?.();
    const [still, card] = solvedCard(exercise, turn, line, onwards);
    task.remove();
    board.root.replaceWith(still, card);
    card.querySelector("h2")?.focus();
    celebrate();
  };

  // The board's own line would name the last move, which is nobody's here.
  const invite = () => board.say(_("Tap a tile, then a square."));

  /** @param {Scratch} scratch */
  const onChange = (scratch) => {
    hints.follow(scratch);
    if (!(scratch.cursor || scratch.chosen || scratch.tiles.some(isLaid))) invite();
  };

  const board = createExercise({
    game: exercise.game,
    player: exercise.answer.player,
    label: _("Try"),
    run,
    buttons: [
      iconButton("shuffle", _("Shuffle"), () => board.parts.act(shuffle)),
      iconButton("recall", _("Take back"), () => board.lay()),
      hints.control,
    ],
    onChange,
  });
  hints.attach(board.parts);
  invite();
  return [task, board.root];
};
