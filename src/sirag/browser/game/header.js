// The top of a game's screen: its heading, and the scores.

import { bead } from "../board/beads.js";
import { element, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { lastTurn, onTurn } from "../rules/game.js";
import { PLAYERS } from "../rules/turn.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 * @import { Player } from "../rules/turn.js"
 */

/** @type {(table: Table, heading: {text: string, detail?: string}, ...buttons: Child[]) => HTMLElement} */
export const header = (table, { text, detail }, ...buttons) =>
  element(
    "div",
    "bar",
    iconButton("back", _("My games"), () => table.goHome()),
    element("h1", "turn", text, detail && element("small", {}, detail)),
    ...buttons,
  );

/** @type {(table: Table, player: Player) => HTMLElement} */
const side = ({ snapshot: { game, me }, names }, player) => {
  const score = scoresOf(game)[player];
  const last = lastTurn(game);
  const scoreBefore = last?.player === player && score - last.score.points;
  const [initial] = names[player];
  return element(
    "p",
    player === onTurn(game) ? `${player} on-turn` : player,
    bead(initial),
    element("span", "name", names[player]),
    player === me && element("span", "unseen", _("you")),
    element("small", {}, game.racks[player]),
    element("b", { class: "total", "data-from": scoreBefore }, String(score)),
  );
};

/** @param {Table} table */
export const scoreboard = (table) =>
  element("div", "scores", ...PLAYERS.map((player) => side(table, player)));
