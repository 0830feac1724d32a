// A finished practice game. It needs no confirming.

import { stillBoard } from "../board/grid.js";
import { element, loadStyle } from "../dom.js";
import { showEndingPicture } from "../ending/picture.js";
import { summaryOf } from "../ending/summary.js";
import { entryButton } from "../game/menu.js";
import { openPanel } from "../game/panels.js";
import { _ } from "../language.js";
import { resignerOf, resultOf } from "../rules/ending.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Entry } from "../game/menu.js"
 * @import { Result } from "../rules/ending.js"
 */

/** @param {Table} table */
const partnersReason = ({ snapshot: { game, me } }) =>
  [null, me].includes(resignerOf(game))
    ? ""
    : _(
        "I have to stop: two people now play a real game with these tiles, and I mustn't help either of them. Let's start another!",
      );

/** @param {Table} table */
export const practiceEnding = async (table) => {
  await loadStyle("ending.css");
  const { game, me, may } = table.snapshot;
  const ending = { game, result: /** @type {Result} */ (resultOf(game)), names: table.names, me };
  const why = partnersReason(table);
  /** @type {Entry} */
  const again = {
    icon: "shuffle",
    label: _("Play again"),
    open: () => table.send({ kind: "rematch" }),
  };
  /** @type {Entry[]} */
  const others = [
    { icon: "idea", label: _("Look back at the game"), open: () => openPanel(table, "review") },
    { icon: "picture", label: _("Picture"), open: () => showEndingPicture(ending) },
    { icon: "undo", label: _("Undo"), open: () => table.send({ kind: "undo" }) },
  ];
  return [
    element(
      "section",
      { class: "step", id: "ending" },
      summaryOf(ending, why),
      entryButton(again, "primary main wide"),
      may.includes("undo") &&
        !why &&
        element("div", "after", ...others.map((one) => entryButton(one))),
    ),
    element("div", "still over", stillBoard(game, _("The board"))),
  ];
};
