// A finished practice game. It needs no confirming.

import { stillBoardInRoom } from "../board/room.js";
import { element, loadStyle, paragraph } from "../dom.js";
import { showEndingPicture } from "../ending/picture.js";
import { summaryOf } from "../ending/summary.js";
import { entryButton } from "../game/menu.js";
import { openPanel } from "../game/panels.js";
import { _ } from "../language.js";
import { resultOf } from "../rules/ending.js";
import { partnerHadToStop } from "./practice_commands.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Entry } from "../game/menu.js"
 * @import { Result } from "../rules/ending.js"
 */

/** It is no win for the child, so nothing is celebrated. */
const apology = () => [
  element("h2", {}, _("The game is over.")),
  paragraph(
    _(
      "I have to stop: two people now play a real game with these tiles, and I mustn't help either of them. Let's start another!",
    ),
  ),
];

/** @param {Table} table */
export const practiceEnding = async (table) => {
  await loadStyle("ending.css");
  const { game, me, may } = table.snapshot;
  const ending = { game, result: /** @type {Result} */ (resultOf(game)), names: table.names, me };
  const hadToStop = partnerHadToStop(table.snapshot);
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
      ...(hadToStop ? apology() : [summaryOf(ending)]),
      entryButton(again, "primary main wide"),
      may.includes("undo") &&
        !hadToStop &&
        element("div", "after", ...others.map((one) => entryButton(one))),
    ),
    stillBoardInRoom(game),
  ];
};
