// Who was ahead, turn by turn: the twin of `rules/lead.py`, and its chart.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { resultOf, totals } from "../rules/ending.js";
import { shape } from "./parts.js";

/**
 * @import { Names } from "../board/beads.js"
 * @import { Game } from "../rules/game.js"
 */

const WIDTH = 320;
const HEIGHT = 90;
const LEAST_SCALE = 10;
const FEWEST_BARS = 20;

/** @param {Game} game Red's lead after each turn, in points from moves. */
const leadsIn = ({ turns }) => {
  let lead = 0;
  return turns.map(({ player, score }) => (lead += player === "A" ? score.points : -score.points));
};

/**
 * The index of the turn from which the winner stayed ahead; the last, if the leftovers won.
 * @param {Game} game
 */
export const decidingTurn = (game) => {
  const winner = resultOf(game)?.winner;
  if (!winner || !game.turns.length) return null;
  const ahead = leadsIn(game).map((lead) => (winner === "A" ? lead > 0 : lead < 0));
  if (ahead[ahead.length - 1]) return ahead.lastIndexOf(false) + 1;
  return game.stop ? null : ahead.length - 1;
};

/**
 * A bar for each turn: up where red leads, down where blue does.
 * @type {(game: Game, now: number, label: string) => Element}
 */
const leadChart = (game, now, label) => {
  const leads = leadsIn(game);
  const step = WIDTH / Math.max(FEWEST_BARS, leads.length);
  const highest = Math.max(LEAST_SCALE, ...leads);
  const scale = HEIGHT / (highest - Math.min(-LEAST_SCALE, ...leads));
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const chart = shape("svg", { class: "chart", viewBox, role: "img", "aria-label": label });
  const bars = leads.map((lead, at) =>
    shape("rect", {
      class: `${lead > 0 ? "A" : "B"} ${at === now ? "now" : ""}`,
      x: at * step,
      y: (highest - Math.max(0, lead)) * scale,
      width: 0.8 * step,
      height: Math.max(1, Math.abs(lead) * scale),
    }),
  );
  chart.append(...bars);
  return chart;
};

/** @type {(game: Game, names: Names, at: number) => Node[]} */
export const whoWasAhead = (game, names, at) => {
  const scores = Object.values(totals(game, at + 1)).join(" – ");
  return [
    element("h2", {}, _("Who was ahead")),
    element("p", {}, `${names.A} `, element("b", {}, scores), ` ${names.B}`),
    leadChart(game, at, _("Who was ahead")),
    element(
      "p",
      "legend",
      element("span", "named A", `▲ ${names.A}`),
      element("span", "named B", `▼ ${names.B}`),
    ),
  ];
};
