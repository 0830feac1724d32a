// “Write on your sheet”: one turn at a time, and the closing sums after the last.

import { button, element, icon, loadStyle } from "../dom.js";
import { panelButton } from "../game/panels.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { messageOf } from "../rules/turn.js";
import { closingOf } from "./entries.js";
import { closingView, entryView } from "./entry_view.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 */

/**
 * The way on from the last page. A child on paper may have sent her move before she entered it.
 * @type {(table: Table) => Child[]}
 */
const lastButtons = (table) => {
  const { game, me, untold } = table.snapshot;
  const isUnsent = game.turns.some(
    (turn) => turn.player === me && untold.includes(messageOf(turn)),
  );
  if (!isUnsent) return [button(_("I have written it"), closePanel, "main primary")];
  const haveSent = () => {
    closePanel();
    table.send({ kind: "told" });
  };
  return [
    button(_("I have sent it already"), haveSent),
    panelButton(table, "message", _("Send the message"), "main primary"),
  ];
};

/**
 * @param {Table} table
 * @param {number} [index] Of a turn: by default the last. One past the last is the closing sums.
 */
export const showEntry = async (
  table,
  index = Math.max(table.snapshot.game.turns.length - 1, 0),
) => {
  await loadStyle("paper.css");
  const { snapshot, names } = table;
  const { game } = snapshot;
  const closing = closingOf(game);
  const pages = game.turns.length + (closing ? 1 : 0);
  const isClosing = closing && index === game.turns.length;
  const earlier = [icon("back"), element("span", "unseen", _("The move before"))];
  const later = index + 1 < game.turns.length ? _("The next move") : _("The final scores");
  showPanel(
    _("Write on your sheet"),
    isClosing ? closingView(closing, names) : entryView(game, index, names),
    element(
      "div",
      "actions",
      index > 0 && button(earlier, () => showEntry(table, index - 1), "earlier"),
      ...(index + 1 < pages
        ? [button(later, () => showEntry(table, index + 1), "main primary")]
        : lastButtons(table)),
    ),
  ).classList.add("companion");
};
