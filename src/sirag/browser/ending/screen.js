// A finished game: the summary, confirming it, and what may follow.

import { stillBoardInRoom } from "../board/room.js";
import { element, loadStyle } from "../dom.js";
import { showResultForArbiter } from "../game/arbiter.js";
import { entryButton } from "../game/menu.js";
import { showMessage, tell } from "../game/message.js";
import { partnerIn } from "../game/names.js";
import { openPanel, panelButton } from "../game/panels.js";
import { describeRuling } from "../game/rulings.js";
import { _ } from "../language.js";
import { resultOf } from "../rules/ending.js";
import { inForce } from "../rules/rulings.js";
import { showEndingPicture } from "./picture.js";
import { standingOf, stepsOf } from "./steps.js";
import { summaryOf } from "./summary.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Entry } from "../game/menu.js"
 * @import { Result } from "../rules/ending.js"
 * @import { Ending } from "./facts.js"
 * @import { Step } from "./steps.js"
 */

const ENDING_RULINGS = ["award", "close", "from_sheet"];

/** @type {(table: Table, ending: Ending) => Record<Step, Entry>} */
const entriesOf = (table, ending) => {
  const { name } = partnerIn(table.snapshot);
  return {
    confirm: {
      icon: "check",
      label: _("The scores are right"),
      open: () => tell(table, { kind: "confirm" }),
    },
    message: { icon: "send", label: _("Send the message"), open: () => showMessage(table) },
    paste: { icon: "link", label: _("I got a message"), open: () => openPanel(table, "paste") },
    report: {
      icon: "check",
      label: _("%(name)s confirms too", { name }),
      open: () => tell(table, { kind: "confirm", forPartner: true }),
    },
    arbiter: {
      icon: "flag",
      label: _("Send it to the arbiter"),
      open: () => showResultForArbiter(table),
    },
    rematch: {
      icon: "shuffle",
      label: table.snapshot.rematchAsker ? _("Go to the rematch") : _("Rematch"),
      open: () => tell(table, { kind: "rematch" }),
    },
    review: {
      icon: "idea",
      label: _("Look back at the game"),
      open: () => openPanel(table, "review"),
    },
    picture: { icon: "picture", label: _("Picture"), open: () => showEndingPicture(ending) },
  };
};

/** @param {Table} table Empty unless a ruling ended the game. */
const arbitersReason = ({ snapshot: { game, rulings }, names }) => {
  const ruling = inForce(rulings)
    .filter(({ kind }) => ENDING_RULINGS.includes(kind))
    .pop();
  return ruling && game.stop?.ending === "ruled" ? describeRuling(ruling, names) : "";
};

/** @type {(table: Table, steps: Step[]) => HTMLElement} */
const standingLine = (table, steps) => {
  const { may, rematchAsker } = table.snapshot;
  const { player, name } = partnerIn(table.snapshot);
  const standing = standingOf(table.snapshot);
  const isInvited = rematchAsker === player && may.includes("rematch");
  const mayQuestion = steps.includes("confirm") && may.includes("correct");
  return element(
    "p",
    "standing",
    isInvited && element("b", {}, _("%(name)s wants a rematch.", { name })),
    standing && element("span", {}, standing),
    mayQuestion && panelButton(table, "corrections", _("Something is wrong"), "link"),
  );
};

/** @param {Table} table */
export const endingScreen = async (table) => {
  await loadStyle("ending.css");
  const { game, me } = table.snapshot;
  const result = /** @type {Result} */ (resultOf(game));
  const ending = { game, result, names: table.names, me };
  const steps = stepsOf(table.snapshot);
  const entries = entriesOf(table, ending);
  const [main, ...others] = steps.map((step) => entries[step]);
  return [
    element(
      "section",
      { class: "step", id: "ending" },
      summaryOf(ending, arbitersReason(table)),
      main && entryButton(main, "primary main wide"),
      standingLine(table, steps),
      element("div", "after", ...others.map((entry) => entryButton(entry))),
    ),
    stillBoardInRoom(game),
  ];
};
