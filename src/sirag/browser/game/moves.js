// The game on record: its turns, the arbiter's rulings, the check code and the days left.

import { dayName, today } from "../days.js";
import { element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { showPanel } from "../panel.js";
import { resultOf, totals } from "../rules/ending.js";
import { onTurn } from "../rules/game.js";
import { inForce } from "../rules/rulings.js";
import { moveName, nextLetters, PLAYERS } from "../rules/turn.js";
import { expectedEnd, paceOf } from "./pace.js";
import { panelButton } from "./panels.js";
import { describeAdmission, describeRuling } from "./rulings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 */

/** @type {(tag: "b" | "span", left: string, right: string | number) => HTMLElement[]} */
const pair = (tag, left, right) => [element(tag, {}, left), element(tag, {}, String(right))];

/** @param {Turn} [turn] */
const turnCell = (turn) =>
  element(
    "td",
    {},
    turn && element("span", {}, ...pair("b", moveName(turn.move), turn.score.points)),
    turn && element("small", {}, ...pair("span", nextLetters(turn), turn.total)),
  );

/** @type {(heading: string, cells: HTMLElement[]) => HTMLElement} */
const tableRow = (heading, cells) =>
  element("tr", {}, element("th", { scope: "row" }, heading), ...cells);

/** @param {Game} game */
const closingRow = (game) => {
  const result = resultOf(game);
  if (!result) return null;
  const cells = PLAYERS.map((player) => {
    const change = result.final[player] - totals(game)[player];
    const left = `${_("Tiles left")} ${game.racks[player]}`;
    return element(
      "td",
      {},
      change !== 0 &&
        element("small", {}, ...pair("span", left, change > 0 ? `+${change}` : change)),
      element("span", {}, ...pair("b", _("Final score"), result.final[player])),
    );
  });
  return tableRow("=", cells);
};

/** @param {Table} table */
const turnsTable = ({ snapshot: { game }, names }) => {
  const heads = PLAYERS.map((player) =>
    element("th", { scope: "col", class: player }, names[player]),
  );
  const rows = game.turns
    .filter(({ player }) => player === "A")
    .map((red, at) => tableRow(String(red.number), [red, game.turns[2 * at + 1]].map(turnCell)));
  return element(
    "table",
    { class: "turns", tabindex: 0 },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, _("Turn")), ...heads)),
    element("tbody", {}, ...rows, closingRow(game)),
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
export const showMoves = (table) => {
  const { snapshot } = table;
  const { game, admitted, may, addresses } = snapshot;
  const outlook = outlookOf(snapshot, today());
  showPanel(
    _("Moves"),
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
