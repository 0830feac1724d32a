// The top of a finished game's screen: who won and why, the last sums, and my best word.

import { wordAsTiles } from "../board/last_look.js";
import { element, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { celebrate } from "../motion.js";
import { checkCode } from "../notation/check_code.js";
import { valueOf } from "../rules/tiles.js";
import { load, save } from "../storage.js";
import { enterBests } from "./bests.js";
import { bestTurn, closingSums, headline, reason } from "./facts.js";

/** @import { Ending } from "./facts.js" */

const CELEBRATED = "sirag:celebrated";

/** @param {Ending} ending Once, however often the screen is drawn again. */
const celebrateWin = ({ game, result, me }) => {
  if (!me || result.winner !== me || load(CELEBRATED) === checkCode(game)) return;
  save(CELEBRATED, checkCode(game));
  celebrate();
};

/** @param {Ending} ending */
const leftovers = (ending) => {
  const rows = closingSums(ending).map(({ player, tiles, sum }) => {
    const left = [...tiles].map((tile) =>
      element("b", { class: "tile", "data-value": valueOf(tile) }, tile),
    );
    return element(
      "tr",
      player,
      element("th", { scope: "row" }, ending.names[player]),
      element("td", {}, ...left),
      element("td", {}, sum),
    );
  });
  return rows.length > 0 && element("table", "leftovers", ...rows);
};

/** @param {string} text */
const record = (text) => element("b", "record", icon("star"), text);

/**
 * `why` is for a reason that the moves don't show, such as an arbiter's.
 * @type {(ending: Ending, why?: string) => HTMLElement}
 */
export const summaryOf = (ending, why = "") => {
  const best = bestTurn(ending);
  const records = enterBests(ending);
  const hasWon = ending.me && ending.result.winner === ending.me;
  const label = ending.me ? _("Your best word") : _("The best word");
  celebrateWin(ending);
  return element(
    "div",
    "summary",
    element("h2", hasWon ? "won" : "", hasWon && icon("trophy"), headline(ending)),
    paragraph(why || reason(ending), "why"),
    leftovers(ending),
    records.score && paragraph(record(_("Your best score yet!"))),
    best && paragraph(records.word ? record(_("Your best word yet!")) : label, "why best"),
    best && wordAsTiles(best),
  );
};
