// The arbiter's rulings, in the same words as `referee/wording.py`.

import { _, ngettext, points } from "../language.js";

/**
 * @import { Names } from "../board/beads.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 */

/** @type {(ruling: Snapshot["rulings"][number], names: Names) => string} */
export const describeRuling = ({ kind, player, number, word, scores, reason = "" }, names) => {
  const facts = { name: player ? names[player] : "", number, word };
  /** @type {Record<string, string>} */
  const sentences = {
    keep: _("The move stands."),
    replay: _("%(name)s plays turn %(number)d again.", facts),
    zero: _("%(name)s gets zero for turn %(number)d.", facts),
    adjust: `${facts.name}: ${number > 0 ? "+" : ""}${points(number)}.`,
    admit: _("%(word)s is admitted in this game.", facts),
    as_played: _("The game is accepted as played."),
    award: _("The game is awarded to %(name)s.", facts),
    extend: ngettext("The game gets %(num)d more day.", "The game gets %(num)d more days.", number),
    close: _("The game is closed unfinished."),
    from_sheet: `${_("The result is taken from the sheet.")} ${scores?.join(" – ")}`,
    resume: _("%(name)s's resignation is set aside, and the game goes on.", facts),
    undo: _("Ruling %(number)d is undone.", facts),
  };
  return `${sentences[kind]} ${reason}`.trim();
};

/** @param {string} word */
export const describeAdmission = (word) => _("%(word)s is admitted in this game.", { word });
