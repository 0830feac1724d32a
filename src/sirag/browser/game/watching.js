// The game for someone who only watches.

import { drawBeads } from "../board/beads.js";
import { showString } from "../board/necklace.js";
import { button, element, paragraph } from "../dom.js";
import { _, points } from "../language.js";
import { lastTurn } from "../rules/game.js";
import { moveName } from "../rules/turn.js";
import { boardAndCard } from "./card.js";

/** @param {import("../app/table.js").Table} table */
export const watchingScreen = ({ snapshot: { game }, names }) => {
  const last = lastTurn(game);
  const news =
    last && `${names[last.player]}: ${moveName(last.move)}, ${points(last.score.points)}`;
  const thread = button("", () => showString(game, names), "thread");
  drawBeads(thread, game.remaining, 0);
  return boardAndCard(
    game,
    {},
    news && element("h2", {}, news),
    thread,
    paragraph(element("small", {}, _("Here you only watch. To play, open your own link."))),
  );
};
