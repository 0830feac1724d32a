// Whose turn it is, and since when: a game's heading, and its line on the home page.

import { today } from "../days.js";
import { _, ngettext } from "../language.js";
import { onTurn } from "../rules/game.js";
import { namesOf, partnerIn } from "./names.js";
import { paceOf } from "./pace.js";
import { owesMessage, stageOf } from "./stage.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @typedef {{text: string, isMine: boolean}} Heading `isMine` if the holder has something to do.
 */

/** @type {(text: string) => Heading} */
const mine = (text) => ({ text, isMine: true });

/** @type {(text: string) => Heading} */
const theirs = (text) => ({ text, isMine: false });

/** @type {(snapshot: Snapshot) => Heading} */
const whileWaiting = (snapshot) => {
  const { me, phase, awaited, game } = snapshot;
  if (owesMessage(snapshot)) return mine(_("Not sent yet"));
  if (phase === "mediation" || phase === "handed_in") return theirs(_("Waiting for the arbiter"));
  if (phase === "archived") return theirs(_("This contest is over."));
  const player = awaited[0] ?? onTurn(game) ?? partnerIn(snapshot).player;
  const name = namesOf(snapshot)[player];
  if (player === me) return mine(_("Your turn, %(name)s!", { name }));
  return theirs(_("Waiting for %(name)s", { name }));
};

/** @type {(snapshot: Snapshot) => Heading} */
const atTheEnd = (snapshot) => {
  const { me, phase, awaited } = snapshot;
  if (me && awaited.includes(me)) return mine(_("Confirm the scores"));
  if (owesMessage(snapshot) || phase === "mediation") return whileWaiting(snapshot);
  return theirs(_("The game is over."));
};

/** @type {(snapshot: Snapshot) => Heading} */
const inPractice = ({ awaited, me }) => {
  if (!awaited.length) return theirs(_("The game is over."));
  return awaited[0] === me ? mine(_("Your turn!")) : theirs(_("Șirag is thinking…"));
};

/** @type {(snapshot: Snapshot) => Heading} */
const headingOf = (snapshot) => {
  if (snapshot.level && snapshot.me) return inPractice(snapshot);
  switch (stageOf(snapshot)) {
    case "moved":
      return owesMessage(snapshot) ? whileWaiting(snapshot) : theirs(_("The game has moved"));
    case "held_move":
      return theirs(_("Your move is waiting"));
    case "question":
      return mine(_("Do you agree?"));
    case "ending":
      return atTheEnd(snapshot);
    case "my_turn":
      return mine(_("Your turn, %(name)s!", { name: namesOf(snapshot)[snapshot.me ?? "A"] }));
    case "invitation":
      return theirs(_("The invitation is waiting"));
    case "asked":
    case "watching":
    case "waiting":
      return whileWaiting(snapshot);
  }
};

/** @type {(snapshot: Snapshot, now?: number) => Heading & {since: string}} */
export const statusOf = (snapshot, now = today()) => {
  const days = snapshot.awaited.length ? paceOf(snapshot, now)?.daysWaiting : 0;
  const since = days ? ngettext("for %(num)d day", "for %(num)d days", days) : "";
  return { ...headingOf(snapshot), since };
};

/** @type {(snapshot: Snapshot, now?: number) => string} */
export const dayLine = (snapshot, now = today()) => {
  const pace = paceOf(snapshot, now);
  if (!pace || !onTurn(snapshot.game)) return "";
  const facts = { day: pace.dayNumber, days: pace.daysInAll };
  return facts.day > facts.days ? _("Day %(day)d", facts) : _("Day %(day)d of %(days)d", facts);
};
