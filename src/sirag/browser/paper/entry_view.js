// A turn's entry and the closing sums, drawn as the printed sheet has them.

import { stillBoard } from "../board/grid.js";
import { element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { rewound } from "../rules/game.js";
import { PLAYERS } from "../rules/turn.js";
import { entryOf } from "./entries.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Closing, Entry, Square, StringLine, StringTile } from "./entries.js"
 * @typedef {Record<Player, string>} Names
 */

/** @param {string} tiles */
const spaced = (tiles) => [...tiles].join(" ");

/** @type {(caption: Child, headings: string[], ...rows: HTMLElement[]) => HTMLElement} */
const sheetTable = (caption, headings, ...rows) =>
  element(
    "table",
    "sheet-table",
    caption && element("caption", {}, caption),
    element(
      "thead",
      {},
      element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading))),
    ),
    element("tbody", {}, ...rows),
  );

/** @type {(texts: string[]) => HTMLElement[]} */
const cells = (texts) => texts.map((text) => element("td", {}, text));

/** @type {(turn: Turn, entry: Entry, name: string) => Child[]} */
const scoreRow = ({ player, number, score, total }, entry, name) => {
  const facts = { number, name };
  const caption =
    player === "A"
      ? _("Row %(number)d, on the left: %(name)s", facts)
      : _("Row %(number)d, on the right: %(name)s", facts);
  const headings = [_("Pos."), _("Word"), _("Pts"), _("Total"), _("Next letters")];
  return [
    sheetTable(caption, headings, element("tr", {}, ...cells(entry.cells))),
    paragraph(`${_("Total")}: ${entry.totalBefore} + ${score.points} = ${total}`, "sum"),
  ];
};

/** @param {Square} square */
const gridSquare = ({ name, letter, isNew }) => {
  const face = letter.toUpperCase();
  const kind = [isNew && "new", face !== letter && "circled"].filter(Boolean).join(" ");
  return element("li", kind, element("b", {}, face), element("small", {}, name));
};

/** @type {(game: Game, index: number, entry: Entry) => Child[]} */
const gridPart = (game, index, { squares }) => {
  const facts = { square: squares[0].name };
  const where = game.turns[index].move.position?.across
    ? _("On the grid: from %(square)s, across →", facts)
    : _("On the grid: from %(square)s, down ↓", facts);
  const joker = squares.some(({ letter, isNew }) => isNew && letter !== letter.toUpperCase());
  return [
    element(
      "details",
      {},
      element("summary", {}, where),
      stillBoard(rewound(game, index + 1), _("The board")),
    ),
    element("ol", "sheet-word", ...squares.map(gridSquare)),
    joker && paragraph(_("Draw a circle round the joker.")),
  ];
};

/** @param {StringTile} tile */
const stringTile = ({ tile, takenBy, placed, change }) => {
  const kind = [takenBy, placed && "struck", change && "new"].filter(Boolean).join(" ");
  return element("b", kind, tile);
};

/** @param {StringLine} line */
const stringLine = ({ first, tiles }) =>
  element("div", {}, element("small", {}, String(first)), ...tiles.map(stringTile));

/** @type {(player: Player, entry: Entry) => Child[]} */
const stringPart = (player, { struck, underlined, lines }) => {
  const underlining =
    player === "A"
      ? _("Underline in red, with one line:")
      : _("Underline in blue, with two lines:");
  /** @type {(label: string, tiles: string) => HTMLElement} */
  const task = (label, tiles) =>
    element("p", {}, `${label} `, element("b", "letters", spaced(tiles)));
  return [
    task(_("In the string, strike:"), struck),
    underlined ? task(underlining, underlined) : paragraph(_("The string is used up.")),
    element("div", { class: "sheet-string", "aria-hidden": "true" }, ...lines.map(stringLine)),
  ];
};

/** @type {(game: Game, index: number, names: Names) => HTMLElement} */
export const entryView = (game, index, names) => {
  const turn = game.turns[index];
  const entry = entryOf(game, index);
  const marks = turn.placement
    ? [...gridPart(game, index, entry), ...stringPart(turn.player, entry)]
    : [paragraph(_("After a pass, the grid and the string stay as they are."))];
  return element("div", turn.player, ...scoreRow(turn, entry, names[turn.player]), ...marks);
};

/** @type {(closing: Record<Player, Closing>, names: Names) => HTMLElement} */
export const closingView = (closing, names) => {
  const rows = PLAYERS.map((player) => {
    const { total, adjustment, left, final } = closing[player];
    const seat = element("th", { scope: "row" }, player);
    return element("tr", player, seat, ...cells([total, `${adjustment} ${left}`.trim(), final]));
  });
  const sums = PLAYERS.map((player) => {
    const { total, adjustment, final } = closing[player];
    const change = adjustment.replace("+", "+ ").replace("-", "− ");
    return paragraph(`${names[player]}: ${total} ${change} = ${final}`, `sum ${player}`);
  });
  const headings = [_("Player"), _("Total"), _("Tiles left"), _("Final score")];
  return element(
    "div",
    {},
    sheetTable(_("At the end, under the table"), headings, ...rows),
    ...sums,
    paragraph(_("Then you both confirm the scores, and the arbiter gets a photo of the sheet.")),
  );
};
