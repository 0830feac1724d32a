// How to play: the way to the lesson, and the rules in a few lines.

import { ALERT_AFTER, REMIND_AFTER } from "../days.js";
import { element, icon } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";

/** @type {(title: string, ...lines: string[]) => HTMLElement} */
const topic = (title, ...lines) =>
  element(
    "details",
    {},
    element("summary", {}, title),
    element("ul", {}, ...lines.map((line) => element("li", {}, line))),
  );

const lessonDoor = () =>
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
  );

export const showHelp = () =>
  showPanel(
    _("How to play"),
    lessonDoor(),
    topic(
      _("Making a move"),
      _("Tap a tile, then a square. The first word covers the star."),
      _("Every new word counts, and must be real."),
      _("The beads are the tiles that come next. You get those that light up."),
      _("Ă and Â are A, Î is I, Ș is S, Ț is T."),
    ),
    topic(
      _("Points"),
      _("2L and 3L multiply a new letter. 2W and 3W multiply its whole word."),
      _("All seven tiles at once bring 50 points more."),
      _("The joker (?) is any letter, and is worth 0. Write it small: VeNIT."),
    ),
    topic(
      _("Tell your partner"),
      "Tur 1. H4 VENIT 40. CU+ETMAN",
      _("The turn, the position, the word, its points, then the letters kept + the letters taken."),
      _("H4 across, 4H down"),
      _("When the answer comes, tap its link. It works with no signal too."),
    ),
    topic(
      _("Good to know"),
      _("Play about a move a day. Going to a camp? Say so first."),
      _("No move for %(few)d days? Call your partner. After %(many)d, the arbiter.", {
        few: REMIND_AFTER,
        many: ALERT_AFTER,
      }),
      _("A move that was sent changes only if you both agree."),
    ),
    topic(
      _("The end"),
      _(
        "When the string is used up, whoever finishes first takes the points of the partner's tiles. Six passes in a row end the game too. The higher score wins!",
      ),
    ),
  );
