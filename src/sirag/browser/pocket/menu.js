// All that a month of play needs now and then.

import { showString } from "../board/necklace.js";
import { button, element, form, icon, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { LONGEST_ABSENCE } from "../notation/link_fields.js";
import { closePanel, showPanel } from "../panel.js";
import { resign } from "../rules/ending.js";
import { onTurn } from "../rules/game.js";
import { partnerOf } from "../rules/turn.js";
import { proposal, withGame, withSeat } from "./copy.js";
import { showTurnChoice } from "./correcting.js";
import { dateOf, dayName, dayOf, today } from "../days.js";
import { showHelp } from "./help.js";
import { showInbox } from "./inbox.js";
import { showLookUp } from "./look_up.js";
import { showSheetPicture } from "./picture.js";
import { showRecord } from "./record.js";
import { showSending, tell } from "./sending.js";
import { forget } from "./shelf.js";

/** @import { Table } from "./sending.js" */

/** @param {Table} table */
const showAbsence = (table) => {
  const now = dateOf(today()).toISOString().slice(0, 10);
  const fields = [0, 1].map(() =>
    element("input", { type: "date", min: now, value: now, required: true }),
  );
  const problem = element("p", { class: "error", role: "alert" });
  const announce = () => {
    const [first, last] = fields.map(({ value }) => dayOf(value));
    if (!(last >= first && last - first <= LONGEST_ABSENCE)) {
      problem.textContent = _("Choose a last day after the first, and within a year of it.");
      return;
    }
    const message = _("I will be away from %(first)s to %(last)s.", {
      first: dayName(first),
      last: dayName(last),
    });
    tell(table, withSeat(table.copy, table.copy.me, { absence: { first, last } }), message);
  };
  const [from, to] = [_("First day"), _("Last day")].map((label, at) =>
    element("label", {}, label, fields[at]),
  );
  showPanel(
    _("I will be away"),
    form(announce, from, to, problem, element("button", "primary wide", _("Send the message"))),
  );
};

/** @param {Table} table */
const showResignation = (table) => {
  const { copy, names } = table;
  const name = names[partnerOf(copy.me)];
  const by = (player = copy.me) => withGame(copy, resign(copy.link.game, player), today());
  const report = () => {
    closePanel();
    table.update(by(partnerOf(copy.me)));
  };
  showPanel(
    _("Resign"),
    paragraph(_("The game ends now, and %(name)s wins.", { name })),
    row(
      button(_("Not yet"), closePanel, "primary"),
      button(_("Yes, I resign"), () => tell(table, by(), _("I resign. Well played!"))),
    ),
    button(_("It is %(name)s who resigned", { name }), report, "link wide"),
  );
};

/** @param {Table} table */
const showThisPhone = ({ copy, names, update }) => {
  const me = partnerOf(copy.me);
  const swap = () => {
    closePanel();
    update({ ...copy, me, message: "", isSent: true });
  };
  const remove = () => {
    forget(copy.id);
    history.replaceState(null, "", "#");
    dispatchEvent(new PopStateEvent("popstate"));
  };
  showPanel(
    _("This phone"),
    button(_("I am %(name)s", { name: names[me] }), swap, "wide"),
    paragraph(_("If you remove the game, only a link can bring it back.")),
    button(_("Remove the game from this phone"), remove, "wide"),
  );
};

/** @param {Table} table */
export const showMenu = (table) => {
  const { game, seats } = table.copy.link;
  const isFree = !proposal(table.copy) && !(seats.A.hasConfirmed && seats.B.hasConfirmed);
  /** @type {[picture: Parameters<typeof icon>[0], label: string, show: (table: Table) => void, isOffered?: unknown][]} */
  const entries = [
    ["link", _("I got a message"), showInbox],
    ["send", _("Send again"), showSending],
    ["list", _("Moves"), showRecord],
    ["string", _("The tile string"), () => showString(game, table.names)],
    ["paper", _("The sheet as a picture"), showSheetPicture],
    ["search", _("Look up a word"), showLookUp],
    ["pencil", _("Correct a move"), showTurnChoice, isFree && game.turns.length],
    ["camp", _("I will be away"), showAbsence, onTurn(game)],
    ["help", _("How to play"), showHelp],
    ["flag", _("Resign"), showResignation, isFree && onTurn(game)],
    ["settings", _("This phone"), showThisPhone],
  ];
  const offered = entries.filter(([, , , isOffered = true]) => isOffered);
  showPanel(
    _("More"),
    element(
      "div",
      "menu",
      ...offered.map(([picture, label, show]) => button([icon(picture), label], () => show(table))),
    ),
  );
};
