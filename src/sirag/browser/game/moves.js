// The game on record: its turns, the arbiter's rulings, the check code and the days left.

import { dayName, today } from "../days.js";
import { button, element, loadStyle, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { showEntry } from "../paper/entry_panel.js";
import { showPanel } from "../panel.js";
import { resultOf, totals } from "../rules/ending.js";
import { onTurn } from "../rules/game.js";
import { inForce } from "../rules/rulings.js";
import { moveName, nextLetters, PLAYERS } from "../rules/turn.js";
import { hasPaperSeat } from "./names.js";
import { expectedEnd, paceOf } from "./pace.js";
import { panelButton } from "./panels.js";
import { describeAdmission, describeRuling } from "./rulings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 * @import { Game } from "../rules/game.js"
 */

/** @type {(tag: "b" | "span", left: string, right: string | number) => HTMLElement[]} */
const pair = (tag, left, right) => [element(tag, {}, left), element(tag, {}, String(right))];

/**
 * Where someone plays on paper, it opens what the sheet must say.
 * @type {(table: Table, index: number, ...lines: Child[]) => HTMLElement}
 */
const cell = (table, index, ...lines) =>
  hasPaperSeat(table.snapshot)
    ? element(
        "td",
        {},
        button(lines, () => showEntry(table, index), "bare opens-entry"),
      )
    : element("td", {}, ...lines);

/** @type {(table: Table, index: number) => HTMLElement} */
const turnCell = (table, index) => {
  const turn = table.snapshot.game.turns[index];
  if (!turn) return element("td");
  return cell(
    table,
    index,
    element("span", {}, ...pair("b", moveName(turn.move), turn.score.points)),
    element("small", {}, ...pair("span", nextLetters(turn), turn.total)),
  );
};

/** @type {(heading: string, cells: HTMLElement[]) => HTMLElement} */
const tableRow = (heading, cells) =>
  element("tr", {}, element("th", { scope: "row" }, heading), ...cells);

/** @param {Table} table */
const closingRow = (table) => {
  const { game } = table.snapshot;
  const result = resultOf(game);
  if (!result) return null;
  const cells = PLAYERS.map((player) => {
    const change = result.final[player] - totals(game)[player];
    const left = `${_("Tiles left")} ${game.racks[player]}`;
    return cell(
      table,
      game.turns.length,
      change !== 0 &&
        element("small", {}, ...pair("span", left, change > 0 ? `+${change}` : change)),
      element("span", {}, ...pair("b", _("Final score"), result.final[player])),
    );
  });
  return tableRow("=", cells);
};

/** @param {Table} table */
const turnsTable = (table) => {
  const { snapshot, names } = table;
  const heads = PLAYERS.map((player) =>
    element("th", { scope: "col", class: player }, names[player]),
  );
  const rows = snapshot.game.turns
    .filter(({ player }) => player === "A")
    .map((red, at) =>
      tableRow(String(red.number), [turnCell(table, 2 * at), turnCell(table, 2 * at + 1)]),
    );
  return element(
    "table",
    { class: "turns", tabindex: 0 },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, _("Turn")), ...heads)),
    element("tbody", {}, ...rows, closingRow(table)),
  );
};

/** @param {Table} table They are numbered, since an undoing names a ruling by its place. */
const rulingsList = ({ snapshot: { rulings }, names }) => {
  const holding = inForce(rulings);
  const items = rulings.map((ruling) => {
    const text = describeRuling(ruling, names);
    return element("li", {}, holding.includes(ruling) ? text : element("del", {}, text));
  });
  return items.length ? [element("h3", {}, _("Rulings")), element("ol", {}, ...items)] : [];
};

/** @type {(snapshot: Snapshot, now: number) => string} */
export const outlookOf = (snapshot, now) => {
  const { days, me, game } = snapshot;
  if (!days || now > days.last || !onTurn(game) || !paceOf(snapshot, now)) return "";
  const deadline = _("The last day is %(day)s.", { day: dayName(days.last) });
  if (!me) return deadline;
  const end = expectedEnd(snapshot, days, now);
  const forecast =
    end > days.last
      ? _("At this pace the game ends around %(day)s, so move a little more often.", {
          day: dayName(end),
        })
      : _("At this pace you will finish in time.");
  return `${deadline} ${forecast}`;
};

/** @param {Game} game */
export const checkCodeLine = (game) =>
  element(
    "p",
    {},
    `${_("Check code")} `,
    element("b", "tiles", checkCode(game)),
    element("br"),
    element("small", {}, _("If your partner's copy has the same code, it has the same game.")),
  );

/** @param {Table} table */
export const showMoves = async (table) => {
  const { snapshot } = table;
  const opensEntries = hasPaperSeat(snapshot) && snapshot.game.turns.length > 0;
  if (opensEntries) await loadStyle("paper.css");
  const { game, admitted, may, addresses } = snapshot;
  const outlook = outlookOf(snapshot, today());
  showPanel(
    _("Moves"),
    opensEntries && paragraph(_("Tap a move to see what to write on the sheet.")),
    game.turns.length ? turnsTable(table) : paragraph(_("Nothing yet.")),
    ...rulingsList(table),
    ...admitted.map((word) => paragraph(describeAdmission(word), "note")),
    snapshot.days && checkCodeLine(game),
    outlook && paragraph(outlook),
    row(
      may.includes("correct") && panelButton(table, "corrections", _("Correct a move")),
      addresses.files &&
        element("a", { class: "button", href: `${addresses.files}history/` }, _("History")),
    ),
  );
};
