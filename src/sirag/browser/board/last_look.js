// The step before sending: the move as it will be played.

import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { onTurn, PASSES_TO_END, passesInARow, play } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { sumOf } from "./rack.js";
import { doubtAbout, wordsOf } from "./remarks.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Doubts } from "./board.js"
 */

/** @param {Game} game */
const passWarning = (game) =>
  passesInARow(game) === PASSES_TO_END - 1
    ? _("This is the sixth pass in a row: it ends the game.")
    : _("A pass scores nothing, and you keep the same letters. Six in a row end the game.");

/** @param {Turn} turn */
export const wordAsTiles = ({ move, score }) =>
  element(
    "p",
    { class: "word", role: "img", "aria-label": sumOf(score) },
    ...[...move.word].map((letter) =>
      element("b", /[a-z]/.test(letter) ? "tile joker" : "tile", letter.toUpperCase()),
    ),
    element("b", "gain", `+${score.points}`),
  );

/**
 * `send` is told whether the player went on after a warning about a word.
 * @type {(game: Game, turn: Turn, name: string, doubts: Doubts,
 *   send: (insists: boolean) => void, admit?: (words: string[]) => void) => Promise<void>}
 */
export const showLastLook = async (game, turn, name, doubts, send, admit) => {
  const unknown = turn.placement ? await doubts(wordsOf(turn)) : [];
  const isDoubted = Boolean(unknown?.length);
  const sending = name ? _("Send as %(name)s", { name }) : _("Play");
  const usual = turn.placement ? sending : _("Yes, I pass");
  const agree = () => {
    closePanel();
    send(isDoubted);
  };
  const isCheered = turn.score.bonus > 0 && !isDoubted;
  if (isCheered) import("../motion.js").then(({ celebrate }) => celebrate());
  showPanel(
    turn.placement ? _("Send this move?") : _("Do you pass?"),
    isCheered && paragraph(_("All seven tiles! +%(bonus)d", { bonus: turn.score.bonus }), "cheer"),
    turn.placement ? wordAsTiles(turn) : paragraph(passWarning(game), "warning"),
    paragraph(messageOf(turn), "message"),
    unknown && isDoubted && paragraph(doubtAbout(unknown), "warning"),
    !unknown && paragraph(_("The words could not be checked just now."), "warning"),
    turn.placement &&
      !onTurn(play(game, turn.move)) &&
      paragraph(_("This move ends the game."), "good"),
    row(
      button(_("Not yet"), closePanel, isDoubted ? "primary" : ""),
      button(isDoubted ? _("I am sure: send it") : usual, agree, isDoubted ? "" : "primary"),
    ),
    admit && isDoubted && button(_("Ask to admit it"), () => admit(unknown ?? []), "link wide"),
  );
};
