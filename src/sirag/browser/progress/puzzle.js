// A missed word, posed again on the board of its game.

import { exerciseParts } from "../coach/exercise.js";
import { judgeFor } from "../coach/judge.js";
import { ask } from "../coach/thread.js";
import { today } from "../days.js";
import { button, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { admittedIn } from "../words/doubts.js";
import { dueMisses, firstToPose, positionOf } from "./misses.js";
import { planVisit } from "./records.js";
import { afterSuccess, firstVisit } from "./spacing.js";

/** @import { Entry } from "./history.js" */

/** @type {(history: Entry[], ways: {next: () => unknown, done: () => unknown}) => Promise<HTMLElement[]>} */
export const missedWordParts = async (history, { next, done }) => {
  const due = dueMisses(history);
  const miss = await firstToPose(due);
  const finish = button(_("Done"), done, "primary main wide");
  if (!miss) return [paragraph(_("That is all for today. Well done!"), "task"), finish];

  const { snapshot, word, index, visit } = miss;
  const game = positionOf(miss);
  const [answer, judge] = await Promise.all([
    ask(snapshot.words, "findable", game),
    judgeFor(snapshot.words, admittedIn(snapshot)),
  ]);
  if (!answer) throw new Error(`The engine no longer finds ${word}`);

  const isLast = miss === due[due.length - 1];
  const onwards = isLast
    ? finish
    : row(button(_("Done"), done), button(_("The next one"), next, "primary"));
  let isAided = false;
  return exerciseParts({ game, answer, played: snapshot.game.turns[index] }, judge, [onwards], {
    onHint() {
      isAided = true;
      planVisit(snapshot.id, word, firstVisit(today()));
    },
    onSolved() {
      if (!isAided) planVisit(snapshot.id, word, afterSuccess(visit, today()));
    },
  });
};
