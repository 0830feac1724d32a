// What a command has to tell the partner. Each sentence is worded here, for every carrier.

import { dayName } from "../days.js";
import { _ } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { turnOf } from "../rules/game.js";
import { messageOf, moveName, PLAYERS } from "../rules/turn.js";
import { namesOf } from "./names.js";

/**
 * @import { Command } from "../carriers/commands.js"
 * @import { Period, Snapshot } from "../carriers/snapshot.js"
 * @import { Move } from "../rules/turn.js"
 */

/** @type {Record<string, string>} All that a child can say to another in the app. */
export const PHRASES = {
  hello: _("Hello!"),
  thinking: _("I'm thinking"),
  soon: _("I'll move soon"),
  well_played: _("Well played!"),
  thanks: _("Thank you!"),
};

/** @param {Period} period */
export const daysNamed = ({ first, last }) => ({ first: dayName(first), last: dayName(last) });

/** @param {Snapshot} snapshot As in "Ana 428 – Radu 362". */
export const scoreLine = (snapshot) => {
  const names = namesOf(snapshot);
  const scores = scoresOf(snapshot.game);
  return PLAYERS.map((player) => `${names[player]} ${scores[player]}`).join(" – ");
};

/** @type {(snapshot: Snapshot, index: number, move: Move | null) => string} */
const correctionAsked = ({ game }, index, move) => {
  const turn = game.turns[index];
  const facts = { number: turn.number, old: moveName(turn.move) };
  if (!move) return _("May we take back turn %(number)d, %(old)s?", facts);
  const question = _("May we change turn %(number)d from %(old)s to %(new)s?", {
    ...facts,
    new: moveName(move),
  });
  if (typeof move.drawn !== "string") return question;
  const tiles = move.drawn;
  return `${question} ${_("The letters taken would be %(tiles)s, as on paper.", { tiles })}`;
};

/** @type {(snapshot: Snapshot, agrees: boolean) => string} */
const answerGiven = ({ request }, agrees) => {
  if (!agrees) return _("I don't agree. Let's leave it as it was.");
  return request?.kind !== "correction"
    ? _("I agree to your request.")
    : _("I agree to the correction.");
};

/**
 * Empty if the partner need not hear of it.
 * @type {(snapshot: Snapshot, command: Command) => string}
 */
export const sayingOf = (snapshot, command) => {
  const { game, me, request } = snapshot;
  if (command.forPartner) {
    const isCorrected = command.kind === "answer" && command.agrees;
    return isCorrected && request?.kind === "correction" ? _("The correction is made.") : "";
  }
  switch (command.kind) {
    case "move":
      return me ? messageOf(turnOf(game, me, command.move)) : "";
    case "resign":
      return _("I resign. Well played!");
    case "confirm":
      return _("I confirm the scores: %(scores)s.", { scores: scoreLine(snapshot) });
    case "correct":
      return correctionAsked(snapshot, command.index, command.move);
    case "admit":
      return _("I would like to play %(move)s. Do you admit %(words)s?", {
        move: moveName(command.move),
        words: command.words.join(", "),
      });
    case "answer":
      if (request?.kind === "seat") return "";
      return answerGiven(snapshot, command.agrees);
    case "withdraw":
      return _("Let's leave it as it was.");
    case "away":
      return _("I will be away from %(first)s to %(last)s.", daysNamed(command));
    case "back":
      return _("I am not away any more. Let's play on!");
    case "say":
      return PHRASES[command.phrase];
    case "call_arbiter":
      return _("I have called the arbiter, so our game waits.");
    case "withdraw_call":
      return _("I no longer need the arbiter. Let's play on!");
    case "rematch":
      // The colours are swapped, so red's partner starts.
      return me === "A" ? _("A rematch? This time you start.") : "";
    default:
      return "";
  }
};
