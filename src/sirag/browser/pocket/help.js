// The game in four lines.

import { wordAsTiles } from "../board/last_look.js";
import { element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { start, turnOf } from "../rules/game.js";
import { parsePosition } from "../rules/position.js";
import { messageOf } from "../rules/turn.js";

export const showHelp = () => {
  const example = start("INETCUVRIVOTIPETMANESO");
  const turn = turnOf(example, "A", { position: parsePosition("H4"), word: "VENIT" });
  const steps = [
    _("Tap a tile, then a square. The first word covers the star."),
    _("The beads are the tiles that come next. You get those that light up."),
    _("Tap “Play”, and send your partner the message with its link."),
    _("When the answer comes, tap its link. It works with no signal too."),
  ];
  showPanel(
    _("How to play"),
    wordAsTiles(turn),
    element("ol", {}, ...steps.map((step) => element("li", {}, step))),
    paragraph(messageOf(turn), "message"),
    paragraph(
      _("The turn, the position, the word, its points, then the letters kept + the letters taken."),
    ),
  );
};
