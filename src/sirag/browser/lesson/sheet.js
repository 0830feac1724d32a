// A corner of the paper sheet: the start of the string, and the first two turns.

import { button, element } from "../dom.js";
import { _ } from "../language.js";
import { markings } from "../rules/markings.js";
import { moveName, nextLetters, PLAYERS } from "../rules/turn.js";

/** @import { Game } from "../rules/game.js" */

const [TILES_SHOWN, TURNS] = [30, [1, 2]];

/**
 * With `choose`, each cell is a button, known by its player and turn: `B1`.
 * @type {(game: Game, choose?: (cell: string) => void) => HTMLElement}
 */
export const paperSheet = (game, choose) => {
  const names = { A: _("Red"), B: _("Blue") };
  const tiles = markings(game)
    .slice(0, TILES_SHOWN)
    .map(({ tile, takenBy, placed }) => element(placed ? "s" : "span", takenBy ?? "", tile));
  const rows = TURNS.map((number) => {
    const cells = PLAYERS.map((player) => {
      const turn = game.turns.find((one) => one.number === number && one.player === player);
      const written = [
        turn && element("b", {}, `${moveName(turn.move)} ${turn.score.points}`),
        turn && element("small", {}, nextLetters(turn)),
      ];
      if (!choose) return element("td", player, ...written);
      const name = element("span", "unseen", `${names[player]}, ${_("Turn")} ${number}`);
      const cell = button([name, ...written], () => choose(player + number), "bare");
      cell.value = player + number;
      return element("td", player, cell);
    });
    return element("tr", {}, element("th", { scope: "row" }, String(number)), ...cells);
  });
  const heads = PLAYERS.map((one) => element("th", { scope: "col", class: one }, names[one]));
  return element(
    "section",
    "paper",
    element("h2", {}, _("Contest sheet")),
    element("p", { role: "img", "aria-label": _("The tile string") }, ...tiles),
    element(
      "table",
      {},
      element("tr", {}, element("th", { scope: "col" }, _("Turn")), ...heads),
      ...rows,
    ),
  );
};
