// A message's slips in words: for the child who reads it, and for the partner who sent it.

import { _, points } from "../language.js";
import { positionName } from "../rules/position.js";
import { messageOf, nextLetters } from "../rules/turn.js";
import { explain } from "../wording.js";

/**
 * @import { IllegalMove } from "../rules/errors.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Reading, Slip } from "./readings.js"
 */

/** @type {(slip: Slip, turn: Turn) => string} It names nobody, so it suits both of them. */
export const slipSentence = ({ kind, written }, turn) => {
  const { position, word } = turn.move;
  const facts = {
    word: word.toUpperCase(),
    position: position ? positionName(position) : "",
    written,
  };
  switch (kind) {
    case "square":
      return written
        ? _("%(word)s doesn't work at %(written)s. Its place is %(position)s.", facts)
        : _("The position is missing. %(word)s fits at %(position)s.", facts);
    case "direction":
      return position?.across
        ? _("%(word)s runs across, so its position is %(position)s, not %(written)s.", facts)
        : _("%(word)s runs down, so its position is %(position)s, not %(written)s.", facts);
    case "score":
      return _("The move is worth %(right)s, not %(said)d.", {
        right: points(turn.score.points),
        said: written,
      });
    case "letters":
      return nextLetters(turn)
        ? _("The letters for the next turn are %(letters)s, not %(written)s.", {
            letters: nextLetters(turn),
            written,
          })
        : _("No letters are left after this move.");
    case "number":
      return _("This is turn %(true)d, not %(said)d.", { true: turn.number, said: written });
  }
};

/** @param {Reading} reading */
export const slipSentences = ({ slips, turn }) => slips.map((slip) => slipSentence(slip, turn));

/** @param {Reading} reading What the partner must mend on their sheet; empty if nothing. */
export const replyTo = (reading) =>
  reading.slips.length
    ? [
        _("I think there is a small slip in your move."),
        ...slipSentences(reading),
        _("Shall we both write it like this? %(message)s", { message: messageOf(reading.turn) }),
      ].join("\n")
    : "";

/** @type {(error: IllegalMove, name: string) => string} With no name it speaks to the mover. */
export const refusalAbout = (error, name) =>
  name && error.kind === "MissingTiles"
    ? _("%(name)s has the letters %(rack)s, which don't make this word.", { ...error.facts, name })
    : explain(error);
