// Asking for a correction: which move, what it should be, and what that would change.

import { createBoard } from "../board/board.js";
import { changesBetween } from "../board/changes.js";
import { doubtAbout, wordsOf } from "../board/remarks.js";
import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { rewound } from "../rules/game.js";
import { moveName, partnerOf } from "../rules/turn.js";
import { changed, gameAfter } from "./copy.js";
import { tell } from "./sending.js";
import { doubtsIn } from "./words.js";

/**
 * @import { Move } from "../rules/turn.js"
 * @import { Table } from "./sending.js"
 */

/** @type {(table: Table, index: number, move: Move | null) => Promise<void>} */
const showRequest = async (table, index, move) => {
  const { copy, names } = table;
  const request = { asker: copy.me, index, move };
  const [{ game }, after] = [copy.link, gameAfter(copy.link, request)];
  const facts = { number: game.turns[index].number, old: moveName(game.turns[index].move) };
  const message = move
    ? _("May we change turn %(number)d from %(old)s to %(new)s?", { ...facts, new: moveName(move) })
    : _("May we take back turn %(number)d, %(old)s?", facts);
  const unknown = move && (await doubtsIn(copy.link)(wordsOf(after.turns[index])));
  const ask = () => tell(table, changed(copy, { request }), message);
  const isSame = move && moveName(move) === facts.old;
  showPanel(
    _("Correct a move"),
    isSame ? paragraph(_("This is the same move.")) : changesBetween(game, after, names),
    Boolean(unknown?.length) && paragraph(doubtAbout(unknown ?? []), "warning"),
    row(
      button(_("Not yet"), () =>
        showOnBoard(table, index, (move ? after : game).turns[index].placement?.placed),
      ),
      !isSame &&
        button(_("Ask %(name)s to agree", { name: names[partnerOf(copy.me)] }), ask, "primary"),
    ),
  );
};

/** @type {(table: Table, index: number, letters?: Map<number, string>) => void} */
const showOnBoard = (table, index, letters) => {
  const {
    copy: { link },
    names,
  } = table;
  const board = createBoard({
    game: rewound(link.game, index),
    player: link.game.turns[index].player,
    names,
    letters,
    doubts: doubtsIn(link),
    action: { label: _("Change it"), run: ({ move }) => showRequest(table, index, move) },
    buttons: [button(_("Only take it back"), () => showRequest(table, index, null))],
  });
  showPanel(_("What should it be?"), board).classList.add("full");
};

/** @param {Table} table */
export const showTurnChoice = (table) => {
  const choices = table.copy.link.game.turns.map(({ number, player, move, placement }, index) => {
    const label = [
      element("span", "tiles", `${number}. ${moveName(move)}`),
      element("span", `named ${player}`, table.names[player]),
    ];
    return element(
      "li",
      {},
      button(label, () => showOnBoard(table, index, placement?.placed), "choice"),
    );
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
