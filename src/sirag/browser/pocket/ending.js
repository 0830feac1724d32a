// A finished game by link: the summary, confirming it, and what may follow.

import { stillBoard } from "../board/grid.js";
import { button, element, icon, paragraph } from "../dom.js";
import { showEndingPicture } from "../ending/picture.js";
import { summaryOf } from "../ending/summary.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { showPanel } from "../panel.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { isSameGame, telling, withSeat } from "./copy.js";
import { showTurnChoice } from "./correcting.js";
import { today } from "../days.js";
import { showInbox } from "./inbox.js";
import { showSheetPicture } from "./picture.js";
import { rematchOf } from "./rematch.js";
import { addressFor, showSending, tell } from "./sending.js";
import { allKept } from "./shelf.js";

/**
 * @import { Result } from "../rules/ending.js"
 * @import { Table } from "./sending.js"
 * @typedef {[icon: Parameters<typeof icon>[0], label: string, run: () => unknown]} Offer
 */

/** @param {Table} table */
const startRematch = ({ copy, update }) => {
  const fresh = rematchOf(copy, today());
  const held = allKept().find((one) => isSameGame(one.link, fresh.link));
  if (held || fresh.me === "A") return void update(held ?? fresh);
  const table = update(telling(fresh, _("A rematch? This time you start.")));
  if (table) showSending(table);
};

/**
 * What there is to do, the most pressing first, and the line about the confirmations.
 * @type {(table: Table, result: Result) => {offers: (Offer | false)[], standing: import("../dom.js").Child}}
 */
const nextSteps = (table, { final }) => {
  const { copy, names } = table;
  const [{ seats, game }, { me }, partner] = [copy.link, copy, partnerOf(copy.me)];
  const name = names[partner];
  const scores = PLAYERS.map((one) => `${names[one]} ${final[one]}`).join(" – ");
  /** @type {[Offer | false, Offer]} */
  const [send, rematch] = [
    !copy.isSent && ["send", _("Send the message"), () => showSending(table)],
    ["shuffle", _("Rematch"), () => startRematch(table)],
  ];
  if (!seats[me].hasConfirmed) {
    const message = _("I confirm the scores: %(scores)s.", { scores });
    const confirm = () => tell(table, withSeat(copy, me, { hasConfirmed: true }), message);
    const correct = button(_("Something is wrong"), () => showTurnChoice(table), "link");
    return {
      offers: [["check", _("The scores are right"), confirm], send, rematch],
      standing: game.turns.length > 0 && correct,
    };
  }
  if (!seats[partner].hasConfirmed) {
    const report = () => table.update(withSeat(copy, partner, { hasConfirmed: true }));
    return {
      offers: [
        send,
        rematch,
        ["chat", _("I got a message"), () => showInbox(table)],
        ["check", _("%(name)s told me yes", { name }), report],
      ],
      standing: _("Now %(name)s must confirm the scores too.", { name }),
    };
  }
  const result = `${scores}. ${_("Check code")} ${checkCode(game)}`;
  const title = _("Send the result to the arbiter");
  return {
    offers: [
      send,
      rematch,
      ["flag", title, () => showPanel(title, shareBox(result, addressFor(copy, null)))],
      ["paper", _("The sheet as a picture"), () => showSheetPicture(table)],
    ],
    standing: _("You have both confirmed the scores."),
  };
};

/** @type {(table: Table, result: Result) => HTMLElement[]} */
export const finishedGame = (table, result) => {
  const { game } = table.copy.link;
  const ending = { game, result, names: table.names, me: table.copy.me };
  const { offers, standing } = nextSteps(table, result);
  if (game.turns.length) offers.push(["picture", _("Picture"), () => showEndingPicture(ending)]);
  const [main, ...others] = offers
    .filter((offer) => offer !== false)
    .map(([name, label, run], at) =>
      button([icon(name), label], run, at ? "" : "primary main wide"),
    );
  return [
    element(
      "section",
      { class: "step", id: "ending" },
      summaryOf(ending),
      main,
      paragraph(standing, "standing"),
      element("div", "after", ...others),
    ),
    element("div", "still over", stillBoard(game, _("The board"))),
  ];
};
