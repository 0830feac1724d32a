// A finished game from a bulletin, to step through. Nothing of it is kept on the phone.
// Its address is `#watch&game=<a link's code>`, with `&turns=<count>` to begin further on.

import { stillBoard } from "../board/grid.js";
import { whoWasAhead } from "../coach/leads.js";
import { bar, loadStyles, steppingBar } from "../coach/parts.js";
import { element, fill, paragraph } from "../dom.js";
import { describeRuling } from "../game/rulings.js";
import { _, points } from "../language.js";
import { decode } from "../notation/link.js";
import { resignerOf, scoresOf } from "../rules/ending.js";
import { onTurn, rewound } from "../rules/game.js";
import { byPlayer, moveName } from "../rules/turn.js";

/**
 * @import { Names } from "../board/beads.js"
 * @import { Ways } from "../home/home.js"
 * @import { Link } from "../notation/link_fields.js"
 */

/** @type {(link: Link, names: Names) => HTMLElement} */
const resultCard = ({ game, rulings }, names) => {
  const { A, B } = scoresOf(game);
  const resigner = resignerOf(game);
  return element(
    "section",
    "card",
    element("h2", {}, _("Final score")),
    element("p", {}, `${names.A} `, element("b", {}, `${A} – ${B}`), ` ${names.B}`),
    resigner && paragraph(_("%(name)s resigned.", { name: names[resigner] })),
    ...rulings.map((ruling) => paragraph(describeRuling(ruling, names))),
  );
};

/** @type {(link: Link, names: Names, first: number) => HTMLElement} */
const stepper = (link, names, first) => {
  const { game } = link;
  const heading = element("h2", { "aria-live": "polite" });
  const board = element("div");
  const ahead = element("section", "card");
  const range = { type: "range", min: 1, max: game.turns.length, "aria-label": _("Turn") };
  const slider = element("input", range);

  /** @param {number} count The slider keeps it within the game. */
  const show = (count) => {
    slider.valueAsNumber = count;
    const at = slider.valueAsNumber - 1;
    const { player, number, move, score } = game.turns[at];
    fill(
      heading,
      element("span", `named ${player}`, names[player]),
      `, Tur ${number}`,
      element("div", {}, `${moveName(move)} · ${points(score.points)}`),
      element("small", {}, rewound(game, at).racks[player]),
    );
    fill(board, stillBoard(rewound(game, at + 1), _("The board")));
    fill(ahead, ...whoWasAhead(game, names, at));
  };

  show(first);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  const stepping = steppingBar(heading, (step) => show(slider.valueAsNumber + step));
  return element(
    "div",
    "analysis",
    element("div", {}, stepping, board, slider),
    element("div", {}, ahead, resultCard(link, names)),
  );
};

/** @type {(ways: Ways, hash: string) => Promise<HTMLElement[]>} */
export const watchScreen = async (ways, hash) => {
  await loadStyles();
  const asked = new URLSearchParams(hash);
  const link = decode(asked.get("game") ?? "");
  const goBack = () => (history.length > 1 ? history.back() : ways.goHome());
  if (typeof link === "string" || onTurn(link.game) || !link.game.turns.length) {
    const problem = _("This link is cut short or changed; ask for it to be sent again.");
    return [element("main", "coach", bar(_("Every move"), goBack), paragraph(problem, "warning"))];
  }
  const colours = { A: _("Red"), B: _("Blue") };
  const names = byPlayer((player) => link.seats[player].name || colours[player]);
  const first = Math.trunc(Number(asked.get("turns"))) || 1;
  const top = bar(`${names.A} – ${names.B}`, goBack);
  return [element("main", "coach analysed", top, stepper(link, names, first))];
};
