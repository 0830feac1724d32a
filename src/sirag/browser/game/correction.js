// Asking for a correction: which move, what it should be, and what that would change.

import { createBoard } from "../board/board.js";
import { changesBetween } from "../board/changes.js";
import { doubtAbout, wordsOf } from "../board/remarks.js";
import { button, element, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { corrected, rewound } from "../rules/game.js";
import { scoredBy } from "../rules/rulings.js";
import { plain } from "../rules/tiles.js";
import { messageOf, moveName } from "../rules/turn.js";
import { explain } from "../wording.js";
import { doubtsFor } from "../words/doubts.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Letters } from "../rules/board.js"
 * @import { Move } from "../rules/turn.js"
 */

/**
 * On paper a tile of the string may have been skipped, and both have played on with that.
 * @type {(table: Table, index: number, move: Move) => HTMLElement}
 */
const lettersTaken = (table, index, move) => {
  const { game } = table.snapshot;
  const input = element("input", {
    class: "tiles",
    value: corrected(game, index, move).turns[index].drawn,
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const problem = element("p", { class: "error", role: "alert" });
  const retake = () => {
    const asPlayed = { ...move, drawn: plain(input.value).toUpperCase().replace(/\s/g, "") };
    const after = attempt(() => corrected(game, index, asPlayed));
    if (after instanceof IllegalMove) problem.textContent = explain(after);
    else showCorrection(table, index, after.turns[index].move);
  };
  return element(
    "details",
    {},
    element("summary", {}, _("Were the wrong letters taken on paper?")),
    form(
      retake,
      element("label", {}, _("The letters that were taken"), input),
      problem,
      element("button", "wide", _("Change it")),
    ),
  );
};

/**
 * With no move, the turn is taken back.
 * @type {(table: Table, index: number, move: Move | null) => Promise<void>}
 */
export const showCorrection = async (table, index, move) => {
  const { snapshot, names } = table;
  const { game, rulings, mayReport } = snapshot;
  const { name, way } = partnerIn(snapshot);
  const after = scoredBy(rulings, corrected(game, index, move));
  const turn = (move ? after : game).turns[index];
  const isSame = Boolean(move) && messageOf(turn) === messageOf(game.turns[index]);
  const unknown = (move && (await doubtsFor(snapshot)(wordsOf(turn)))) ?? [];
  /** @param {boolean} forPartner */
  const ask = (forPartner) => tell(table, { kind: "correct", index, move, forPartner });
  const mayReportIt = !isSame && way === "paper" && mayReport.includes("correct");
  showPanel(
    _("Correct a move"),
    isSame ? paragraph(_("This is the same move.")) : changesBetween(game, after, names),
    unknown.length > 0 && paragraph(doubtAbout(unknown), "warning"),
    move?.position && mayReport.length > 0 && lettersTaken(table, index, move),
    mayReportIt && button(_("It is %(name)s who asks", { name }), () => ask(true), "link wide"),
    element(
      "div",
      "actions",
      button(_("Not yet"), () => showOnBoard(table, index, turn.placement?.placed)),
      !isSame && button(_("Ask %(name)s to agree", { name }), () => ask(false), "main primary"),
    ),
  );
};

/** @type {(table: Table, index: number, letters?: Letters) => void} */
const showOnBoard = (table, index, letters) => {
  const { snapshot, names } = table;
  const board = createBoard({
    game: rewound(snapshot.game, index),
    player: snapshot.game.turns[index].player,
    names,
    letters,
    doubts: doubtsFor(snapshot),
    action: { label: _("Change it"), run: ({ move }) => showCorrection(table, index, move) },
    buttons: [button(_("Only take it back"), () => showCorrection(table, index, null))],
  });
  showPanel(_("What should it be?"), board).classList.add("full");
};

/** @param {Table} table */
export const showTakingBack = (table) =>
  showCorrection(table, table.snapshot.game.turns.length - 1, null);

/** @param {Table} table */
export const showCorrections = (table) => {
  const choices = table.snapshot.game.turns.map(({ number, player, move, placement }, index) => {
    const label = [
      element("span", "tiles", `${number}. ${moveName(move)}`),
      element("span", `named ${player}`, table.names[player]),
    ];
    const choose = () => showOnBoard(table, index, placement?.placed);
    return element("li", {}, button(label, choose, "choice"));
  });
  showPanel(
    _("Which move?"),
    paragraph(
      _(
        "A move that has been sent changes only if you both agree. You will first see what would happen.",
      ),
    ),
    element("ul", "choices", ...choices.reverse()),
  );
};
