// The whole string, with who took each tile.

import { element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { markings } from "../rules/markings.js";
import { PLAYERS } from "../rules/turn.js";
import { bead, stillInString } from "./beads.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Names } from "./beads.js"
 */

/** @type {(game: Game, names: Names) => void} */
export const showString = (game, names) => {
  const beads = markings(game).map(({ tile, takenBy, placed }) =>
    bead(tile, `${takenBy ?? ""} ${placed ? "placed" : ""}`),
  );
  const key = PLAYERS.map((player) =>
    element("span", {}, bead("", player), _("taken by %(name)s", { name: names[player] })),
  );
  showPanel(
    _("The tile string"),
    paragraph(_("After each move you take as many tiles as you put down, in this order.")),
    element(
      "div",
      { class: "necklace", role: "img", "aria-label": stillInString(game.remaining) },
      ...beads,
    ),
    element("p", "legend", ...key, element("span", {}, bead("", "placed"), _("placed"))),
  );
};
