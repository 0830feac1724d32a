// The puzzle of the day. Nothing is kept of who has tried it.

import { open } from "../app/navigation.js";
import { Refusal } from "../carriers/commands.js";
import { today } from "../days.js";
import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { pageWords } from "../words/shelf.js";
import { exerciseParts } from "./exercise.js";
import { wouldHelp } from "./guard.js";
import { judgeFor } from "./judge.js";
import { bar, loadStyles, lookUpButton, sentenceOf } from "./parts.js";
import { startPractice } from "./practice_start.js";
import { ask } from "./thread.js";

const SEEDS_A_DAY = 5;

/** If two people play its string, the day gets another. */
const todaysPuzzle = async () => {
  for (let number = 0; number < SEEDS_A_DAY; number++) {
    const puzzle = await ask(pageWords(), "puzzleOf", today() * SEEDS_A_DAY + number);
    if (puzzle && !(await wouldHelp("move", puzzle.game))) return puzzle;
  }
  throw new Refusal(_("There is no puzzle today."));
};

const bodyOf = async () => {
  const [puzzle, judge] = await Promise.all([todaysPuzzle(), judgeFor(pageWords())]);
  return exerciseParts(puzzle, judge, [
    paragraph(element("small", {}, _("Each day has a new puzzle."))),
    row(
      button(_("My games"), () => open("")),
      button(_("Play with Șirag"), () => startPractice(open), "primary"),
    ),
  ]);
};

export const puzzleScreen = async () => {
  await loadStyles();
  const waiting = paragraph(_("Let me look…"), "task");
  bodyOf().then(
    (parts) => waiting.replaceWith(...parts),
    (error) => waiting.replaceWith(paragraph(sentenceOf(error), "warning")),
  );
  const top = bar(_("Puzzle of the day"), () => open(""), lookUpButton(null));
  return [element("main", "exercise", top, waiting)];
};
