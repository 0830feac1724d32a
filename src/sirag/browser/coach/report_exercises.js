// The positions of a child's report. Its code is `#again&of=<codes>`, and `&at=<number>` picks one.
// Each code is a game whose last move is the answer: `web/reports/contents.py` writes them.

import { Refusal } from "../carriers/commands.js";
import { button, element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { decode } from "../notation/link.js";
import { lastTurn, rewound } from "../rules/game.js";
import { pageWords } from "../words/shelf.js";
import { exerciseParts } from "./exercise.js";
import { noHelp, wouldHelp } from "./guard.js";
import { judgeFor } from "./judge.js";
import { bar, loadStyles, lookUpButton, sentenceOf } from "./parts.js";

/**
 * @import { Ways } from "../home/home.js"
 * @import { Exercise } from "./replies.js"
 */

/** @type {(code: string) => Exercise} */
const exerciseIn = (code) => {
  const link = decode(code);
  const answer = typeof link === "string" ? undefined : lastTurn(link.game);
  if (typeof link === "string" || !answer?.placement)
    throw new Refusal(_("This link is cut short or changed; ask for it to be sent again."));
  return { game: rewound(link.game, link.game.turns.length - 1), answer };
};

/** @type {(code: string, onwards: HTMLElement) => Promise<HTMLElement[]>} */
const bodyOf = async (code, onwards) => {
  const exercise = exerciseIn(code);
  if (await wouldHelp("move", exercise.game)) throw noHelp();
  // The contest's list may have words that this page's lacks.
  const ofTheAnswer = exercise.answer.score.words.map(({ word }) => word.toUpperCase());
  return exerciseParts(exercise, await judgeFor(pageWords(), ofTheAnswer), [onwards]);
};

/** @type {(ways: Ways, hash: string) => Promise<HTMLElement[]>} */
export const reportExercisesScreen = async (ways, hash) => {
  const asked = new URLSearchParams(hash);
  const codes = (asked.get("of") ?? "").split(".");
  const at = Math.max(
    0,
    codes.findIndex((_code, index) => asked.get("at") === String(index + 1)),
  );
  const toNext = () => ways.open(`#again&of=${codes.join(".")}&at=${at + 2}`);
  const onwards =
    at + 1 < codes.length
      ? button(_("The next one"), toNext, "primary main wide")
      : button(_("Done"), ways.goHome, "primary main wide");
  await loadStyles();
  const waiting = paragraph(_("Let me look…"), "task");
  bodyOf(codes[at], onwards).then(
    (parts) => waiting.replaceWith(...parts),
    (error) => waiting.replaceWith(paragraph(sentenceOf(error), "warning"), onwards),
  );
  const title = _("Try again: %(at)d of %(count)d", { at: at + 1, count: codes.length });
  return [element("main", "exercise", bar(title, ways.goHome, lookUpButton(null)), waiting)];
};
