// The line over the board: of all that could be said, the most pressing, with one button at most.

import { doubtAbout } from "../board/remarks.js";
import { today } from "../days.js";
import { _, ngettext } from "../language.js";
import { lastTurn, onTurn } from "../rules/game.js";
import { moveName } from "../rules/turn.js";
import { hasPaperSeat, namesOf, partnerIn, playsOnPaper } from "./names.js";
import { latenessOf, paceOf } from "./pace.js";
import { describeRuling } from "./rulings.js";
import { daysNamed, PHRASES } from "./sayings.js";
import { owesMessage, stageOf, troubleOf } from "./stage.js";

/**
 * @import { Command } from "../carriers/commands.js"
 * @import { Period, Snapshot } from "../carriers/snapshot.js"
 * @import { PanelName } from "./panels.js"
 *
 * @typedef {object} Note
 * @property {string} text
 * @property {string} [label] Of its button, which opens a panel or sends a command.
 * @property {PanelName} [opens]
 * @property {Command} [sends]
 *
 * @typedef {{now: number, doubted: string[]}} Moment `doubted` are words of the partner's last move.
 * @typedef {(snapshot: Snapshot, moment: Moment) => Note | undefined} Concern
 */

/** @type {Concern} */
const refusedMove = (snapshot) => {
  const refused = troubleOf(snapshot, "refused");
  if (refused) return { text: refused.sentence, label: _("OK"), sends: { kind: "dismiss" } };
};

/** @type {Concern} */
const phoneTrouble = (snapshot) => {
  if (stageOf(snapshot) === "held_move") return;
  if (troubleOf(snapshot, "unsaved")) {
    return {
      text: _("This phone can't keep the game. Play on from the links, and don't delete them."),
    };
  }
  if (troubleOf(snapshot, "offline")) {
    return { text: _("No signal. This is the game as you last saw it.") };
  }
};

/** @type {Concern} On the other screens, sending is the main button. */
const unsentMessage = (snapshot) => {
  if (!owesMessage(snapshot) || !["my_turn", "question"].includes(stageOf(snapshot))) return;
  const text = _("You have a message for %(name)s.", { name: partnerIn(snapshot).name });
  return { text, label: _("Send"), opens: "message" };
};

/** @type {Concern} */
const mediation = (snapshot) => {
  const caller = snapshot.phase === "mediation" && snapshot.arbiter?.calledBy;
  if (!caller) return;
  const text = _("%(name)s called the arbiter.", { name: namesOf(snapshot)[caller] });
  return snapshot.me ? { text, label: _("See"), opens: "arbiter" } : { text };
};

/** @type {Concern} */
const ownRequest = (snapshot) => {
  const { request, me } = snapshot;
  if (!request || request.asker !== me || stageOf(snapshot) === "asked") return;
  const { name } = partnerIn(snapshot);
  return {
    text: _("You have asked. Now %(name)s has to answer.", { name }),
    label: _("See"),
    opens: "request",
  };
};

/** @type {Concern} */
const handingIn = ({ news, phase, may }) => {
  if (news.some(({ kind }) => kind === "sheet_sent_back") && may.includes("hand_in")) {
    const text = _("The arbiter needs a new photo of your sheet.");
    return { text, label: _("Send"), opens: "handIn" };
  }
  if (phase === "handed_in") return { text: _("The sheet has reached the arbiter.") };
};

/** @type {Concern} */
const ownWay = ({ me, seats, may, game, isShared }) => {
  if (!me || !isShared || seats[me].way === "app" || !onTurn(game)) return;
  if (seats[me].way === "paper" && may.includes("hand_in")) {
    return { text: _("Finished on paper?"), label: _("Hand in the sheet"), opens: "handIn" };
  }
  if (!may.includes("way")) return;
  return {
    text: seats[me].way === "link" ? _("You play by link.") : _("You play on paper."),
    label: _("From now on I play here"),
    sends: { kind: "way", onPaper: false },
  };
};

/** @type {Concern} */
const latePartner = (snapshot, { now }) => {
  const lateness = owesMessage(snapshot) ? null : latenessOf(snapshot, now);
  const { name } = partnerIn(snapshot);
  if (lateness === "late") {
    const text = _("%(name)s is late. It is time for a friendly call.", { name });
    return { text, label: _("How?"), opens: "lateness" };
  }
  if (lateness !== "silent") return;
  const silence = ngettext(
    "%(name)s has not answered for %(num)d day.",
    "%(name)s has not answered for %(num)d days.",
    paceOf(snapshot, now)?.daysSilent ?? 0,
    { name },
  );
  const hasArbiter = snapshot.arbiter || snapshot.contest;
  const advice = hasArbiter ? _("Tell the arbiter.") : _("Tell a grown-up.");
  return { text: `${silence} ${advice}`, label: _("How?"), opens: "lateness" };
};

/** @type {Concern} */
const doubtedWords = ({ may }, { doubted }) => {
  if (!doubted.length) return;
  const text = doubtAbout(doubted);
  return may.includes("correct")
    ? { text, label: _("Ask to take it back"), opens: "takeBack" }
    : { text };
};

/** @type {Concern} The latest answer or ruling. */
const decision = (snapshot) => {
  const { news, me, may, request } = snapshot;
  const names = namesOf(snapshot);
  for (const item of request ? [] : [...news].reverse()) {
    if (item.kind === "ruled") {
      const text = `${_("Arbiter")}: ${describeRuling(item.ruling, names)}`;
      return { text, label: _("See"), opens: "moves" };
    }
    if (item.kind === "sheet_sent_back" || item.kind === "said" || item.by === me) continue;
    const facts = { name: names[item.by] };
    if (item.kind === "agreed") return { text: _("%(name)s agreed to the request.", facts) };
    if (item.kind === "withdrawn") return { text: _("%(name)s withdrew the request.", facts) };
    const text = _("%(name)s did not agree.", facts);
    const canAppeal = may.includes("call_arbiter") || (me && snapshot.contest);
    return canAppeal ? { text, label: _("The arbiter"), opens: "arbiter" } : { text };
  }
};

/** @type {Concern} */
const ownLateness = (snapshot, { now }) => {
  if (latenessOf(snapshot, now) !== "mine") return;
  const text = ngettext(
    "%(name)s has been waiting for you for %(num)d day.",
    "%(name)s has been waiting for you for %(num)d days.",
    paceOf(snapshot, now)?.daysWaiting ?? 0,
    { name: partnerIn(snapshot).name },
  );
  return { text };
};

/** @type {(absences: Period[], now: number) => Period[]} Those not over yet, the nearest first. */
export const comingAbsences = (absences, now) =>
  absences.filter(({ last }) => last >= now).sort((one, other) => one.first - other.first);

/**
 * The partner's next absence, or else the holder's, in a sentence.
 * @type {(snapshot: Snapshot, now?: number) => string}
 */
export const awayOf = (snapshot, now = today()) => {
  const { me, seats, game } = snapshot;
  if (!me || !onTurn(game)) return "";
  const { name, absences } = partnerIn(snapshot);
  const [theirs] = comingAbsences(absences, now);
  const [own] = comingAbsences(seats[me].absences, now);
  if (theirs) {
    return _("%(name)s is away from %(first)s to %(last)s.", { name, ...daysNamed(theirs) });
  }
  return own ? _("You are away from %(first)s to %(last)s.", daysNamed(own)) : "";
};

/** @type {Concern} */
const absence = (snapshot, { now }) => {
  const text = awayOf(snapshot, now);
  if (text) return { text };
};

/** @type {Concern} */
const overtime = (snapshot, { now }) => {
  const { me, days, game, arbiter, contest } = snapshot;
  if (!me || !days || now <= days.last || !onTurn(game) || !paceOf(snapshot, now)) return;
  const text =
    arbiter || contest
      ? _("The last day has passed. You can play on until the arbiter ends the game.")
      : _("The last day has passed, but you can play on.");
  return { text };
};

/** @type {Concern} What the partner needs for a first move. */
const beginning = (snapshot) => {
  const { me, game, contest, addresses } = snapshot;
  const { player, name, way } = partnerIn(snapshot);
  const hasPlayed = game.turns.some((turn) => turn.player === player);
  if (!me || hasPlayed || !["my_turn", "waiting"].includes(stageOf(snapshot))) return;
  if (addresses.invitation) {
    return { text: _("Has your friend got the link?"), label: _("Send"), opens: "invitation" };
  }
  if (way !== "paper" || contest || playsOnPaper(snapshot)) return;
  const text = _("%(name)s needs the sheet with the tile string.", { name });
  return { text, label: _("Send"), opens: "string" };
};

/** @type {Concern} */
const sheetEntry = (snapshot) => {
  const last = lastTurn(snapshot.game);
  if (!last && playsOnPaper(snapshot) && !snapshot.isShared) {
    return { text: _("Already begun?"), label: _("Paste the chat"), opens: "paste" };
  }
  if (!last || !hasPaperSeat(snapshot) || snapshot.request) return;
  const text = _("On the sheet: %(move)s", { move: moveName(last.move) });
  return { text, label: _("Show me"), opens: "entry" };
};

/** The most pressing first. */
const CONCERNS = [
  refusedMove,
  unsentMessage,
  phoneTrouble,
  mediation,
  ownRequest,
  handingIn,
  ownWay,
  latePartner,
  doubtedWords,
  decision,
  ownLateness,
  absence,
  overtime,
  beginning,
  sheetEntry,
];

/** @type {(snapshot: Snapshot, moment: Moment) => Note | undefined} */
export const noteOf = (snapshot, moment) => {
  if (snapshot.phase === "moved") return;
  return CONCERNS.map((concern) => concern(snapshot, moment)).find(Boolean);
};

/**
 * What the partner last said. No note hides it.
 * @type {(snapshot: Snapshot) => string}
 */
export const phraseOf = (snapshot) => {
  for (const item of [...snapshot.news].reverse()) {
    if (item.kind === "said" && item.by !== snapshot.me) {
      return `${namesOf(snapshot)[item.by]}: ${PHRASES[item.phrase]}`;
    }
  }
  return "";
};
