// A child's own page. Its address is `#progress`, with `&child=<name>`, and `&again` for a puzzle.

import { keptGame, keptGames } from "../app/carriers.js";
import { bar, loadStyles, sentenceOf } from "../coach/parts.js";
import { startPracticeAs } from "../coach/practice_start.js";
import { button, element, fill, icon, loadStyle, paragraph } from "../dom.js";
import { door } from "../home/front.js";
import { _ } from "../language.js";
import { bestWordsCard, firstGameCard, gamesCard, trendCards } from "./cards.js";
import { childrenWithGames } from "./children.js";
import { historyOf } from "./history.js";
import { dueMisses, firstToPose } from "./misses.js";
import { missedWordParts } from "./puzzle.js";
import { dropOtherRecords, lookAt, recordOf } from "./records.js";

/**
 * @import { Ways } from "../home/home.js"
 * @import { Child } from "./children.js"
 */

/** @param {Child} child */
const addressOf = ({ name }) => `#progress&child=${encodeURIComponent(name)}`;

/** @type {(children: Child[], shown: Child, ways: Ways) => HTMLElement} */
const childChoice = (children, shown, ways) =>
  element(
    "nav",
    { class: "buttons even", "aria-label": _("Whose page?") },
    ...children.map((child) => {
      const choice = button(child.name || _("With no name"), () => ways.open(addressOf(child)));
      choice.setAttribute("aria-current", String(child === shown));
      return choice;
    }),
  );

/** @type {(child: Child, ways: Ways) => HTMLElement} */
const missedWordDoor = (child, ways) =>
  door({
    face: icon("puzzle"),
    colour: "lit",
    title: _("A word to find"),
    remarks: [_("It hid in one of your games")],
    open: () => ways.open(`${addressOf(child)}&again`),
    kind: "large",
  });

/** @param {Ways} ways */
const wordsDoor = (ways) =>
  door({
    face: icon("book"),
    colour: "B",
    title: _("Learn words"),
    remarks: [_("Two-letter words, anagrams and hooks")],
    open: () => ways.open("#words"),
  });

/**
 * One game at a time, and no more once the child has left. Gives why some had to be left out.
 * @type {(child: Child, page: HTMLElement) => Promise<string>}
 */
const lookAtNewGames = async ({ finished }, page) => {
  let problem = "";
  for (const snapshot of finished.filter((one) => one.words.graph && !recordOf(one))) {
    // The page gets a frame between two games, even where the engine has no thread of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (!page.isConnected) break;
    if (!keptGame(snapshot.id)) continue;
    await lookAt(snapshot).catch((error) => (problem = sentenceOf(error)));
  }
  return problem;
};

/** @type {(children: Child[], child: Child, ways: Ways) => HTMLElement} */
const overview = (children, child, ways) => {
  const history = historyOf(child.finished);
  const isWhole = history.every(({ record }) => record);
  const status = element("p", { role: "status" }, !isWhole && _("I am looking at your games…"));
  const cards = element("div");
  const page = element(
    "main",
    "coach progress",
    bar(_("My progress"), ways.goHome),
    children.length > 1 && childChoice(children, child, ways),
    status,
    cards,
  );

  /** @type {(entries: typeof history, hasPuzzle: boolean) => void} */
  const draw = (entries, hasPuzzle) =>
    fill(
      cards,
      !entries.length && firstGameCard(() => startPracticeAs(ways.open, child.name)),
      ...trendCards(entries),
      hasPuzzle && missedWordDoor(child, ways),
      bestWordsCard(entries),
      entries.length > 0 && gamesCard(entries, ways.openGame),
      wordsDoor(ways),
    );

  const complete = async () => {
    const problem = await lookAtNewGames(child, page);
    const whole = historyOf(child.finished);
    const hasPuzzle = Boolean(await firstToPose(dueMisses(whole)));
    if (isWhole && !hasPuzzle) return;
    fill(status, problem);
    draw(whole, hasPuzzle);
  };

  draw(history, false);
  complete();
  return page;
};

/** @type {(child: Child, ways: Ways) => HTMLElement} */
const puzzlePage = (child, ways) => {
  const done = () => ways.open(addressOf(child));
  const next = () => ways.open(`${addressOf(child)}&again`);
  const waiting = paragraph(_("Let me look…"), "task");
  missedWordParts(historyOf(child.finished), { next, done }).then(
    (parts) => waiting.replaceWith(...parts),
    (error) => waiting.replaceWith(paragraph(sentenceOf(error), "warning")),
  );
  return element("main", "exercise", bar(_("A word to find"), done), waiting);
};

/** @type {(ways: Ways, hash: string) => Promise<HTMLElement[]>} */
export const progressScreen = async (ways, hash) => {
  const asked = new URLSearchParams(hash);
  await Promise.all([loadStyles(), loadStyle("progress.css")]);
  const games = keptGames();
  dropOtherRecords(games);
  const children = childrenWithGames(games);
  const named = children.find(({ name }) => name === asked.get("child"));
  const child = named ?? children[0] ?? { name: "", finished: [] };
  return [asked.has("again") ? puzzlePage(child, ways) : overview(children, child, ways)];
};
