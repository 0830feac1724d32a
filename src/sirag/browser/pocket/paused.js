// The game when no move can be made: a correction waits for its answer, or the game is over.

import { changesBetween } from "../board/changes.js";
import { button, element, loadStyle, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { resultOf } from "../rules/ending.js";
import { partnerOf } from "../rules/turn.js";
import { answered } from "./consent.js";
import { proposal } from "./copy.js";
import { today } from "../days.js";
import { finishedGame } from "./ending.js";
import { showInbox } from "./inbox.js";
import { rulingsIn } from "./record.js";
import { showSending, tell } from "./sending.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Game } from "../rules/game.js"
 * @import { Table } from "./sending.js"
 */

/** @param {Table} table */
const messageButtons = (table) =>
  row(
    button(
      table.copy.isSent ? _("Send again") : _("Send the message"),
      () => showSending(table),
      table.copy.isSent ? "" : "primary",
    ),
    button(_("I got a message"), () => showInbox(table)),
  );

/** @type {(table: Table, proposed: Game) => Child[]} */
const question = (table, proposed) => {
  const { copy, names } = table;
  const { link, offer, me } = copy;
  const name = names[partnerOf(me)];
  /** @type {(agrees: boolean, message: string) => () => void} */
  const answer = (agrees, message) => () => tell(table, answered(copy, agrees, today()), message);
  const changes = changesBetween(link.game, proposed, names);
  if (!offer && link.request?.asker === me) {
    return [
      element("h2", {}, _("You have asked for a correction")),
      messageButtons(table),
      changes,
      button(
        _("%(name)s told me yes", { name }),
        answer(true, _("The correction is made.")),
        "wide",
      ),
      button(_("Leave it as it was"), answer(false, _("Let's leave it as it was.")), "wide"),
    ];
  }
  const known = rulingsIn(link, names);
  const rulings = offer ? rulingsIn(offer, names) : known;
  return [
    element(
      "h2",
      {},
      offer ? _("This link differs from your game") : _("%(name)s asks for a correction", { name }),
    ),
    ...rulings.filter((one, at) => one !== known[at]).map((one) => paragraph(one, "warning")),
    ...known
      .filter((one) => !rulings.includes(one))
      .map((one) => paragraph(element("del", {}, one), "warning")),
    changes,
    element(
      "div",
      "actions",
      button(_("I don't agree"), answer(false, _("I don't agree. Let's leave it as it was."))),
      button(_("I agree"), answer(true, _("I agree to the correction.")), "main primary"),
    ),
  ];
};

/** @param {Table} table */
export const pausedGame = async (table) => {
  const { game } = table.copy.link;
  const [proposed, result] = [proposal(table.copy), resultOf(game)];
  if (proposed || !result)
    return [element("section", "card", ...question(table, proposed ?? game))];
  await Promise.all(["later.css", "ending.css"].map(loadStyle));
  return finishedGame(table, result);
};
