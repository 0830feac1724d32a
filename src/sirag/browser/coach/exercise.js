// A puzzle's page, and a second try's: the board takes the place of the form.

import { createExercise } from "../board/exercise.js";
import { isLaid, shuffle } from "../board/state.js";
import { element, fill, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { celebrate } from "../motion.js";
import { positionName } from "../rules/position.js";
import { gameOf } from "../server/snapshot.js";
import { askFor } from "./asking.js";
import { createHints } from "./hints.js";

/**
 * @typedef {object} Given
 * @property {import("../server/snapshot.js").Snapshot} game
 * @property {import("../rules/turn.js").Player} player
 * @property {import("./hints.js").Hint[]} hints
 * @property {string} address Where a try is judged.
 */

/** @type {(place: Element, given: Given) => void} */
const showBoard = (place, { game, player, address, ...given }) => {
  const hint = element("button", { type: "button", class: "hint" });
  const hints = createHints(hint, async () => given.hints);

  /** @param {import("../rules/turn.js").Turn} turn */
  const run = async ({ move: { position, word } }) => {
    const message = `${position && positionName(position)} ${word}`;
    const tried = `${address}&${new URLSearchParams({ message })}`;
    const reply = await askFor(tried);
    if (!reply && !navigator.onLine) return exercise.say(_("Checking a word needs a signal."));
    // The page knows what to say of anything else, such as a puzzle whose day is long past.
    if (!reply?.line || reply.isSolved) return location.replace(tried);
    exercise.lay();
    exercise.say(element("b", {}, reply.line));
  };

  // The board's own line would name the last move, which is nobody's here.
  const invite = () => exercise.say(_("Tap a tile, then a square."));

  /** @param {import("../board/state.js").Scratch} scratch */
  const onChange = (scratch) => {
    hints.follow(scratch);
    if (!(scratch.cursor || scratch.chosen || scratch.tiles.some(isLaid))) invite();
  };

  const exercise = createExercise({
    game: gameOf(game),
    player,
    label: _("Try"),
    run,
    buttons: [
      iconButton("shuffle", _("Shuffle"), () => exercise.parts.act(shuffle)),
      iconButton("recall", _("Take back"), () => exercise.lay()),
      hint,
    ],
    onChange,
  });
  hints.attach(exercise.parts);
  invite();
  fill(place, exercise.root);
};

const place = document.getElementById("scratch");
if (place) showBoard(place, JSON.parse(place.dataset.exercise ?? ""));
else celebrate();
