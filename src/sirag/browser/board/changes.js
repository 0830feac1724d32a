// What a correction would do, for those who must decide on it.

import { element, paragraph } from "../dom.js";
import { _, ngettext, points } from "../language.js";
import { resignerOf, scoresOf } from "../rules/ending.js";
import { messageOf, moveName, PLAYERS } from "../rules/turn.js";
import { stillBoard } from "./grid.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Names } from "./beads.js"
 */

/** @type {(turn: Turn | undefined, other: Turn | undefined) => boolean} */
const isSame = (turn, other) =>
  Boolean(
    turn &&
    other &&
    moveName(turn.move) === moveName(other.move) &&
    turn.score.points === other.score.points &&
    turn.move.drawn === other.move.drawn,
  );

/** @type {(before: Game, after: Game, names: Names) => HTMLElement} */
export const changesBetween = (before, after, names) => {
  const longer = before.turns.length > after.turns.length ? before : after;
  const turns = longer.turns.flatMap(({ player }, at) => {
    const [old, fresh] = [before.turns[at], after.turns[at]];
    if (isSame(old, fresh)) return [];
    const name = element("b", `named ${player}`, names[player]);
    return element(
      "li",
      {},
      name,
      old && element("del", "tiles", messageOf(old)),
      fresh && element("ins", "tiles", messageOf(fresh)),
    );
  });
  const [lost, resigner] = [before.turns.length - after.turns.length, resignerOf(after)];
  const scores = PLAYERS.map(
    (player) =>
      `${names[player]}: ${scoresOf(before)[player]} → ${points(scoresOf(after)[player])}`,
  );
  return element(
    "div",
    "changes",
    lost > 0 &&
      paragraph(
        ngettext("%(num)d move would be taken back:", "%(num)d moves would be taken back:", lost),
        "warning",
      ),
    element("ul", "log", ...turns),
    resigner &&
      resigner !== resignerOf(before) &&
      paragraph(_("%(name)s resigned.", { name: names[resigner] }), "warning"),
    resignerOf(before) &&
      !resigner &&
      paragraph(_("The resignation would no longer count."), "warning"),
    ...scores.map((line) => paragraph(line)),
    before.board !== after.board &&
      element(
        "figure",
        {},
        element("figcaption", {}, _("After")),
        stillBoard(after, _("After"), { unlike: before }),
      ),
  );
};
