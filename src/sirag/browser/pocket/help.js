// How to play: the way to the lesson, and what is particular to a game by link.

import { element, icon } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";

export const showHelp = () => {
  const steps = [
    _("Tap a tile, then a square. The first word covers the star."),
    _("The beads are the tiles that come next. You get those that light up."),
    _("Tap “Play”, and send your partner the message with its link."),
    _("When the answer comes, tap its link. It works with no signal too."),
  ];
  showPanel(
    _("How to play"),
    element(
      "a",
      { class: "button door large", href: "#learn" },
      element("b", "bead lit", icon("star")),
      element(
        "span",
        {},
        _("Learn by playing"),
        element("small", {}, _("3 minutes, on the real board")),
      ),
    ),
    element("ol", {}, ...steps.map((step) => element("li", {}, step))),
  );
};
