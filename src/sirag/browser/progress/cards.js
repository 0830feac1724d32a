// What a child's page shows of her games.

import { wordTiles } from "../coach/parts.js";
import { dayName } from "../days.js";
import { button, element, icon, paragraph } from "../dom.js";
import { partnerIn } from "../game/names.js";
import { _, points } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { beadChart, latestOf } from "./chart.js";
import { averageOf, bestWordsIn, scoresIn, sharesIn } from "./history.js";

/**
 * @import { Own } from "./children.js"
 * @import { Entry } from "./history.js"
 */

const GAMES_IN_VIEW = 5;

/** @type {(values: number[], unit: string, title: string, colour: string) => HTMLElement | false} */
const trendCard = (values, unit, title, colour) =>
  values.length > 0 &&
  element(
    "section",
    `card trend ${colour}`,
    element("h2", {}, element("b", {}, `${averageOf(values)}${unit}`), " ", title),
    values.length > 1 && beadChart(latestOf(values), _("From game to game")),
  );

/** @param {Entry[]} history */
export const trendCards = (history) => [
  trendCard(scoresIn(history), "", _("is your average score"), "A"),
  trendCard(
    sharesIn(history),
    "%",
    _("of the points that Șirag could have made with your tiles"),
    "B",
  ),
];

/** @param {Entry[]} history */
export const bestWordsCard = (history) => {
  const lines = bestWordsIn(history).map((best) =>
    element(
      "li",
      {},
      wordTiles(best.word),
      element("b", { role: "img", "aria-label": points(best.points) }, String(best.points)),
    ),
  );
  const title = element("h2", {}, _("Your best words"));
  return lines.length > 0 && element("section", "card bests", title, element("ol", {}, ...lines));
};

/** @type {(entry: Entry, open: (snapshot: Own) => unknown) => HTMLElement} */
const gameLine = ({ snapshot, day, record }, open) => {
  const share = record?.share ?? null;
  return button(
    [
      element("span", {}, partnerIn(snapshot).name, element("small", {}, dayName(day))),
      element("b", "A", String(scoresOf(snapshot.game)[snapshot.me])),
      element("b", "B", share === null ? "" : `${share}%`),
      icon("next"),
    ],
    () => open(snapshot),
    "bare",
  );
};

/** @type {(history: Entry[], open: (snapshot: Own) => unknown) => HTMLElement} */
export const gamesCard = (history, open) => {
  const lines = history.map((entry) => gameLine(entry, open)).reverse();
  const older = lines.slice(GAMES_IN_VIEW);
  return element(
    "section",
    "card played",
    element("h2", {}, _("Finished games")),
    ...lines.slice(0, GAMES_IN_VIEW),
    older.length > 0 && element("details", {}, element("summary", {}, _("Older games")), ...older),
  );
};

/** @param {() => unknown} practise */
export const firstGameCard = (practise) =>
  element(
    "section",
    "card unbegun",
    element("b", { class: "bead lit", "aria-hidden": "true" }, icon("star")),
    element("h2", {}, _("Your string of games begins here")),
    paragraph(_("When you finish a game, you will find your score and your best words here.")),
    button(_("Play with Șirag"), practise, "primary"),
  );
