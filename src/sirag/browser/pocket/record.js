// The game on record: its turns, the arbiter's rulings, and the check code.

import { element, paragraph } from "../dom.js";
import { _, ngettext, points } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { showPanel } from "../panel.js";
import { moveName, nextLetters, PLAYERS } from "../rules/turn.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Ruling } from "../rules/rulings.js"
 * @import { Table } from "./sending.js"
 */

/** @type {(ruling: Ruling, names: Table["names"]) => string} */
const describe = ({ kind, player, number, word, scores }, names) => {
  const facts = { name: player ? names[player] : "", number, word };
  /** @type {Record<string, string>} */
  const sentences = {
    keep: _("The move stands."),
    replay: _("%(name)s plays turn %(number)d again.", facts),
    zero: _("%(name)s gets zero for turn %(number)d.", facts),
    adjust: `${facts.name}: ${number > 0 ? "+" : ""}${points(number)}.`,
    admit: _("%(word)s is admitted in this game.", facts),
    as_played: _("The game is accepted as played."),
    award: _("The game is awarded to %(name)s.", facts),
    extend: ngettext("The game gets %(num)d more day.", "The game gets %(num)d more days.", number),
    close: _("The game is closed unfinished."),
    from_sheet: `${_("The result is taken from the sheet.")} ${scores?.join(" – ")}`,
    resume: _("%(name)s's resignation is set aside, and the game goes on.", facts),
    undo: _("Ruling %(number)d is undone.", facts),
  };
  return sentences[kind];
};

/** @type {(link: Link, names: Table["names"]) => string[]} */
export const rulingsIn = ({ rulings, admitted }, names) => [
  ...rulings.map((ruling) => describe(ruling, names)),
  ...admitted.map((word) => _("%(word)s is admitted in this game.", { word })),
];

/** @param {import("../rules/turn.js").Turn} [turn] */
const cell = (turn) => {
  if (!turn) return element("td");
  const pair = (/** @type {"b" | "span"} */ tag, left = "", right = 0) => [
    element(tag, {}, left),
    element(tag, {}, String(right)),
  ];
  const move = element("span", {}, ...pair("b", moveName(turn.move), turn.score.points));
  return element(
    "td",
    {},
    move,
    element("small", {}, ...pair("span", nextLetters(turn), turn.total)),
  );
};

/** @param {Table} table */
export const showRecord = ({ copy: { link }, names }) => {
  const { turns } = link.game;
  const heads = PLAYERS.map((player) =>
    element("th", { scope: "col", class: player }, names[player]),
  );
  const rows = turns
    .filter(({ player }) => player === "A")
    .map((turn, at) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, String(turn.number)),
        cell(turn),
        cell(turns[2 * at + 1]),
      ),
    );
  const head = element(
    "thead",
    {},
    element("tr", {}, element("th", { scope: "col" }, _("Turn")), ...heads),
  );
  showPanel(
    _("Moves"),
    element("p", {}, `${_("Check code")} `, element("b", "tiles", checkCode(link.game))),
    paragraph(
      element("small", {}, _("If your partner's copy has the same code, it has the same game.")),
    ),
    element("table", { class: "turns", tabindex: 0 }, head, element("tbody", {}, ...rows)),
    ...rulingsIn(link, names).map((ruling) => paragraph(ruling, "note")),
  );
};
